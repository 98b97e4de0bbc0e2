#include "app/publish/tileset_picture.h"

#include "app/paint/figure.h"
#include "core/io/files/streamed_file.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// The picture carries a hash of its own pixels, since paint programs may keep the text but not the pixels.
constexpr const char* pixelHashKey = "LandwrightPixels";

QString pixelHash(const QImage& picture) {
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    return QCryptographicHash::hash(QByteArrayView(pixels.constBits(), pixels.sizeInBytes()),
                                    QCryptographicHash::Sha1)
        .toHex();
}

} // namespace

Result<TilesetPicture> placeTilesetPicture(const QImage& tiles, const QString& mapPath) {
    if (mapPath.isEmpty() || io::isStream(mapPath)) {
        return TilesetPicture{"map.tiles.png",
                              std::nullopt,
                              {"A piped map comes without its tileset's picture; -o FILE writes both."}};
    }
    QImage signedTiles = tiles.convertToFormat(QImage::Format_ARGB32);
    const QString hash = pixelHash(signedTiles);
    signedTiles.setText(pixelHashKey, hash);
    TilesetPicture picture{mapPath + ".tiles.png"};
    for (int number = 2; QFileInfo::exists(picture.path); ++number) {
        const QImage there = QFileInfo(picture.path).isFile() ? QImage(picture.path) : QImage();
        if (const QString hashThere = pixelHash(there);
            hashThere == hash || hashThere == there.text(pixelHashKey)) {
            break;
        }
        const std::string name = QFileInfo(picture.path).fileName().toStdString();
        if (there.size() == tiles.size()) {
            picture.notices = {fmt::format("{} isn't as Landwright drew it, so it was kept, and the map uses "
                                           "it. Delete it to get a new one.",
                                           name)};
            return picture;
        }
        picture.path = mapPath + QString(".tiles-%1.png").arg(number);
        picture.notices = {
            fmt::format("{} isn't as Landwright drew it, so it was kept. It doesn't have this tileset's "
                        "size, so the map uses {}.",
                        name, QFileInfo(picture.path).fileName().toStdString())};
    }
    return encodePng(signedTiles).map([&picture](std::string bytes) {
        picture.bytes = std::move(bytes);
        return picture;
    });
}

} // namespace lw::app
