#include "app/map_art/heat_map.h"

#include "app/paint/qt_values.h"
#include "core/survey/share.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr QMargins heatMargins{14, 54, 84, 14};
constexpr int heatScaleWidth = 14;

/// Darkens steadily, so that it reads the same without colour vision.
QColor heatColor(double level) {
    constexpr std::array<QRgb, 5> stops{0xFDF8DC, 0xF6C86A, 0xE57B3C, 0xA1305A, 0x321650};
    const double position = std::clamp(level, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mix(QColor(stops[stop]), QColor(stops[stop + 1]), position - static_cast<double>(stop));
}

/// The tiles as they are drawn before any scaling to the area.
TileGeometry heatGeometry(const TileFrequencies& frequencies, QSize area) {
    return {frequencies.shape,
            std::max(TileGeometry::largestFitting(frequencies.shape, frequencies.size, area), 2)};
}

} // namespace

QString HeatMap::shownTitle() const {
    return title.value_or(QString("%1 by tile, %2").arg(qt(frequencies.classes[terrain].name), variantName));
}

QRect HeatMap::tileArea(QSize size) const {
    const QRect room = QRect({}, size).marginsRemoved(heatMargins);
    const QSize tiles = heatGeometry(frequencies, room.size()).sizeOf(frequencies.size);
    QRect area({}, tiles.scaled(tiles.boundedTo(room.size()), Qt::KeepAspectRatio));
    area.moveTopLeft({room.left() + (room.width() - area.width()) / 2, room.top()});
    return area;
}

std::optional<Tile> HeatMap::tileAt(QPoint point, QSize size) const {
    const QRect area = tileArea(size);
    const TileGeometry geometry = heatGeometry(frequencies, area.size());
    const double scale = 1.0 * geometry.sizeOf(frequencies.size).width() / std::max(area.width(), 1);
    const Tile tile = geometry.tileAt((point - area.topLeft()) * scale);
    return frequencies.size.contains(tile) ? std::optional(tile) : std::nullopt;
}

void HeatMap::paint(QPainter& painter, QSize size, const Theme& theme) const {
    const double top = std::max(frequencies.largestShare(terrain), leastTop);
    const QRect area = tileArea(size);
    const TileGeometry geometry = heatGeometry(frequencies, area.size());
    QImage tiles(geometry.sizeOf(frequencies.size), QImage::Format_RGB32);
    QPainter tilePainter(&tiles);
    geometry.cover(tilePainter, TileRect::at({}, frequencies.size), [&](Tile tile) {
        return heatColor(top > 0 ? frequencies.share(terrain, shownAt(frequencies.size, false, tile)) / top
                                 : 0)
            .rgb();
    });
    tilePainter.end();
    painter.fillRect(QRect({}, size), theme.surface);
    painter.drawImage(area, tiles.scaled(area.size() * painter.device()->devicePixelRatioF()));
    painter.setPen(theme.line);
    painter.drawRect(area.adjusted(-1, -1, 0, 0));

    const double tileSize = 1.0 * area.width() / frequencies.size.width;
    painter.setPen(QPen(QColor(0x2F6FBF), 1, Qt::DashLine));
    for (const Zone& zone : frequencies.zones) {
        painter.drawRect(QRectF(area.topLeft() + QPointF(zone.area.first.x, zone.area.first.y) * tileSize,
                                QSizeF(zone.area.size().width, zone.area.size().height) * tileSize));
    }

    const QString name = qt(frequencies.classes[terrain].name);
    painter.setFont(figureFont(14, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(area.left(), 24, shownTitle());
    painter.setFont(figureFont(11));
    painter.setPen(theme.muted);
    painter.drawText(
        area.left(), 42,
        QString(top > 0 ? "The share of %1 maps with %2 on each tile" : "None of %1 maps has any %2")
            .arg(qt(groupedDigits(frequencies.maps)), name.toLower()));
    if (top == 0) {
        return;
    }
    const QRect scale(area.right() + 14, area.top(), heatScaleWidth, area.height());
    QLinearGradient gradient(scale.bottomLeft(), scale.topLeft());
    for (const double level : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        gradient.setColorAt(level, heatColor(level));
        painter.drawText(scale.right() + 6, qRound(scale.bottom() - level * (scale.height() - 10)),
                         qt(percentText(level * top)));
    }
    painter.fillRect(scale, gradient);
}

Figure heatFigure(const HeatMap& heat, const Theme& theme) {
    const GridSize grid = heat.frequencies.size;
    const TileGeometry geometry(heat.frequencies.shape, std::max(768 / std::max(grid.width, grid.height), 3));
    const QSize size = geometry.sizeOf(grid).grownBy(heatMargins);
    return {size, [=](QPainter& painter) { heat.paint(painter, size, theme); }};
}

} // namespace lw::app
