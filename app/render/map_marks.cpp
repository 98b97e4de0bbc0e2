#include "app/render/map_marks.h"

#include "app/render/qt_values.h"
#include "app/render/theme.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int smallestValueText = 8;
constexpr int smallestDottedTile = 5;

QRect tileBox(Tile tile, int tileSize) {
    return {tile.x * tileSize, tile.y * tileSize, tileSize, tileSize};
}

/// The sides of the tile beyond which `isOutside` holds.
template <class IsOutside>
void addBorders(QList<QLine>& lines, Tile tile, int tileSize, IsOutside isOutside) {
    const QPoint corner(tile.x * tileSize, tile.y * tileSize);
    const std::array<std::pair<Tile, QLine>, 4> sides{{{{0, -1}, {0, 0, tileSize, 0}},
                                                       {{0, 1}, {0, tileSize, tileSize, tileSize}},
                                                       {{-1, 0}, {0, 0, 0, tileSize}},
                                                       {{1, 0}, {tileSize, 0, tileSize, tileSize}}}};
    for (const auto& [step, line] : sides) {
        if (isOutside(step)) {
            lines += line.translated(corner);
        }
    }
}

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
    const auto isSea = [&map](Tile tile) { return map.terrain().classes[map.terrainAt(tile)].sea; };
    const int textSize = valueTextSize(values, tileSize);
    QList<QLine> coast;
    painter.save();
    painter.setFont(figureFont(std::max(textSize, 1), QFont::Medium));
    forEachTile(visible.grown(1).clippedTo(map.size), [&](Tile tile) {
        const Layer::Cell cell = values.cells[map.size.indexOf(tile)];
        if (!isSea(tile)) {
            addBorders(coast, tile, tileSize,
                       [&](Tile step) { return map.size.contains(tile + step) && isSea(tile + step); });
        }
        if (cell == Layer::none) {
            return;
        }
        // The sea shows through, so that the continents keep their shape.
        const TileClass& value = values.classes[cell];
        painter.fillRect(tileBox(tile, tileSize), withAlpha(qt(value.color), isSea(tile) ? 170 : 255));
        if (textSize >= smallestValueText && value.id != "0") {
            const QColor ink = qGray(value.color.rgb) > 140 ? QColor(0x14181EU) : QColor(Qt::white);
            painter.setPen(withAlpha(ink, isSea(tile) ? 120 : 255));
            painter.drawText(tileBox(tile, tileSize), Qt::AlignCenter | Qt::TextDontClip, qt(value.name));
        }
    });
    painter.setPen(QPen(QColor(0x1B2430U), std::clamp(tileSize / 12, 1, 3)));
    painter.drawLines(coast);
    painter.restore();
}

void paintLayerDots(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    if (tileSize < smallestDottedTile) {
        return;
    }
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
                painter.drawEllipse(QRectF(tileBox(tile, tileSize)).center(), radius, radius);
            }
        });
        radius /= 2;
    }
    painter.restore();
}

void paintBadges(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    // Larger than a small tile, so that they can be found on the whole map.
    const double radius = std::max(0.48 * tileSize, std::min(1.0 * tileSize, 9.0));
    for (const Marker& marker : map.markers) {
        if (marker.badge.empty() || !visible.grown(2).contains(marker.tile)) {
            continue;
        }
        QRectF box(0, 0, 2 * radius, 2 * radius);
        box.moveCenter(QRectF(tileBox(marker.tile, tileSize)).center());
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, radius / 5));
        painter.setBrush(QColor(0xB3261EU));
        painter.drawEllipse(box);
        if (radius >= 5) {
            painter.setFont(figureFont(qRound(1.3 * radius), QFont::Bold));
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, qt(marker.badge));
        }
        painter.restore();
    }
}

void paintCatchment(QPainter& painter, const Map& map, int tileSize, Tile centre, const QColor& color) {
    QList<QLine> outline;
    for (const Tile offset : map.catchment) {
        if (const std::optional<Tile> tile = map.tileAt(centre + offset)) {
            painter.fillRect(tileBox(*tile, tileSize), withAlpha(color, 44));
            addBorders(outline, *tile, tileSize, [&](Tile step) {
                return std::ranges::find(map.catchment, offset + step) == map.catchment.end() ||
                       !map.tileAt(centre + offset + step);
            });
        }
    }
    for (const QPen& pen : {QPen(QColor(20, 24, 30), 4), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.drawLines(outline);
    }
}

} // namespace lw::app
