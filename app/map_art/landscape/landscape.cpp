#include "app/map_art/landscape/landscape.h"

#include "app/map_art/landscape/ground_pixels.h"
#include "app/map_art/landscape/ground_shapes.h"

#include <QPaintEngine>
#include <QPainter>

namespace lw::app {

Landscape::Landscape(LandGrid grid, const Drainage& drainage)
    : grid_(std::move(grid)), ground_(grid_), rivers_(grid_, ground_, drainage) {}

void Landscape::paint(QPainter& painter, int tileSize, TileRect visible) const {
    const LandView view = viewOf(painter, tileSize, visible);
    if (view.area().isEmpty()) {
        return;
    }
    painter.save();
    painter.setClipRect(view.area(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.deviceTransform().isScaling());
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        paintGroundPixels(painter, ground_, rivers_.strokes(view), stampsOf(propsIn(visible, tileSize), view),
                          view);
    } else {
        paintGroundShapes(painter, ground_, rivers_.strokes(view), view);
        paintProps(painter, tileSize, visible);
    }
    painter.restore();
}

void Landscape::paintProps(QPainter& painter, int tileSize, TileRect visible) const {
    paintScenery(painter, propsIn(visible, tileSize), viewOf(painter, tileSize, visible));
}

std::vector<PlacedProp> Landscape::propsIn(TileRect visible, int tileSize) const {
    // Those just out of view lean in.
    return sceneryOf(grid_, ground_, rivers_, visible.grown(2), tileSize);
}

LandView Landscape::viewOf(const QPainter& painter, int tileSize, TileRect visible) const {
    const TileGeometry geometry(grid_.shape, tileSize);
    const QRect bounds = geometry.boundsOf(visible);
    return {geometry, painter.hasClipping() ? bounds & painter.clipBoundingRect().toAlignedRect() : bounds};
}

} // namespace lw::app
