#include "app/views/layout/piece_tool.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/map/strokes.h"

#include <QPainter>

namespace lw::app {

void PieceTool::choose(Mode mode, const Piece& piece) {
    mode_ = mode;
    chosen_ = piece;
}

std::optional<std::vector<Tile>> PieceTool::sites() const {
    return carried_             ? carried_->sites
           : mode_ == Mode::Add ? editor_.editing().sitesFor(editor_.world(), chosen_.type, chosen_.id)
                                : std::nullopt;
}

bool PieceTool::press(Tile tile) {
    const std::optional<Marker> piece = mode_ != Mode::Remove ? pieceAt(tile) : std::nullopt;
    if (!piece) {
        return false;
    }
    EditedWorld without = editor_.world();
    editor_.editing().remove(without, *piece);
    carried_ = Carried{LiveEdit(editor_.workspace().document()),
                       editor_.world(),
                       *piece,
                       tile,
                       tile,
                       editor_.editing().sitesFor(without, piece->type, piece->id)};
    emit editor_.changed();
    return true;
}

void PieceTool::drag(Tile position) {
    if (!carried_ || std::exchange(carried_->reached, position) == position) {
        return;
    }
    const Carried carried = *carried_;
    const std::optional<Tile> tile =
        position == carried.grip ? carried.piece.tile : editor_.painted().map().tileAt(position);
    if (tile == carried.piece.tile) {
        return carried.edit.rewind();
    }
    if (EditedWorld world = carried.before; tile && editor_.editing().move(world, carried.piece, *tile)) {
        editor_.store("Move " + qt(carried.piece.label), world, carried.edit.gesture());
    }
}

void PieceTool::click(Tile tile) {
    if (mode_ == Mode::Remove) {
        removeAt(tile);
    } else if (mode_ == Mode::Add) {
        if (EditedWorld world = editor_.world(); editor_.editing().add(world, chosen_, tile)) {
            editor_.store("Add " + qt(chosen_.name), world);
        } else {
            emit editor_.remarked("There is no room for it there.");
        }
    }
}

bool PieceTool::key(int key, Tile tile) {
    if (key == Qt::Key_Escape && carried_) {
        carried_->edit.rewind();
        putDown();
        return true;
    }
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        return !carried_ && removeAt(tile);
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        return false;
    }
    if (carried_) {
        drag(tile);
        putDown();
    } else if (press(tile)) {
        carried_->byKeyboard = true;
    } else {
        click(tile);
    }
    return true;
}

void PieceTool::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    const TileGeometry geometry(editor_.painted().map().shape, tileSize);
    const std::optional<Marker> piece = carried_ ? std::nullopt : pieceAt(tile);
    painter.setRenderHint(QPainter::Antialiasing);
    if (piece || (carried_ && carried_->byKeyboard)) {
        const double radius = std::max(0.8 * tileSize, 15.0);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(geometry.centreOf(piece ? piece->tile : tile), radius, radius);
        }
        return;
    }
    if (carried_) {
        return;
    }
    if (mode_ == Mode::Add) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(qt(chosen_.color), 200));
        painter.drawPolygon(geometry.outlineOf(tile));
    }
    paintTileCursor(painter, geometry.outlineOf(tile), Qt::white, 1);
}

std::optional<Marker> PieceTool::pieceAt(Tile tile) const {
    const Map& map = editor_.painted().map();
    const std::vector<Piece> pieces = editor_.editing().pieces();
    for (int reach = 0; reach <= (mode_ == Mode::Add ? 0 : 1); ++reach) {
        const std::vector<Tile> nearby = tilesAlong(map, {tile}, reach);
        for (const Marker& marker : map.markers) {
            if (std::ranges::count(pieces, marker.type, &Piece::type) > 0 &&
                std::ranges::count(nearby, marker.tile) > 0) {
                return marker;
            }
        }
    }
    return std::nullopt;
}

void PieceTool::putDown() {
    if (std::exchange(carried_, std::nullopt)) {
        emit editor_.changed();
    }
}

bool PieceTool::removeAt(Tile tile) {
    const std::optional<Marker> piece = pieceAt(tile);
    if (piece) {
        EditedWorld world = editor_.world();
        editor_.editing().remove(world, *piece);
        editor_.store("Remove " + qt(piece->label), world);
    }
    return piece.has_value();
}

} // namespace lw::app
