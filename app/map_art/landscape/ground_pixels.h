#pragma once

#include "app/map_art/landscape/prop_painting.h"

namespace lw::app {

/// Works out each pixel of the ground, its rivers and its props, which is many times quicker than Qt's
/// smoothed shapes.
void paintGroundPixels(QPainter& painter, const Ground& ground, std::span<const RiverStroke> rivers,
                       std::span<const Stamp> props, const LandView& view);

} // namespace lw::app
