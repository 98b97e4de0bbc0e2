#include "app/kinds/hex/art/hex_places.h"

#include "app/kinds/hex/art/hex_art.h"
#include "app/map_art/map_marks.h"
#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int smallestNamedWonderTile = 14;
/// From this size on, a wonder stands in the landscape rather than on a medal.
constexpr int smallestStandingWonderTile = 28;
/// In tiles: how far a name may reach from its wonder.
constexpr int wonderNameReach = 8;

/// `usual` pixels, but never more than a few tiles nor less than a share of one.
double placeSide(int tileSize, double usual, double leastTiles) {
    return std::max(leastTiles * tileSize, std::min(usual, usual * (tileSize + 1) / 10));
}

/// Whether a name below the tile would hide a start or a city-state.
bool isCrowdedBelow(const Map& map, Tile tile) {
    const TileRect below{tile + Tile{-3, 1}, tile + Tile{3, 2}};
    return std::ranges::any_of(map.markers, [&](const Marker& marker) {
        return below.contains(marker.tile) && (marker.type == "start" || marker.type == "city_state");
    });
}

/// `offset` is how far below the centre it starts or, if negative, how far above it ends.
void paintWonderName(QPainter& painter, const QString& name, QPointF centre, double offset, int tileSize,
                     int mapWidth) {
    const QFont font = figureFont(std::clamp(tileSize / 5 + 7, 10, 22), QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const int room = (2 * wonderNameReach - 4) * tileSize;
    const double whole = textWidth(font, name);
    const QString text = whole > room ? metrics.elidedText(name, Qt::ElideRight, room) : name;
    const QSize size =
        QSizeF(std::min<double>(whole, room) + metrics.height() * 0.7, metrics.height() + 2).toSize();
    const QPoint corner(
        std::max(std::min(qRound(centre.x() - size.width() / 2.0), mapWidth - size.width()), 0),
        qRound(centre.y() + offset) - (offset < 0 ? size.height() : 0));
    paintKept(painter, corner, size, QString("wonder %1 ").arg(font.pixelSize()) + text,
              [&](QPainter& label) {
                  const QRectF box({}, size);
                  label.setRenderHint(QPainter::Antialiasing);
                  label.setPen(Qt::NoPen);
                  label.setBrush(QColor(34, 28, 18, 205));
                  label.drawRoundedRect(box, box.height() / 3, box.height() / 3);
                  label.setFont(font);
                  label.setPen(QColor(0xFFE9A8U));
                  label.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
              });
}

void paintHexWonders(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                     TileRect visible) {
    const int tileSize = geometry.tileSize();
    const bool standing = tileSize >= smallestStandingWonderTile;
    const double medal = placeSide(tileSize, 20, 1.5);
    layers.forEachIn(visible.grown(wonderNameReach), [&](Tile tile) {
        const TileClass* wonder = layers.wonder(tile);
        if (wonder == nullptr) {
            return;
        }
        // One that covers several tiles is named once, at its last.
        const bool last = std::ranges::none_of(std::array{0, 1, 2}, [&](int side) {
            const auto next = layers.map().tileAt(geometry.across(tile, side));
            return next && layers.wonder(*next) == wonder;
        });
        const QPointF centre = geometry.centreOf(tile);
        if (standing) {
            painter.setPen(
                QPen(QColor(0xF7C733U), tileSize / 16.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(QColor(255, 240, 170, 90));
            painter.drawPolygon(geometry.outlineOf(tile));
            paintStanding(painter, wonderPicture(wonder->id), centre, tileSize);
        } else if (last) {
            paintWonderMedal(painter, wonder->id, centre, medal);
        }
        if (last && tileSize >= smallestNamedWonderTile && layers.map().size.contains(tile)) {
            const double offset = standing ? 0.6 * tileSize : medal / 2;
            const bool above =
                tile.y > 2 && (isCrowdedBelow(layers.map(), tile) || tile.y > layers.map().size.height - 4);
            paintWonderName(painter, qt(wonder->name), centre, above ? -offset : offset, tileSize,
                            layers.map().size.width * tileSize);
        }
    });
}

} // namespace

void paintHexResources(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                       TileRect visible) {
    const int tileSize = geometry.tileSize();
    if (tileSize < smallestResourceTile) {
        return;
    }
    // Close up, a token makes way for the ground that it lies on.
    const double side = tileSize < smallestPicturedResourceTile
                            ? 1.5 + 0.25 * tileSize
                            : std::min(0.62 * tileSize, 10 + 0.3 * tileSize);
    const QPointF offset(0, std::max(0.36 * tileSize - side / 2, 0.0));
    layers.forEachIn(visible.grown(1), [&](Tile tile) {
        if (const TileClass* resource = layers.resource(tile)) {
            paintResource(painter, *resource, geometry.centreOf(tile) + offset, side);
        }
    });
}

void paintRegionBorders(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                        TileRect visible) {
    const auto regionOnLand = [&](Tile tile) {
        return layers.hasTileAt(tile) && !layers.isWater(tile) ? layers.region(tile) : Layer::none;
    };
    // Pictures, since smoothed lines take many times as long.
    const std::array<std::string, 3> dashes{"border_east", "border_south_east", "border_south_west"};
    forEachTile(visible.grown(1), [&](Tile tile) {
        const Layer::Cell region = regionOnLand(tile);
        for (int side = 0; side < 3 && region != Layer::none; ++side) {
            if (const Layer::Cell other = regionOnLand(geometry.across(tile, side));
                other != Layer::none && other != region) {
                paintEmblem(painter, dashes[side], QLineF(geometry.edgeOf(tile, side)).center(),
                            std::max(0.5 * geometry.tileSize(), 3.0));
            }
        }
    });
}

void paintHexPlaces(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                    TileRect visible) {
    const int tileSize = geometry.tileSize();
    const auto paintAll = [&](std::string_view type, auto paint) {
        const Map& map = layers.map();
        for (const Marker& marker : map.markers) {
            for (int turn = map.wraps ? -1 : 0; marker.type == type && turn <= (map.wraps ? 1 : 0); ++turn) {
                if (const Tile tile = marker.tile + Tile{turn * map.size.width, 0};
                    visible.grown(3).contains(tile)) {
                    paint(marker, geometry.centreOf(tile));
                }
            }
        }
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintAll("city", [&](const Marker& /*city*/, QPointF centre) {
        const double radius = placeSide(tileSize, 5, 0.42) / 2.0;
        painter.setPen(QPen(QColor(0x30363FU), radius / 2));
        painter.setBrush(Qt::white);
        painter.drawRect(QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius));
    });
    paintAll("city_state", [&](const Marker& state, QPointF centre) {
        paintEmblem(painter, state.type, centre, placeSide(tileSize, 12, 0.72));
    });
    paintHexWonders(painter, layers, geometry, visible);
    // Last, so that nothing covers them.
    paintBadges(painter, layers.map(), tileSize, visible);
    painter.restore();
}

} // namespace lw::app
