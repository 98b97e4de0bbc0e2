#pragma once

#include "core/grid/tile.h"

#include <QPainterPath>

#include <span>

namespace lw::app {

/// The outline of where values are above 0. They lie row by row on a lattice whose corners are those of
/// `box`. Points that would move a line by less than `tolerance` are left out.
QPainterPath shapeAboveZero(std::span<const float> values, GridSize lattice, const QRectF& box,
                            double tolerance);

} // namespace lw::app
