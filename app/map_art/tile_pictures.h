#pragma once

#include "core/io/maps/tileset.h"

#include <QImage>

namespace lw::app {

/// Cuts a game's tiles out of their images, each of which is opened once.
class TilePictures {
public:
    /// Null if the image can't be read, or hasn't the tile.
    QImage of(const io::TilePicture& picture);
    /// The names of the files that couldn't be read.
    const QStringList& missing() const { return missing_; }

private:
    QImage load(const io::TileImage& source);

    std::map<std::shared_ptr<const io::TileImage>, QImage> images_;
    QStringList missing_;
    qsizetype bytes_ = 0;
};

} // namespace lw::app
