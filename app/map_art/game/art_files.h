#pragma once

#include "core/io/maps/art/tile_palette.h"

#include <QDateTime>
#include <QImage>

#include <tuple>

// The game's tiles and sprites as they were read from a project's folder.
namespace lw::app {

/// Files as they were just before they were read, missing ones too.
class FileStamps {
public:
    void add(const std::string& path);
    bool areCurrent() const;
    QStringList paths() const { return stamps_.keys(); }

private:
    using Stamp = std::tuple<QString, qint64, QDateTime, QDateTime>;
    static Stamp stampOf(const QString& path);

    QMap<QString, Stamp> stamps_;
};

struct GameTiles {
    static constexpr std::size_t maxTiles = 16384;

    std::string path;
    io::Tileset tileset;
    /// Of the sheet, blank tiles included.
    int idCount = 0;
    /// These two have the tiles that aren't blank, by id.
    std::map<int, QImage> images;
    std::map<int, io::Cover> covers;
    /// The part of a tile's picture that stands on a square of the map, and on a hex. Its origin is the
    /// picture's lower left corner.
    QRect square;
    QRect hex;
    FileStamps stamps;
    /// A sentence each.
    std::vector<std::string> problems;
};

struct GameSprites {
    static constexpr int maxFiles = 1024;

    std::string path;
    /// By the file's name.
    std::map<std::string, QImage> images;
    FileStamps stamps;
    std::vector<std::string> problems;
};

/// `reference` leads from `folder`, outside which nothing is read.
GameTiles loadGameTiles(const std::string& folder, const std::string& reference);
GameSprites loadGameSprites(const std::string& folder, const std::string& reference);

/// The pictures in a folder, by name.
QStringList spriteFilesIn(const QString& folder);

} // namespace lw::app
