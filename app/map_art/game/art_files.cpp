#include "app/map_art/game/art_files.h"

#include "app/map_art/tile_pictures.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/maps/linked_files.h"
#include "core/project/game_art_section.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr std::size_t mostPictureProblems = 3;
constexpr int largestMeasuredHex = 1024;

Result<std::string> artPath(const std::string& folder, const std::string& reference) {
    return folder.empty() ? fail("", "the project hasn't been saved, so it has no folder")
                          : io::confinedTo(folder, io::pathFrom(folder, reference));
}

void addPictureProblems(std::vector<std::string>& sentences, const TilePictures& pictures,
                        const std::string& folder) {
    const Diagnostics& problems = pictures.problems();
    for (std::size_t index = 0; index < std::min(problems.size(), mostPictureProblems); ++index) {
        const std::string name =
            problems[index].place.empty()
                ? "in the tileset"
                : QDir(qt(folder)).relativeFilePath(qt(problems[index].place)).toStdString();
        sentences.push_back(fmt::format("The picture {} can't be used: {}.", name, problems[index].message));
    }
    if (problems.size() > mostPictureProblems) {
        sentences.push_back(fmt::format("Nor can {} more.", problems.size() - mostPictureProblems));
    }
}

struct Coverage {
    /// Of the pixels that are more than half opaque.
    QRect bounds;
    bool isBlank = true;
    bool isOpaque = true;
};

Coverage coverageOf(const QImage& image) {
    Coverage coverage;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int first = -1;
        int last = -1;
        for (int x = 0; x < image.width(); ++x) {
            const int alpha = qAlpha(row[x]);
            coverage.isBlank = coverage.isBlank && alpha == 0;
            coverage.isOpaque = coverage.isOpaque && alpha == 255;
            first = first < 0 && alpha > 127 ? x : first;
            last = alpha > 127 ? x : last;
        }
        coverage.bounds |= first < 0 ? QRect() : QRect(first, y - image.height(), last - first + 1, 1);
    }
    return coverage;
}

/// Of equals, the smallest.
QRect commonestRect(const std::vector<QRect>& rects) {
    std::map<std::array<int, 4>, int> counts;
    for (const QRect& rect : rects) {
        counts[{rect.width(), rect.height(), rect.x(), rect.y()}] += rect.isEmpty() ? 0 : 1;
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return most == counts.end() || most->second == 0
               ? QRect(0, -1, 1, 1)
               : QRect(most->first[2], most->first[3], most->first[0], most->first[1]);
}

/// The largest hexagon that hangs from the top of a tile's shape and lies within it. An outline or a skirt
/// makes the shape larger than the map's hexes.
QRect hexWithin(const QImage& image, const QRect& shape) {
    const auto fits = [&](const QRect& hex) {
        for (int y = 0; y < hex.height(); ++y) {
            const double fromTip = std::min(y, hex.height() - 1 - y) + 0.5;
            // Slopes are rounded inwards, since the next hex's steps fill theirs.
            const double share = 4 * fromTip / hex.height();
            const int half =
                static_cast<int>(hex.width() / 2.0 * std::min(share, 1.0) * 0.98 + (share < 1 ? 0 : 0.5));
            const int middle = hex.x() + hex.width() / 2;
            const int row = image.height() + hex.y() + y;
            if (half > 0 && std::min(qAlpha(image.pixel(middle - half, row)),
                                     qAlpha(image.pixel(middle + half - 1, row))) == 0) {
                return false;
            }
        }
        return true;
    };
    QRect best;
    for (int width = shape.width() / 2 * 2; 4 * width > 3 * shape.width(); width -= 2) {
        for (int height = shape.height() / 4 * 4;
             2 * height > shape.height() && width * height > best.width() * best.height(); height -= 4) {
            const QRect hex(shape.x() + (shape.width() - width) / 2, shape.y(), width, height);
            best = fits(hex) ? hex : best;
        }
    }
    return best.isEmpty() ? shape : best;
}

/// A tileset doesn't say how large the map's tiles are, but most of its ground is that size.
void addTiles(GameTiles& tiles, const std::vector<int>& ids, TilePictures& pictures) {
    std::vector<QRect> all;
    std::vector<QRect> opaque;
    std::vector<QRect> shapes;
    std::vector<int> shapeIds;
    for (const int id : ids) {
        const auto entry = tiles.tileset.entries.find(id);
        const auto picture = tiles.tileset.pictureOf(
            entry != tiles.tileset.entries.end() ? entry->second.firstFrame.value_or(id) : id);
        const QImage image = picture ? pictures.of(*picture) : QImage();
        const Coverage coverage = coverageOf(image);
        if (coverage.isBlank) {
            continue;
        }
        const int height = std::min(image.width(), image.height());
        all.emplace_back(0, -height, image.width(), height);
        if (coverage.isOpaque) {
            opaque.push_back(all.back());
        }
        shapes.push_back(coverage.bounds);
        shapeIds.push_back(id);
        tiles.images[id] = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        tiles.covers[id] = coverage.isOpaque ? io::Cover::Whole : io::Cover::Part;
    }
    tiles.square = commonestRect(opaque.empty() ? all : opaque);
    tiles.hex = commonestRect(shapes);
    if (const auto usual = std::ranges::find(shapes, tiles.hex);
        usual != shapes.end() && tiles.hex.width() <= largestMeasuredHex) {
        tiles.hex = hexWithin(tiles.images.at(shapeIds[usual - shapes.begin()]), tiles.hex);
    }
    for (auto& [id, cover] : tiles.covers) {
        const QSize size = tiles.images.at(id).size();
        cover = size.expandedTo(tiles.square.size()) == size ? cover : io::Cover::Part;
    }
}

/// Opens the sheet, if there is one, since only it knows its size.
Result<std::vector<int>> tileIdsOf(GameTiles& tiles, TilePictures& pictures) {
    io::Tileset& tileset = tiles.tileset;
    if (tileset.isometric) {
        return fail("", "its tiles are isometric, and maps are drawn from above");
    }
    std::vector<int> ids;
    std::size_t count = 0;
    if (tileset.sheet) {
        if (tileset.tileSize.isEmpty()) {
            return fail("", "it doesn't give the size of its tiles");
        }
        tiles.stamps.add(tileset.sheet->path);
        const QSize room =
            pictures.whole(tileset.sheet).size() + QSize(1, 1) * (tileset.spacing - tileset.margin);
        const QSize step = tileset.tileSize + QSize(1, 1) * tileset.spacing;
        tileset.columns = tileset.columns > 0 ? tileset.columns : std::max(room.width() / step.width(), 0);
        count = std::size_t{1} * tileset.columns * std::max(room.height() / step.height(), 0);
    }
    qint64 pixels = 0;
    for (const auto& [id, entry] : tileset.entries) {
        if (entry.picture && id >= static_cast<int>(count) && id <= maxArtTileId) {
            ids.push_back(id);
            pixels += qint64{entry.picture->area.width()} * entry.picture->area.height();
        }
    }
    if (count + ids.size() > GameTiles::maxTiles || pixels > TilePictures::maxPixels) {
        return fail("", fmt::format("the limit is {0} tiles, of {1}x{1} pixels in all", GameTiles::maxTiles,
                                    TilePictures::maxSide));
    }
    for (const int id : ids) {
        tiles.stamps.add(tileset.entries.at(id).picture->image->path);
    }
    tiles.idCount = static_cast<int>(count);
    for (int id = 0; id < tiles.idCount; ++id) {
        ids.push_back(id);
    }
    return ids;
}

} // namespace

