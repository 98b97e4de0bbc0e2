#include "app/kinds/village/layout/build_tool.h"

#include "app/map_art/building_painter.h"
#include "app/map_art/game/game_picture.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QPainter>

namespace lw::app {

std::optional<BuildTool::Aim> BuildTool::aimAt(Tile tile) const {
    const std::optional<std::size_t> moved = movedIndex();
    const bool carrying = carried_ && moved;
    if (const auto index = indexAt(tile); index && !carrying) {
        return Aim{buildings()[*index], true};
    }
    if (!carrying && (building_.empty() || removing_)) {
        return std::nullopt;
    }
    Marker building = village::buildingAt(editor_.rules(), carrying ? buildings()[*moved].id : building_, {});
    building.tile = tile - (carrying ? carried_->grip : handleOf(building.footprint));
    building.problem = village::siteRefusal(editor_.rules(), editor_.map().map(), building,
                                            moved ? &buildings()[*moved] : nullptr)
                           .value_or("");
    return Aim{building};
}

bool BuildTool::press(Tile tile) {
    const auto index = indexAt(tile);
    if (index && !removing_) {
        carried_ = {*index, tile - buildings()[*index].tile};
    }
    return carried_.has_value();
}

void BuildTool::release(Tile tile) {
    putDown(tile);
}

void BuildTool::click(Tile tile) {
    if (removing_) {
        removeAt(tile);
    } else {
        putDown(tile);
    }
}

bool BuildTool::key(int key, Tile tile) {
    if (key == Qt::Key_Escape) {
        return std::exchange(carried_, std::nullopt).has_value();
    }
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        return removeAt(tile);
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        return false;
    }
    if (carried_ || !press(tile)) {
        click(tile);
    }
    return true;
}

void BuildTool::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    const std::optional<Aim> aim = aimAt(tile);
    if (aim && !aim->standing) {
        painter.setOpacity(0.85);
        const MapLook& look = editor_.workspace().look();
        if (const GamePicture* game = editor_.map().gamePicture(look);
            game == nullptr || !game->paintBuilding(painter, aim->building, tileSize)) {
            paintBuildings(painter, {&aim->building, 1}, look.builtInStyle(), tileSize, aim->building.area());
        }
        painter.setOpacity(1);
    }
    if (!aim || aim->standing || aim->building.problem.empty()) {
        paintTileCursor(painter, Camera{tileSize}.rectOf(aim ? aim->building.area() : TileRect{tile, tile}),
                        Qt::white, 1);
    }
}

std::span<const Marker> BuildTool::buildings() const {
    return village::buildingsOn(editor_.map().map());
}

std::optional<std::size_t> BuildTool::indexAt(Tile tile) const {
    const std::span<const Marker> all = buildings();
    const auto found =
        std::ranges::find_if(all, [tile](const Marker& building) { return building.area().contains(tile); });
    return found != all.end() ? std::optional<std::size_t>(found - all.begin()) : std::nullopt;
}

std::optional<std::size_t> BuildTool::movedIndex() const {
    const std::span<const Marker> all = buildings();
    std::size_t index = all.size();
    if (carried_) {
        // An undo in the middle of a drag may have taken it away.
        index = carried_->index;
    } else if (findById(editor_.rules().placement.civic, building_) != nullptr) {
        index = std::ranges::find(all, building_, &Marker::id) - all.begin();
    }
    return index < all.size() ? std::optional(index) : std::nullopt;
}

void BuildTool::putDown(Tile tile) {
    const std::optional<Aim> aim = aimAt(tile);
    const std::optional<std::size_t> moved = movedIndex();
    carried_.reset();
    if (!aim || aim->standing || (moved && buildings()[*moved].tile == aim->building.tile)) {
        return;
    }
    const Marker& building = aim->building;
    if (!building.problem.empty()) {
        emit editor_.remarked(qt("Not there: the " + building.label + ' ' + building.problem + '.'));
        return;
    }
    editor_.edit((moved ? "Move " : "Place ") + qt(building.label), [&](village::Layout& layout) {
        (moved ? layout.buildings[*moved] : layout.buildings.emplace_back()) = {building.id, building.tile};
    });
}

bool BuildTool::removeAt(Tile tile) {
    const auto index = indexAt(tile);
    if (index) {
        carried_.reset();
        editor_.edit("Remove " + qt(buildings()[*index].label), [&](village::Layout& layout) {
            layout.buildings.erase(layout.buildings.begin() + static_cast<std::ptrdiff_t>(*index));
        });
    }
    return index.has_value();
}

} // namespace lw::app
