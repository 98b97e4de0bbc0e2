#pragma once

#include "app/map_art/landscape/rivers.h"

namespace lw::app {

/// The ground and its rivers as outlines, for files of vectors. Colours that blend do so in steps.
void paintGroundShapes(QPainter& painter, const Ground& ground, std::span<const RiverStroke> rivers,
                       const LandView& view);

} // namespace lw::app
