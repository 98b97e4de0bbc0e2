#pragma once

#include "app/map_art/tile_geometry.h"

namespace lw::app {

/// A hex world's layers, read at any position: round the world, or else at the nearest tile. A map of an
/// early stage may lack some of them.
class HexLayers {
public:
    /// The map must outlive this.
    explicit HexLayers(const Map& map);

    const Map& map() const { return *map_; }
    bool hasTileAt(Tile position) const {
        return map_->size.contains({map_->wraps ? 0 : position.x, position.y});
    }
    Tile tileFor(Tile position) const { return shownAt(map_->size, map_->wraps, position); }

    const TileClass& terrain(Tile position) const { return *classAt(&map_->terrain(), position); }
    /// These are null where there is none.
    const TileClass* elevation(Tile position) const { return classAt(elevation_, position); }
    const TileClass* feature(Tile position) const { return classAt(feature_, position); }
    const TileClass* resource(Tile position) const { return classAt(resource_, position); }
    const TileClass* wonder(Tile position) const { return classAt(wonder_, position); }
    Layer::Cell region(Tile position) const { return cellAt(region_, position); }

    bool isWater(Tile position) const { return terrain(position).sea; }

    /// Calls `visit(Tile)` in row order for the area's positions that stand for a tile.
    template <class Visit>
    void forEachIn(TileRect area, Visit visit) const {
        forEachTile(area, [&](Tile position) {
            if (hasTileAt(position)) {
                visit(position);
            }
        });
    }

private:
    Layer::Cell cellAt(const Layer* layer, Tile position) const {
        return layer != nullptr ? layer->cells[map_->size.indexOf(tileFor(position))] : Layer::none;
    }
    const TileClass* classAt(const Layer* layer, Tile position) const {
        const Layer::Cell cell = cellAt(layer, position);
        return cell == Layer::none ? nullptr : &layer->classes[cell];
    }

    const Map* map_;
    const Layer* elevation_;
    const Layer* feature_;
    const Layer* resource_;
    const Layer* wonder_;
    const Layer* region_;
};

} // namespace lw::app
