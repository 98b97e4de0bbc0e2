#pragma once

#include "app/map_art/map_painter.h"
#include "core/economy/site_rates.h"

namespace lw::app {

/// From 0 for the worst site to 1 for the best. It gets lighter all the way, so it needs no sense of hue.
QColor siteColor(double goodness);

/// Tints and outlines the ground where a building may stand, with a dot on the best site.
MapOverlay sitesOverlay(const economy::FreeSites& free);

} // namespace lw::app
