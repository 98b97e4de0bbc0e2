#pragma once

#include "core/base/json.h"
#include "core/map/annotation.h"

#include <QRect>

#include <functional>
#include <span>

namespace lw::io {

/// As Tiled's texts, lines and rectangles, without ids. `boxOf` gives the pixels of a block of tiles.
Json annotationObjects(std::span<const Annotation> annotations, const std::function<QRect(TileRect)>& boxOf);

/// The element that gives such an object its shape in TMX; empty for a rectangle.
std::string shapeAsXml(const Json& object);

} // namespace lw::io
