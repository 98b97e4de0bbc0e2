#pragma once

#include "core/base/result.h"

#include <QImage>

#include <optional>

namespace lw::app {

struct TilesetPicture {
    /// What the map refers to.
    QString path;
    /// Nothing if no picture is to be written.
    std::optional<std::string> bytes;
    std::vector<std::string> notices;
};

/// Finds the picture a place beside its map without replacing one that someone has repainted. Such a one
/// serves in its stead if it has the same size.
Result<TilesetPicture> placeTilesetPicture(const QImage& tiles, const QString& mapPath);

} // namespace lw::app
