#include "app/ui/layout/paint_tool.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/ids.h"
#include "core/map/strokes.h"

#include <QPainter>

namespace lw::app {

bool PaintTool::pointWithin(QPointF offset) {
    // Angles run anticlockwise from east, and the east side begins at 30 degrees.
    const HexSide nearest = turned(HexSide::East, -static_cast<int>(QLineF({}, offset).angle() / 60));
    return std::exchange(corner_, nearest) != nearest && isOnEdges();
}

bool PaintTool::press(Tile tile) {
    drawing_ =
        Drawing{LiveEdit(document_), {tile}, {cornerOf(surface_.painted().map().hexGrid(), tile, corner_)}};
    surface_.beginStroke(tile);
    show();
    return true;
}

void PaintTool::drag(Tile position) {
    const HexCorner corner = cornerOf(surface_.painted().map().hexGrid(), position, corner_);
    if (!drawing_ || (isOnEdges() ? corner == drawing_->corners.back()
                                  : position == drawing_->path.back() || settings.mode == Mode::Fill)) {
        return;
    }
    if (settings.mode == Mode::Line || settings.mode == Mode::Rectangle) {
        drawing_->path.resize(1);
        drawing_->corners.resize(1);
    }
    drawing_->path.push_back(position);
    drawing_->corners.push_back(corner);
    show();
}

bool PaintTool::key(int key, Tile tile) {
    if (key == Qt::Key_Escape && drawing_) {
        std::exchange(drawing_, std::nullopt)->edit.rewind();
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        return false;
    }
    if (drawing_) {
        drag(tile);
        finish();
    } else if (press(tile); isOnEdges() || settings.mode == Mode::Line || settings.mode == Mode::Rectangle) {
        drawing_->byKeyboard = true;
    } else {
        finish();
    }
    return true;
}

void PaintTool::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    const Map& map = surface_.painted().map();
    const TileGeometry geometry(map.shape, tileSize);
    const QColor color = settings.mode == Mode::Erase ? QColor(Qt::white) : qt(settings.swatch.color);
    const bool awaitsEnd = drawing_ && drawing_->byKeyboard;
    if (isOnEdges()) {
        const auto pointOn = [&](Tile hex) {
            return QPointF(geometry.edgeOf(hex, static_cast<int>(corner_)).p1());
        };
        const double radius = std::max(tileSize / 5.0, 3.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(color);
        if (awaitsEnd) {
            painter.drawLine(pointOn(drawing_->path.front()), pointOn(tile));
        }
        painter.drawEllipse(pointOn(tile), radius, radius);
        return;
    }
    const Tile first = awaitsEnd ? drawing_->path.front() : tile;
    const std::vector<Tile> covered =
        settings.mode == Mode::Rectangle ? tilesBetween(map, first, tile)
                                         : tilesAlong(map, {first, tile}, usesRadius() ? settings.radius : 0);
    QList<QLine> border;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color, 130));
    const auto inRowOrder = [&map](Tile each) { return map.size.indexOf(each); };
    for (const Tile each : covered) {
        if (!surface_.isProtected(each) && (!drawing_ || awaitsEnd)) {
            painter.drawPolygon(geometry.outlineOf(each));
        }
        for (int side = 0; side < geometry.sideCount(); ++side) {
            if (const auto other = map.tileAt(geometry.across(each, side));
                !other || !std::ranges::binary_search(covered, inRowOrder(*other), {}, inRowOrder)) {
                border += geometry.edgeOf(each, side);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, map.isHex());
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLines(border);
    }
}

Stroke PaintTool::strokeOf(const Drawing& drawing) const {
    if (isOnEdges()) {
        return {{}, drawing.corners};
    }
    const Map& map = surface_.painted().map();
    return {settings.mode == Mode::Fill        ? regionAt(drawing.path.front())
            : settings.mode == Mode::Rectangle ? tilesBetween(map, drawing.path.front(), drawing.path.back())
                                               : tilesAlong(map, drawing.path, settings.radius)};
}

/// The tiles that join this one and have both its terrain and what it has in the layer that is painted.
std::vector<Tile> PaintTool::regionAt(Tile tile) const {
    const Map& map = surface_.painted().map();
    const Layer* own = findById(map.layers, settings.group);
    const auto sortOf = [&](Tile each) {
        return std::pair(map.terrainAt(each),
                         own != nullptr ? own->cells[map.size.indexOf(each)] : Layer::none);
    };
    return tilesJoined(map.hexGrid(), tile, [&](Tile each) {
        return sortOf(each) == sortOf(tile) && !surface_.isProtected(each);
    });
}

void PaintTool::show() {
    const Swatch& swatch = settings.swatch;
    const bool erases = settings.mode == Mode::Erase;
    const QString description = erases              ? QString("Erase Paint")
                                : swatch.id.empty() ? QString("Clear Tiles")
                                                    : "Paint " + qt(swatch.name);
    // A copy, as the edit may end the drawing.
    const LiveEdit edit = drawing_->edit;
    if (!surface_.showStroke(description,
                             erases ? std::nullopt
                                    : std::optional(PaintChoice{settings.group, swatch.id, swatch.amount}),
                             strokeOf(*drawing_), edit.gesture())) {
        edit.rewind();
    }
}

} // namespace lw::app
