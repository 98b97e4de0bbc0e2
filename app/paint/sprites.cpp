#include "app/paint/sprites.h"

#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace lw::app {
namespace {

constexpr std::size_t maxCachedSizes = 24;

QString spriteFile(const QString& name) {
    return ":/art/" + name + ".svg";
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
    auto cached = imageBySide_.find(side);
    if (cached == imageBySide_.end()) {
        if (imageBySide_.size() == maxCachedSizes) {
            imageBySide_.clear();
        }
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter imagePainter(&image);
        art_->render(&imagePainter);
        imagePainter.end();
        cached = imageBySide_.emplace(side, std::move(image)).first;
    }
    painter.drawImage(corner, cached->second);
}

} // namespace lw::app
