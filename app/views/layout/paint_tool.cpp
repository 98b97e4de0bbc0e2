#include "app/views/layout/paint_tool.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/grid/disc.h"
#include "core/grid/reach.h"
#include "core/kinds/village/layout/clearing.h"
#include "core/kinds/village/sites.h"

#include <QPainter>

namespace lw::app {

bool PaintTool::press(Tile tile) {
    stroke_ = editor_.workspace().document().newGesture();
    last_ = tile;
    apply(settings.mode == Mode::Fill ? regionAt(tile) : strokeTo(tile));
    if (village::unpaintableArea(editor_.map().map(), editor_.layout()).contains(tile)) {
        emit editor_.remarked("The clearing is protected from paint.");
    }
    return true;
}

void PaintTool::drag(Tile tile) {
    if (settings.mode != Mode::Fill && tile != last_) {
        apply(strokeTo(tile));
        last_ = tile;
    }
}

bool PaintTool::key(int key, Tile tile) {
    return (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && press(tile);
}

void PaintTool::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    const Map& map = editor_.map().map();
    const Disc brush(settings.mode == Mode::Fill ? 0 : settings.radius);
    const QColor color = settings.mode == Mode::Erase ? QColor(Qt::white)
                                                      : qt(editor_.rules().terrains[chosenTerrain()].color);
    const Camera camera{tileSize};
    forEachTile(TileRect{tile, tile}.grown(brush.radius()).clippedTo(map.size), [&](Tile covered) {
        if (brush.covers(tile, covered) &&
            !village::unpaintableArea(map, editor_.layout()).contains(covered)) {
            painter.fillRect(camera.rectOf({covered, covered}), withAlpha(color, 150));
        }
    });
    paintTileCursor(painter, camera.rectOf({tile, tile}), Qt::white, 1);
}

village::Terrain PaintTool::chosenTerrain() const {
    return editor_.rules().terrains.find(settings.terrain).value_or(editor_.rules().terrains.ground);
}

BitPlane PaintTool::strokeTo(Tile tile) const {
    BitPlane tiles(editor_.map().map().size);
    const Disc brush(settings.radius);
    // A quick pointer skips tiles.
    const Tile path = tile - last_;
    const int steps = std::max({std::abs(path.x), std::abs(path.y), 1});
    for (int step = 0; step <= steps; ++step) {
        brush.stamp(tiles,
                    last_ + Tile{qRound(1.0 * path.x * step / steps), qRound(1.0 * path.y * step / steps)});
    }
    return tiles;
}

BitPlane PaintTool::regionAt(Tile tile) const {
    const Map& map = editor_.map().map();
    BitPlane same = village::terrainPlanesOf(map).values[map.terrainAt(tile)];
    BitPlane region(map.size);
    forEachTile(village::unpaintableArea(map, editor_.layout()), [&](Tile kept) { region.set(kept); });
    combine(same, WordOp::AndNot, region);
    region.clear();
    if (same.test(tile)) {
        region.set(tile);
        floodFill(region, same);
    }
    return region;
}

void PaintTool::apply(const BitPlane& tiles) {
    const TileRect clearing = village::clearingOf(editor_.map().map());
    const std::optional terrain =
        settings.mode == Mode::Erase ? std::nullopt : std::optional(chosenTerrain());
    const auto paint = [&](village::Layout& edited) {
        bool changed = false;
        tiles.forEachSetTile(
            [&](Tile tile) { changed |= village::paintTile(edited, clearing, tile, terrain); });
        return changed;
    };
    if (village::Layout trial = editor_.layout() != nullptr ? *editor_.layout() : village::Layout();
        paint(trial)) {
        editor_.edit(terrain ? "Paint " + qt(editor_.rules().terrains[*terrain].name) : "Erase Paint", paint,
                     stroke_);
    }
}

} // namespace lw::app
