#pragma once

#include "core/io/maps/tileset.h"

#include <QImage>

namespace lw::app {

/// Cuts a game's tiles out of their images, each of which is opened once.
class TilePictures {
public:
    static constexpr int maxSide = 8192;
    /// In all images together.
    static constexpr qint64 maxPixels = qint64{maxSide} * maxSide;

    /// With a folder, no file outside it is read.
    explicit TilePictures(std::optional<std::string> folder = std::nullopt) : folder_(std::move(folder)) {}

    /// Null if the image can't be read, or hasn't the tile.
    QImage of(const io::TilePicture& picture);
    /// Null if it can't be read.
    const QImage& whole(const std::shared_ptr<const io::TileImage>& image);
    /// The names of the files that couldn't be read.
    QStringList missing() const;
    /// Their paths, and why not.
    const Diagnostics& problems() const { return problems_; }

private:
    Result<QImage> load(const io::TileImage& source);

    std::optional<std::string> folder_;
    std::map<std::shared_ptr<const io::TileImage>, QImage> images_;
    /// Tiles of a collection may share a file.
    std::map<std::string, QImage> files_;
    Diagnostics problems_;
    qint64 pixels_ = 0;
};

/// Of the pictures that are read. SVG is not among them, since it can name other files.
const QStringList& artFileSuffixes();

} // namespace lw::app
