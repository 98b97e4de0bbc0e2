#include "app/map_art/tile_pictures.h"

#include "app/paint/qt_values.h"

#include <QFileInfo>

namespace lw::app {

QImage TilePictures::of(const io::TilePicture& picture) {
    const auto [entry, isNew] = images_.try_emplace(picture.image);
    if (isNew) {
        entry->second = load(*picture.image);
    }
    const QImage& image = entry->second;
    return picture.area.isEmpty()                ? image
           : image.rect().contains(picture.area) ? image.copy(picture.area)
                                                 : QImage();
}

QImage TilePictures::load(const io::TileImage& source) {
    constexpr qsizetype mostBytes = qsizetype{512} << 20U;
    const QFileInfo file(qt(source.path));
    QImage image;
    if (bytes_ < mostBytes) {
        image = file.isFile() ? QImage(file.filePath()) : QImage::fromData(QByteArrayView(source.bytes));
        image.convertTo(QImage::Format_ARGB32);
        bytes_ += image.sizeInBytes();
    }
    if (image.isNull() && !source.path.empty() && !missing_.contains(file.fileName())) {
        missing_ += file.fileName();
    }
    for (int y = 0; source.transparent && y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(row, row + image.width(), qt(*source.transparent).rgb(), QRgb{0});
    }
    return image;
}

} // namespace lw::app
