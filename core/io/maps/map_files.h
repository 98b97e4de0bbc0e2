#pragma once

#include "core/project/project.h"

#include <QString>

// Maps in the formats that map kinds have of their own, such as a game's.
namespace lw::io {

/// The kind whose files have this one's extension, or of the world that this Tiled map was exported from; or
/// null.
std::shared_ptr<const MapKind> kindForFile(const Project& project, const QString& path);

/// Whether it has an extension of Tiled's or LDtk's maps.
bool isTileMapFile(const QString& path);

/// Reads the file and, unless the seed is given, any companion beside it, whatever the case of its name.
Result<MapFile> loadMapFile(const MapKind& kind, const QString& path,
                            std::optional<Seed> seed = std::nullopt);

} // namespace lw::io
