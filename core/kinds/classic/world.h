#pragma once

#include "core/kinds/classic/patterns.h"
#include "core/kinds/classic/settings.h"
#include "core/kinds/classic/terrain.h"

namespace lw::classic {

enum class Stage { Land, Tidy, Temperature, Climate, Age, Rivers, Regions, Poles, Starts };

/// What has been done to a tile.
struct Improvements {
    bool irrigation = false;
    bool mine = false;
    bool road = false;
    bool rail = false;
    bool pollution = false;
};

/// What a saved game's map file holds, or an edited world.
struct SavedWorld {
    std::vector<Terrain> terrain;
    std::vector<Improvements> improvements;
    std::vector<Tile> cities;
    /// As the game worked them out; used only to tell the seed and to compare.
    std::vector<std::uint8_t> landValues;
    GridSize size = standardSize;
    /// Nothing if they are to be chosen.
    std::optional<std::vector<Tile>> starts;
    std::vector<Tile> springs;
};

/// A land mass or a sea.
struct Region {
    bool land = false;
    int tiles = 0;
    /// Its tiles that have a land value.
    int spots = 0;
    /// By size among the land masses or among the seas, from 1; all but the 14 largest are 15.
    int rank = 0;
};

/// A world and the scratch memory for making it, to be used for one seed after another.
struct World {
    explicit World(GridSize grid)
        : size(grid), terrain(grid.area()), heights(grid.area()), regionOf(grid.area()), weights(grid.area()),
          landValues(grid.area()), lastWalk(grid.area()) {}

    GridSize size;
    Seed seed = 0;
    /// The state of the game's own generator, as the stages so far have left it.
    std::uint32_t gameRandom = 0;
    /// The last that was run.
    Stage stage = Stage::Land;
    std::vector<Terrain> terrain;
    std::vector<std::uint8_t> heights;
    /// Where each river that was kept begins.
    std::vector<Tile> springs;

    /// These three and the land values are known from the Regions stage on.
    std::vector<Region> regions;
    std::vector<int> regionOf;
    std::vector<int> weights;
    std::vector<std::uint8_t> landValues;

    std::vector<Tile> cities;
    std::vector<Tile> starts;

    std::vector<int> lastWalk;
    std::vector<Tile> pending;
    std::vector<std::pair<Tile, Terrain>> course;
    std::vector<int> order;

    /// For tiles at most one width beyond either edge.
    Tile wrapped(Tile tile) const {
        return {tile.x < 0             ? tile.x + size.width
                : tile.x >= size.width ? tile.x - size.width
                                       : tile.x,
                tile.y};
    }
    Terrain& at(Tile tile) { return terrain[size.indexOf(tile)]; }
    Terrain at(Tile tile) const { return terrain[size.indexOf(tile)]; }
    /// Wraps east and west, and is false beyond the poles.
    bool is(Tile tile, Terrain wanted) const {
        return tile.y >= 0 && tile.y < size.height && at(wrapped(tile)) == wanted;
    }

    bool isScored() const { return stage >= Stage::Regions; }
    bool hasSpecial(Tile tile) const { return isSpecialPlace(tile, size, seed); }
    bool hasShield(Tile tile) const { return hasShieldPattern(at(tile)) && isShieldPlace(tile); }
    bool hasHut(Tile tile) const {
        return isHutPlace(tile, size, seed) && at(tile) != Terrain::Ocean &&
               std::ranges::find(cities, tile) == cities.end();
    }

    /// A coordinate of the standard size, at this one.
    int scaledX(int x) const { return x * size.width / standardSize.width; }
    int scaledY(int y) const { return y * size.height / standardSize.height; }
    /// The row of the standard size that lies at this row's latitude.
    int standardRow(int y) const { return y * standardSize.height / size.height; }

    /// Calls `visit(Tile)` for each tile that a city here would work.
    template <class Visit>
    void forEachCityTile(Tile centre, Visit visit) const {
        for (const Tile offset : cityRadius) {
            if (const Tile tile = wrapped(centre + offset); size.contains(tile)) {
                visit(tile);
            }
        }
    }
};

} // namespace lw::classic
