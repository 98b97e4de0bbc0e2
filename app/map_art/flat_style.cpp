#include "app/map_art/flat_style.h"

#include "app/map_art/tile_geometry.h"
#include "app/paint/qt_values.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int smallestPatternedTile = 6;

/// Strokes within a unit tile, by class. The first class, open ground, has none.
const std::vector<QLineF>& patternOf(std::size_t tileClass) {
    static const std::vector<std::vector<QLineF>> patterns{
        {{0.5, 0.46, 0.5, 0.54}},
        {{0.28, 0.68, 0.5, 0.3}, {0.5, 0.3, 0.72, 0.68}},
        {{0.22, 0.5, 0.78, 0.5}},
        {{0.28, 0.72, 0.72, 0.28}},
        {{0.28, 0.28, 0.72, 0.72}, {0.28, 0.72, 0.72, 0.28}},
        {{0.3, 0.3, 0.7, 0.3}, {0.7, 0.3, 0.7, 0.7}, {0.7, 0.7, 0.3, 0.7}, {0.3, 0.7, 0.3, 0.3}},
        {{0.5, 0.24, 0.5, 0.76}, {0.24, 0.5, 0.76, 0.5}},
        {{0.24, 0.38, 0.76, 0.38}, {0.24, 0.62, 0.76, 0.62}},
        {{0.28, 0.32, 0.5, 0.7}, {0.5, 0.7, 0.72, 0.32}},
        {{0.36, 0.36, 0.64, 0.64}},
        {{0.5, 0.22, 0.5, 0.78}},
    };
    return patterns[(tileClass - 1) % patterns.size()];
}

} // namespace

void paintFlatTiles(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    TileGeometry(map.shape, tileSize).cover(painter, visible, [&map](Tile tile) {
        return qt(map.terrain().classes[map.terrainAt(shownAt(map.size, map.wraps, tile))].color).rgb();
    });
}

void paintPatterns(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    if (tileSize < smallestPatternedTile) {
        return;
    }
    const std::vector<TileClass>& classes = map.terrain().classes;
    std::vector<QList<QLineF>> strokes(classes.size());
    const TileGeometry geometry(map.shape, tileSize);
    forEachTile(visible, [&](Tile tile) {
        if (const Layer::Cell cell = map.terrainAt(tile); cell > 0) {
            for (const QLineF& line : patternOf(cell)) {
                strokes[cell].append(QLineF(line.p1() * tileSize, line.p2() * tileSize)
                                         .translated(geometry.boxOf(tile).topLeft()));
            }
        }
    });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const bool onLight = qGray(classes[i].color.rgb) > 150;
        painter.setPen(QPen(onLight ? QColor(0, 0, 0, 130) : QColor(255, 255, 255, 170),
                            std::max(1.0, tileSize / 20.0)));
        painter.drawLines(strokes[i]);
    }
    painter.restore();
}

} // namespace lw::app
