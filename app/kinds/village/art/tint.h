#pragma once

#include "core/base/color.h"

#include <QColor>

namespace lw::app {

/// Moves a colour of art that was drawn for `natural` to suit `wanted`, keeping its light and shade.
QColor tinted(const QColor& color, Color natural, Color wanted);

} // namespace lw::app
