#pragma once

#include "app/map_art/map_figure.h"
#include "core/io/files/file_set.h"
#include "core/io/maps/tiled_writer.h"

namespace lw::app {

struct TiledExport {
    /// The map and, unless one that is there is kept, its tileset's picture in the same folder.
    std::vector<io::PendingFile> files;
    /// What became of the picture, if it wasn't simply written.
    std::vector<std::string> notices;
};

/// An empty path stands for standard output.
Result<TiledExport> tiledFiles(const MapPainter& shown, const MapFigureOptions& options, io::Recipe recipe,
                               io::TiledFormat format, const QString& path,
                               std::span<const Annotation> annotations = {});

} // namespace lw::app
