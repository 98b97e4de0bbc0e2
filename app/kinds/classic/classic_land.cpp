#include "app/kinds/classic/classic_land.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/random.h"
#include "core/kinds/classic/world_map.h"

#include <algorithm>
#include <ranges>

namespace lw::app {
namespace {

using WorldTerrain = classic::Terrain;

struct ClassicLook {
    Cover cover = Cover::None;
    /// How much of its ground is grass rather than its own colour.
    double grass = 0;
    Relief relief = Relief::Flat;
    bool cold = false;
};

constexpr classic::PerTerrain<ClassicLook> classicLooks{{{{Cover::Dunes},
                                                          {Cover::Steppe},
                                                          {Cover::Meadow},
                                                          {Cover::Forest, 0.42},
                                                          {Cover::None, 0.55, Relief::Hills},
                                                          {Cover::None, 0.35, Relief::Mountains},
                                                          {Cover::Moss, 0, Relief::Flat, true},
                                                          {Cover::Drifts, 0, Relief::Flat, true},
                                                          {Cover::Marsh, 0.15},
                                                          {Cover::Jungle, 0.3},
                                                          {Cover::Waves},
                                                          {Cover::Meadow, 1}}}};

QColor classicColor(const Map& map, WorldTerrain terrain) {
    return qt(map.terrain().classes[static_cast<std::size_t>(terrain)].color);
}

bool holdsTerrain(const Map& map, Tile position, WorldTerrain terrain) {
    const std::optional<Tile> tile = map.tileAt(position);
    return tile && static_cast<WorldTerrain>(map.terrainAt(*tile)) == terrain;
}

/// A river tile, and the way that its water leaves it.
struct RiverTile {
    Tile tile;
    Tile step;
    /// The place in the list of the tile that it flows into.
    std::size_t downstream = 0;
    int flow = 1;
};

/// The river tiles joined to `first`, the nearest first, each with its shortest way there.
std::vector<RiverTile> riverFrom(const Map& map, Tile first, BitPlane& reached) {
    std::vector<RiverTile> river{{first}};
    reached.set(first);
    for (std::size_t index = 0; index < river.size(); ++index) {
        for (const Tile step : classic::sideSteps) {
            const Tile position = river[index].tile + step;
            if (holdsTerrain(map, position, WorldTerrain::River) && !reached.test(*map.tileAt(position))) {
                reached.set(*map.tileAt(position));
                river.push_back({*map.tileAt(position), Tile{} - step, index});
            }
        }
    }
    return river;
}

std::optional<Tile> stepToSea(const Map& map, Tile tile) {
    const auto* step = std::ranges::find_if(
        classic::sideSteps, [&](Tile side) { return holdsTerrain(map, tile + side, WorldTerrain::Ocean); });
    return step != classic::sideSteps.end() ? std::optional(*step) : std::nullopt;
}

/// Off the middle, so that rivers side by side don't run in step.
QPointF riverBendAt(const Map& map, Tile position) {
    const std::uint64_t luck = scramble(map.size.indexOf(*map.tileAt(position)) + 1);
    return QPointF(position.x + 0.5, position.y + 0.5) +
           QPointF(static_cast<int>(luck % 5) - 2, static_cast<int>(luck / 5 % 5) - 2) / 12;
}

/// `river` starts at its mouth.
void addRiver(const Map& map, std::vector<RiverTile> river, std::vector<Reach>& reaches) {
    const std::optional<Tile> toSea = stepToSea(map, river.front().tile);
    river.front().step = toSea.value_or(Tile{});
    for (RiverTile& part : std::views::reverse(river)) {
        const QPointF from = riverBendAt(map, part.tile);
        const QPointF to =
            part.step != Tile{} ? riverBendAt(map, part.tile + part.step) : from + QPointF(0.25, 0.25);
        if (part.flow == 1) {
            // It rises at the far side of its first tile.
            const QPointF way = (to - from) / QLineF(from, to).length();
            reaches.push_back({from - 0.3 * way + 0.14 * QPointF(way.y(), -way.x()), from, 1});
        }
        if (part.step != Tile{} || river.size() == 1) {
            reaches.push_back({from, to, part.flow + 1});
        }
        river[part.downstream].flow += part.flow;
    }
}

} // namespace

LandGrid classicLand(const Map& map) {
    classic::PerTerrain<LandTile> tiles;
    for (const WorldTerrain terrain : classic::allTerrains) {
        const ClassicLook& look = classicLooks[terrain];
        tiles[terrain] = {mix(classicColor(map, terrain), qt(map.ground), look.grass).rgb(),
                          terrain == WorldTerrain::Ocean, look.cold, look.relief, look.cover};
    }
    const QRgb shelf = mix(classicColor(map, WorldTerrain::Ocean), 0x6FC8DCU, 0.42).rgb();
    LandGrid grid{map.size, map.shape, map.wraps};
    grid.tiles.reserve(map.size.area());
    for (const Layer::Cell cell : map.terrain().cells) {
        grid.tiles.push_back(tiles.values[cell]);
    }
    forEachTile(map.size, [&](Tile tile) {
        if (grid.tiles[map.size.indexOf(tile)].water) {
            return;
        }
        for (const Tile step : classic::sideSteps) {
            if (holdsTerrain(map, tile + step, WorldTerrain::Ocean)) {
                grid.tiles[map.size.indexOf(*map.tileAt(tile + step))].color = shelf;
            }
        }
    });
    for (const Marker& marker : map.markers) {
        grid.tiles[map.size.indexOf(marker.tile)].cleared |= marker.type == classic::cityMarker;
    }
    return grid;
}

Drainage classicDrainage(const Map& map) {
    Drainage drainage{.color = classicColor(map, WorldTerrain::River).rgb(), .width = 0.19, .meander = 0.14};
    if (map.size.area() == 1) {
        if (holdsTerrain(map, {}, WorldTerrain::River)) {
            drainage.meander = 0;
            drainage.reaches = {
                {{-1.5, 0.8}, {0.3, 0.3}, 8}, {{0.3, 0.3}, {0.7, 0.7}, 8}, {{0.7, 0.7}, {2.5, 0.2}, 8}};
        }
        return drainage;
    }
    BitPlane explored(map.size);
    BitPlane drained(map.size);
    const auto drain = [&](Tile source) {
        if (!holdsTerrain(map, source, WorldTerrain::River) || explored.test(source)) {
            return;
        }
        const std::vector<RiverTile> river = riverFrom(map, source, explored);
        const auto mouth = std::find_if(river.rbegin(), river.rend(), [&](const RiverTile& part) {
            return stepToSea(map, part.tile).has_value();
        });
        addRiver(map, riverFrom(map, (mouth != river.rend() ? *mouth : river.back()).tile, drained),
                 drainage.reaches);
    };
    // A river's mouth is the shore furthest from its spring. One that was painted has no spring.
    for (const Marker& marker : map.markers) {
        if (marker.type == classic::springMarker) {
            drain(marker.tile);
        }
    }
    forEachTile(map.size, drain);
    return drainage;
}

} // namespace lw::app
