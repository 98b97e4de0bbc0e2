#pragma once

#include "app/map_art/map_figure.h"
#include "core/io/files/file_set.h"
#include "core/io/maps/tiled_writer.h"

namespace lw::app {

/// The map for `path` and, after it, its tileset's picture in the same folder.
Result<std::vector<io::PendingFile>> tiledFiles(const MapPainter& shown, const MapFigureOptions& options,
                                                io::Recipe recipe, io::TiledFormat format,
                                                const QString& path);

} // namespace lw::app
