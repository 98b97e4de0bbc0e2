#pragma once

#include "core/map/map_kind.h"

#include <string>

namespace lw::io {

/// False where a layer has nothing on a tile: the cell names no class, or one without an id.
bool holdsClass(const Layer& layer, Layer::Cell cell);

/// One symbol a tile, then a key with counts, then any warnings.
std::string mapAsText(const Map& map);

/// The terrain's ids, one row a line, north first.
std::string mapAsCsv(const Map& map);

/// `metrics` holds a value for each of the kind's metrics.
std::string mapAsJson(const Map& map, const MapKind& kind, std::span<const double> metrics);

} // namespace lw::io
