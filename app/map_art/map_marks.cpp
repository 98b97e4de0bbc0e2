#include "app/map_art/map_marks.h"

#include "app/map_art/tile_geometry.h"
#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int smallestValueText = 8;
constexpr int smallestDottedTile = 5;
constexpr int smallestLetteredBadge = 13;

/// The largest that fits every name in a tile; too small to read if none does.
int valueTextSize(const Layer& values, int tileSize) {
    double widest = 1;
    const QFontMetricsF metrics(figureFont(100, QFont::Medium));
    for (const TileClass& value : values.classes) {
        widest = std::max(widest, metrics.horizontalAdvance(qt(value.name)));
    }
    return static_cast<int>(std::min({0.82 * tileSize, 6 + 0.3 * tileSize, 94 * tileSize / widest}));
}

} // namespace

void paintValues(QPainter& painter, const Map& map, const Layer& values, int tileSize, TileRect visible) {
    const TileGeometry geometry(map.shape, tileSize);
    const auto shown = [&map](Tile position) { return shownAt(map.size, map.wraps, position); };
    const auto isSea = [&](Tile tile) { return map.terrain().classes[map.terrainAt(shown(tile))].sea; };
    const auto valueAt = [&](Tile tile) {
        const Layer::Cell cell = values.cells[map.size.indexOf(shown(tile))];
        return cell == Layer::none ? nullptr : &values.classes[cell];
    };
    const TileRect near = visible.grown(1);
    const int textSize = valueTextSize(values, tileSize);
    painter.save();
    painter.setClipRect(geometry.boundsOf(TileRect::at({}, map.size)), Qt::IntersectClip);
    // The sea shows through, so that the continents keep their shape.
    geometry.tint(painter, near, [&](Tile tile) {
        const TileClass* value = valueAt(tile);
        return value == nullptr ? 0 : withAlpha(qt(value->color), isSea(tile) ? 170 : 255).rgba();
    });
    if (textSize >= smallestValueText) {
        painter.setFont(figureFont(textSize, QFont::Medium));
        forEachTile(near, [&](Tile tile) {
            if (const TileClass* value = valueAt(tile);
                value != nullptr && value->id != "0" && map.tileAt(tile)) {
                const QColor ink = qGray(value->color.rgb) > 140 ? QColor(0x14181EU) : QColor(Qt::white);
                painter.setPen(withAlpha(ink, isSea(tile) ? 120 : 255));
                painter.drawText(geometry.boxOf(tile), Qt::AlignCenter | Qt::TextDontClip, qt(value->name));
            }
        });
    }
    painter.setPen(QPen(QColor(0x1B2430U), std::clamp(tileSize / 12, 1, 3)));
    painter.drawLines(geometry.borders(near, std::not_fn(isSea)));
    painter.restore();
}

void paintAreas(QPainter& painter, const Map& map, const Layer& areas, int tileSize, TileRect visible) {
    const TileGeometry geometry(map.shape, tileSize);
    const TileRect near = visible.grown(1);
    const auto cellAt = [&](Tile tile) {
        return areas.cells[map.size.indexOf(shownAt(map.size, map.wraps, tile))];
    };
    std::vector<QList<QLineF>> outlines(areas.classes.size());
    forEachTile(near, [&](Tile tile) {
        const Layer::Cell cell = cellAt(tile);
        for (int side = 0; cell != Layer::none && side < geometry.sideCount(); ++side) {
            if (cellAt(geometry.across(tile, side)) != cell) {
                outlines[cell] += geometry.edgeOf(tile, side);
            }
        }
    });
    painter.save();
    painter.setClipRect(geometry.boundsOf(visible), Qt::IntersectClip);
    geometry.tint(painter, near, [&](Tile tile) {
        return cellAt(tile) == Layer::none ? 0 : withAlpha(qt(areas.classes[cellAt(tile)].color), 120).rgba();
    });
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < outlines.size(); ++index) {
        painter.setPen(
            QPen(qt(areas.classes[index].color).darker(150), std::clamp(tileSize / 12.0, 1.0, 3.0)));
        painter.drawLines(outlines[index]);
    }
    painter.restore();
}

void paintLayerDots(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    if (tileSize < smallestDottedTile) {
        return;
    }
    const TileGeometry geometry(map.shape, tileSize);
    double radius = 0.27 * tileSize;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer& layer : map.layers) {
        if (&layer == &map.terrain() || layer.numbers) {
            continue;
        }
        forEachTile(visible, [&](Tile tile) {
            if (const Layer::Cell cell = layer.cells[map.size.indexOf(tile)]; cell != Layer::none) {
                painter.setPen(QPen(qt(layer.classes[cell].color).darker(250), radius / 4));
                painter.setBrush(qt(layer.classes[cell].color));
                painter.drawEllipse(geometry.centreOf(tile), radius, radius);
            }
        });
        radius /= 2;
    }
    painter.restore();
}

void paintBadge(QPainter& painter, const std::string& text, QPointF centre, int side) {
    const auto draw = [&](QPainter& badge) {
        Sprite::named("realm/start").paint(badge, {}, side);
        if (side >= smallestLetteredBadge) {
            badge.setFont(figureFont(qRound(side * (text.size() > 1 ? 0.4 : 0.52)), QFont::Bold));
            badge.setPen(Qt::white);
            badge.drawText(QRectF(0, -0.04 * side, side, side), Qt::AlignCenter | Qt::TextDontClip, qt(text));
        }
    };
    paintKept(painter, (centre - QPointF(side, side) / 2).toPoint(), {side, side},
              QString("badge %1 ").arg(side) + qt(text), draw);
}

void paintBadges(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    // Larger than a small tile, so that they can be found on the whole map.
    const int side =
        qRound(std::max({0.9 * tileSize, std::min(2.4 * tileSize, 24.0), std::min(1.8 * tileSize, 32.0)}));
    const int turns = map.wraps ? 1 : 0;
    for (const Marker& marker : map.markers) {
        for (int turn = -turns; turn <= turns && !marker.badge.empty(); ++turn) {
            if (const Tile tile = marker.tile + Tile{turn * map.size.width, 0};
                visible.grown(2).contains(tile)) {
                paintBadge(painter, marker.badge, TileGeometry(map.shape, tileSize).centreOf(tile), side);
            }
        }
    }
}

void paintCatchment(QPainter& painter, const Map& map, int tileSize, Tile centre, const QColor& color) {
    const TileGeometry geometry(map.shape, tileSize);
    std::vector<Tile> worked;
    for (const Tile position : map.catchmentOf(centre)) {
        if (const std::optional<Tile> tile = map.tileAt(position)) {
            worked.push_back(*tile);
        }
    }
    QList<QLine> outline;
    for (const Tile tile : worked) {
        geometry.tint(painter, {tile, tile}, [&color](Tile) { return withAlpha(color, 44).rgba(); });
        outline += geometry.borders({tile, tile}, [&](Tile other) {
            return std::ranges::find(worked, map.tileAt(other)) != worked.end();
        });
    }
    painter.setRenderHint(QPainter::Antialiasing, map.isHex());
    for (const QPen& pen : {QPen(QColor(20, 24, 30), 4), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.drawLines(outline);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace lw::app
