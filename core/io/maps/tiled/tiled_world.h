#pragma once

#include "core/map/map_kind.h"

// A classic or hex world that was exported to Tiled, and perhaps changed there.
namespace lw::io {

/// The kind that a Tiled map says it is of; empty if it doesn't say, or isn't one.
std::string kindOfTiledMap(std::string_view bytes);

/// Its tilesets are looked for from `folder`. Only a kind whose worlds can be edited has such files.
Result<MapFile> readTiledWorld(const MapKind& kind, const NamedBytes& file,
                               const std::optional<std::string>& folder);

} // namespace lw::io
