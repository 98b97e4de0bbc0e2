#include "app/map_art/tile_pictures.h"

#include "app/paint/qt_values.h"
#include "core/io/files/files.h"
#include "core/io/maps/linked_files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <fmt/format.h>

namespace lw::app {
namespace {

Result<std::string> pictureBytes(const io::TileImage& source, const std::optional<std::string>& folder) {
    if (source.path.empty()) {
        return source.bytes;
    }
    return (folder ? io::confinedTo(*folder, source.path) : source.path)
        .and_then([](const std::string& path) -> Result<std::string> {
            // A pipe or a device might never end.
            if (!QFileInfo(qt(path)).isFile()) {
                return fail("", "there is no such file");
            }
            auto bytes = io::readFile(qt(path));
            return bytes ? bytes : fail("", "it " + bytes.error().front().message);
        });
}

} // namespace

QImage TilePictures::of(const io::TilePicture& picture) {
    const QImage& image = whole(picture.image);
    return picture.area.isEmpty()                ? image
           : image.rect().contains(picture.area) ? image.copy(picture.area)
                                                 : QImage();
}

const QImage& TilePictures::whole(const std::shared_ptr<const io::TileImage>& image) {
    const auto [entry, isNew] = images_.try_emplace(image);
    if (!isNew) {
        return entry->second;
    }
    if (!image->path.empty() && files_.contains(image->path)) {
        return entry->second = files_.at(image->path);
    }
    const Result<QImage> loaded = load(*image);
    if (!loaded) {
        problems_.push_back({image->path, loaded.error().front().message});
    }
    return entry->second = files_[image->path] = loaded.value_or(QImage());
}

QStringList TilePictures::missing() const {
    QStringList names;
    for (const Diagnostic& problem : problems_) {
        names += QFileInfo(qt(problem.place)).fileName();
    }
    names.removeAll("");
    names.removeDuplicates();
    return names;
}

Result<QImage> TilePictures::load(const io::TileImage& source) {
    const auto bytes = pictureBytes(source, folder_);
    if (!bytes) {
        return fail(bytes.error());
    }
    QBuffer buffer;
    buffer.setData(QByteArray::fromStdString(*bytes));
    QImageReader reader(&buffer);
    if (!artFileSuffixes().contains(reader.format())) {
        return fail("", bytes->starts_with("version https://git-lfs")
                            ? "it is only a Git LFS pointer to the picture"
                            : "it isn't a PNG, JPEG, GIF or BMP picture");
    }
    const QSize size = reader.size().expandedTo({0, 0});
    const qint64 pixels = qint64{size.width()} * size.height();
    if (std::max(size.width(), size.height()) > maxSide || pixels_ + pixels > maxPixels) {
        return fail(
            "", fmt::format("the limit is {0}x{0} pixels, for each picture and for all together", maxSide));
    }
    pixels_ += pixels;
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        return fail("", "it is damaged or cut short");
    }
    for (int y = 0; source.transparent && y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(row, row + image.width(), qt(*source.transparent).rgb(), QRgb{0});
    }
    return image;
}

const QStringList& artFileSuffixes() {
    static const QStringList suffixes{"png", "jpg", "jpeg", "gif", "bmp"};
    return suffixes;
}

} // namespace lw::app
