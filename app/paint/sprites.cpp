#include "app/paint/sprites.h"

#include <QCache>
#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <algorithm>
#include <span>

namespace lw::app {
namespace {

constexpr std::size_t maxCachedSizes = 24;
constexpr int mostKeptBytes = 4 << 20;

QString spriteFile(const QString& name) {
    return ":/art/" + name + ".svg";
}

/// Transparent margins would be most of the work of painting it.
QImage trimmedSprite(const QImage& image) {
    QRect used;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        const auto shows = [](QRgb pixel) { return pixel != 0; };
        if (const auto first = std::ranges::find_if(row, shows); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
            used |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    QImage trimmed = image.copy(used);
    trimmed.setOffset(used.topLeft());
    return trimmed;
}

} // namespace

Sprite& Sprite::named(const QString& name) {
    // Never freed: the renderers must not outlive the application object, and statics would.
    static auto* const sprites = new std::map<QString, Sprite>;
    return sprites->try_emplace(name, name).first->second;
}

Sprite::Sprite(const QString& name) : art_(std::make_unique<QSvgRenderer>(spriteFile(name))) {}

Sprite::Sprite(const QString& name, const std::function<QColor(const QColor&)>& recolor) {
    static const QRegularExpression hexColor("#[0-9a-f]{6}");
    QFile file(spriteFile(name));
    const QString original = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QString markup = original;
    for (const QRegularExpressionMatch& match : hexColor.globalMatch(original)) {
        markup.replace(match.capturedStart(), match.capturedLength(),
                       recolor(QColor(match.captured())).name());
    }
    art_ = std::make_unique<QSvgRenderer>(markup.toUtf8());
}

Sprite::~Sprite() = default;

void Sprite::paint(QPainter& painter, QPoint corner, int side) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        art_->render(&painter, QRect(corner, QSize(side, side)));
        return;
    }
    const QImage pixels = image(side);
    painter.drawImage(corner + pixels.offset(), pixels);
}

QImage Sprite::image(int side) {
    auto cached = imageBySide_.find(side);
    if (cached == imageBySide_.end()) {
        if (imageBySide_.size() == maxCachedSizes) {
            imageBySide_.clear();
        }
        QImage whole(side, side, QImage::Format_ARGB32_Premultiplied);
        whole.fill(Qt::transparent);
        QPainter painter(&whole);
        art_->render(&painter);
        painter.end();
        cached = imageBySide_.emplace(side, trimmedSprite(whole)).first;
    }
    return cached->second;
}

void paintKept(QPainter& painter, QPoint corner, QSize size, const QString& key,
               const std::function<void(QPainter&)>& draw) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.deviceTransform().isScaling()) {
        painter.save();
        painter.translate(corner);
        draw(painter);
        return painter.restore();
    }
    // Never freed, like sprites.
    static auto* const kept = new QCache<QString, QImage>(mostKeptBytes);
    if (const QImage* image = kept->object(key)) {
        return painter.drawImage(corner, *image);
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter own(&image);
    draw(own);
    own.end();
    painter.drawImage(corner, image);
    kept->insert(key, new QImage(image), image.sizeInBytes());
}

} // namespace lw::app
