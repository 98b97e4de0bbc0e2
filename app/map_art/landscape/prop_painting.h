#pragma once

#include "app/map_art/landscape/pixel_kernels.h"
#include "app/map_art/landscape/scenery.h"

namespace lw::app {

/// On any device.
void paintScenery(QPainter& painter, std::span<const PlacedProp> props, const LandView& view);

/// Props as pixels, which last until the next call. For thousands of small pictures, QPainter takes several
/// times as long. For the GUI thread only.
std::vector<Stamp> stampsOf(std::span<const PlacedProp> props, const LandView& view);

} // namespace lw::app
