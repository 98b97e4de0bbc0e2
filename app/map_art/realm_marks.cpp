#include "app/map_art/realm_marks.h"

#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "core/realm/settlements.h"

#include <QFile>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <map>

namespace lw::app {
namespace {

constexpr int smallestLetteredSettlement = 14;
constexpr std::size_t mostKeptHouses = 64;
// On smaller tiles sites would bury the land, and spawns would be specks.
constexpr int smallestSettlementTile = 5;
constexpr int smallestSpawnTile = 20;

QString initialOf(const QString& name) {
    return name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
}

Sprite& spawnSprite(const Marker& spawn) {
    const QString name = "realm/" + qt(spawn.id);
    return Sprite::named(QFile::exists(":/art/" + name + ".svg") ? name : "realm/spawn");
}

Sprite& houseSprite(Color color) {
    // Never freed: sprites must not outlive the application object, and statics would.
    static auto* const houses = new std::map<std::uint32_t, Sprite>;
    if (houses->size() == mostKeptHouses) {
        houses->clear();
    }
    const auto recolor = [color](const QColor& own) { return own == QColor(0x808080U) ? qt(color) : own; };
    return houses->try_emplace(color.rgb, "realm/site", recolor).first->second;
}

} // namespace

void paintSettlement(QPainter& painter, const QRectF& box, const Marker& settlement) {
    const double side = box.width();
    houseSprite(settlement.color).paint(painter, box.topLeft().toPoint(), qRound(side));
    if (side >= smallestLetteredSettlement) {
        painter.save();
        painter.setPen(qGray(settlement.color.rgb) > 140 ? QColor(0x14181EU) : Qt::white);
        painter.setFont(figureFont(qRound(std::max(0.5 * side, 8.0)), QFont::Bold));
        painter.drawText(box.translated(0, 0.07 * side), Qt::AlignCenter | Qt::TextDontClip,
                         initialOf(qt(settlement.label)));
        painter.restore();
    }
}

void paintRealm(QPainter& painter, const Map& map, const TileGeometry& geometry, TileRect visible) {
    const int tileSize = geometry.tileSize();
    if (tileSize < smallestSettlementTile) {
        return;
    }
    // On a whole world, sites are small and give way to the starts.
    const double side =
        std::max(std::min(0.74 * tileSize, 6 + 0.48 * tileSize), std::min(1.1 * tileSize, 8.0));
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
