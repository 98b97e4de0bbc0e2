#include "app/map_art/realm_marks.h"

#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "core/realm/settlements.h"

#include <QFile>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace lw::app {
namespace {

constexpr int smallestLetteredSettlement = 11;
// On smaller tiles sites would bury the land, and spawns would be specks.
constexpr int smallestSettlementTile = 5;
constexpr int smallestSpawnTile = 12;

QString initialOf(const QString& name) {
    return name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
}

Sprite& spawnSprite(const Marker& spawn) {
    const QString name = "realm/" + qt(spawn.id);
    return Sprite::named(QFile::exists(":/art/" + name + ".svg") ? name : "realm/spawn");
}

} // namespace

void paintSettlement(QPainter& painter, const QRectF& box, const Marker& settlement) {
    const double side = box.width();
    const QPolygonF house =
        QTransform::fromTranslate(box.x(), box.y())
            .scale(side, side)
            .map(QPolygonF({{0.5, 0.04}, {0.9, 0.38}, {0.9, 0.9}, {0.1, 0.9}, {0.1, 0.38}}));
    const QColor ink(0x14181EU);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(qt(settlement.color));
    for (const auto& [color, width] :
         {std::pair{withAlpha(ink, 200), side / 14 + 1.8}, {Qt::white, side / 14}}) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(house);
    }
    if (side >= smallestLetteredSettlement) {
        painter.setPen(qGray(settlement.color.rgb) > 140 ? ink : Qt::white);
        painter.setFont(figureFont(qRound(std::max(0.5 * side, 8.0)), QFont::Bold));
        painter.drawText(box.translated(0, 0.07 * side), Qt::AlignCenter | Qt::TextDontClip,
                         initialOf(qt(settlement.label)));
    }
    painter.restore();
}

void paintRealm(QPainter& painter, const Map& map, const TileGeometry& geometry, TileRect visible) {
    const int tileSize = geometry.tileSize();
    if (tileSize < smallestSettlementTile) {
        return;
    }
    // Larger than a small tile, so that sites can be told apart on the whole map.
    const double side = std::max(0.74 * tileSize, std::min(1.3 * tileSize, 13.0));
    for (const Marker& marker : map.markers) {
        if (!visible.grown(1).contains(marker.tile)) {
            continue;
        }
        const QPointF centre = geometry.centreOf(marker.tile);
        if (marker.type == realm::settlementMarker) {
            paintSettlement(painter, {centre - QPointF(side, side) / 2, QSizeF(side, side)}, marker);
        } else if (marker.type == realm::spawnMarker && tileSize >= smallestSpawnTile) {
            spawnSprite(marker).paint(painter, (centre - QPointF(side, side) / 2).toPoint(), qRound(side));
        }
    }
}

} // namespace lw::app
