#include "app/map_art/class_tile.h"

#include "app/paint/qt_values.h"

#include <QPainter>

namespace lw::app {
namespace {

/// A class of a layer above the terrain is a disc, which leaves the terrain in sight.
void paintClassDisc(QPainter& painter, const TileClass& tileClass, QSize tile) {
    const double radius = tile.width() * 0.28;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(qt(tileClass.color).darker(170), tile.width() / 20.0));
    painter.setBrush(qt(tileClass.color));
    painter.drawEllipse(QRectF({}, tile).center(), radius, radius);
}

} // namespace

void paintClassTile(QPainter& painter, const MapPainter& map, const MapLook& look, const Layer& layer,
                    Layer::Cell cell, QSize tile) {
    const int side = std::max(tile.width(), tile.height());
    painter.setClipRegion(map.map().isHex() ? hexRegion(tile) : QRegion(QRect({}, tile)));
    const QPoint corner((tile.width() - side) / 2, (tile.height() - side) / 2);
    painter.translate(corner);
    if (&layer == &map.map().terrain()) {
        map.swatch(cell, look.style).paint(painter, {look.style, look.patterns}, side);
    } else if (!map.paintClass(painter, look.style, layer, cell, side)) {
        painter.translate(-corner);
        paintClassDisc(painter, layer.classes[cell], tile);
    }
}

QRegion hexRegion(QSize tile) {
    QRegion region;
    const int tip = tile.height() / 4;
    for (int y = 0; y < tile.height(); ++y) {
        const int fromEnd = std::min(y, tile.height() - 1 - y);
        const int half = tile.width() / 2;
        const int upperReach = qRound(half * ((y < tip ? fromEnd : tip - 1 - fromEnd) + 0.5) / tip);
        const int reach = fromEnd >= tip ? half : y < tip ? upperReach : half - upperReach;
        region += QRect(half - reach, y, 2 * reach, 1);
    }
    return region;
}

} // namespace lw::app
