#pragma once

#include "app/map_art/landscape/rivers.h"

namespace lw::app {

/// Works out each pixel of the ground and its rivers, which is many times quicker than Qt's smoothed shapes.
void paintGroundPixels(QPainter& painter, const Ground& ground, std::span<const RiverStroke> rivers,
                       const LandView& view);

} // namespace lw::app