void FileStamps::add(const std::string& path) {
    if (!path.empty()) {
        stamps_.insert(qt(path), stampOf(qt(path)));
    }
}

bool FileStamps::areCurrent() const {
    return std::all_of(stamps_.keyValueBegin(), stamps_.keyValueEnd(),
                       [](const auto& file) { return stampOf(file.first) == file.second; });
}

FileStamps::Stamp FileStamps::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.canonicalFilePath(), file.size(), file.lastModified(), file.metadataChangeTime()};
}

GameTiles loadGameTiles(const std::string& folder, const std::string& reference) {
    GameTiles tiles{.path = folder.empty() ? "" : io::pathFrom(folder, reference)};
    tiles.stamps.add(tiles.path);
    TilePictures pictures(folder);
    const auto ids = artPath(folder, reference).and_then(io::loadTileset).and_then([&](io::Tileset tileset) {
        tiles.tileset = std::move(tileset);
        return tileIdsOf(tiles, pictures);
    });
    addTiles(tiles, ids.value_or(std::vector<int>()), pictures);
    addPictureProblems(tiles.problems, pictures, folder);
    if (tiles.images.empty() && tiles.problems.empty()) {
        std::string cause = ids ? "it has no tiles" : describe({ids.error().front()});
        if (cause.starts_with(tiles.path + ": ")) {
            cause.erase(0, tiles.path.size() + 2);
        }
        tiles.problems.push_back(fmt::format("The tileset {} can't be used: {}.", reference, trim(cause)));
    }
    return tiles;
}

GameSprites loadGameSprites(const std::string& folder, const std::string& reference) {
    GameSprites sprites{.path = folder.empty() ? "" : io::pathFrom(folder, reference)};
    sprites.stamps.add(sprites.path);
    const auto names =
        artPath(folder, reference).and_then([](const std::string& path) -> Result<QStringList> {
            const QStringList files = spriteFilesIn(qt(path));
            if (files.size() > GameSprites::maxFiles) {
                return fail("",
                            fmt::format("it has more than the limit of {} pictures", GameSprites::maxFiles));
            }
            if (files.isEmpty()) {
                return fail("", QFileInfo(qt(path)).isDir() ? "it has no PNG, JPEG, GIF or BMP picture"
                                                            : "it isn't a folder");
            }
            return files;
        });
    if (!names) {
        sprites.problems.push_back(fmt::format("The folder of sprites {} can't be used: {}.", reference,
                                               names.error().front().message));
    }
    TilePictures pictures(folder);
    for (const QString& name : names.value_or(QStringList())) {
        const auto file = std::make_shared<const io::TileImage>(
            io::TileImage{QDir(qt(sprites.path)).filePath(name).toStdString()});
        sprites.stamps.add(file->path);
        if (const QImage& image = pictures.whole(file); !image.isNull()) {
            sprites.images[name.toStdString()] = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
    }
    addPictureProblems(sprites.problems, pictures, folder);
    return sprites;
}

QStringList spriteFilesIn(const QString& folder) {
    QStringList patterns;
    for (const QString& suffix : artFileSuffixes()) {
        patterns += "*." + suffix;
    }
    return QDir(folder).entryList(patterns, QDir::Files, QDir::Name);
}

} // namespace lw::app
