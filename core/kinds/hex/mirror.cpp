#include "core/kinds/hex/mirror.h"

namespace lw::hexworld {
namespace {

/// Calls `visit(int west, int east)` for each tile off the axes and its twin.
template <class Visit>
void forEachTwinPair(const HexMesh& mesh, Visit visit) {
    const auto [width, height] = mesh.grid().size;
    for (int y = 0; y < height; ++y) {
        for (int west = y * width, east = twinOf(mesh, west); west < east; ++west, --east) {
            visit(west, east);
        }
    }
}

/// Appends `twin(item)` for each item.
template <class Item, class Twin>
void addTwins(std::vector<Item>& items, Twin twin) {
    const std::size_t count = items.size();
    items.reserve(2 * count);
    for (std::size_t index = 0; index < count; ++index) {
        items.push_back(twin(items[index]));
    }
}

RiverEdge twinEdge(const HexMesh& mesh, const RiverEdge& edge) {
    const int tile = mesh.indexOf(edge.tile);
    if (edge.side == HexSide::East) {
        return {mesh.tileOf(twinOf(mesh, mesh.beside(tile, HexSide::East))), edge.side, edge.clockwise,
                edge.flow};
    }
    return {mesh.tileOf(twinOf(mesh, tile)),
            edge.side == HexSide::SouthEast ? HexSide::SouthWest : HexSide::SouthEast, !edge.clockwise,
            edge.flow};
}

void reflectLists(World& world) {
    const HexMesh& mesh = world.mesh;
    const auto regions = static_cast<int>(world.regions.size());
    const auto twinTile = [&mesh](int tile) { return twinOf(mesh, tile); };
    addTwins(world.shortfalls, [&](Shortfall shortfall) {
        using What = Shortfall::What;
        shortfall.owner += shortfall.what == What::Start || shortfall.what == What::StartCoast ? regions
                           : shortfall.what == What::CityStateLuxury
                               ? static_cast<int>(world.cityStates.size())
                               : static_cast<int>(world.starts.size());
        return shortfall;
    });
    addTwins(world.regions, [&](Region region) {
        region.box.west = mesh.grid().size.width - region.box.west - region.box.width;
        return region;
    });
    addTwins(world.starts, [&](Start start) {
        start.tile = twinTile(start.tile);
        start.region += regions;
        return start;
    });
    addTwins(world.wonders, twinTile);
    addTwins(world.cityStates, twinTile);
    addTwins(world.rivers, [&](const RiverEdge& edge) { return twinEdge(mesh, edge); });
}

} // namespace

int twinOf(const HexMesh& mesh, int tile) {
    const Tile place = mesh.tileOf(tile);
    const int width = mesh.grid().size.width;
    return mesh.indexOf(
        {(2 * width - 1 - place.x - (mesh.grid().isShifted(place.y) ? 1 : 0)) % width, place.y});
}

bool isEastern(const HexMesh& mesh, int tile) {
    return twinOf(mesh, tile) < tile;
}

void clearEast(World& world) {
    forEachTwinPair(world.mesh, [&world](int /*west*/, int east) { world.plots[east] = {}; });
}

void reflectWest(World& world) {
    const auto regions = static_cast<std::int16_t>(world.regions.size());
    forEachTwinPair(world.mesh, [&](int west, int east) {
        Plot& plot = world.plots[east] = world.plots[west];
        plot.region =
            static_cast<std::int16_t>(plot.region == Plot::none ? Plot::none : plot.region + regions);
        world.traits[east] = world.traits[west];
        world.blocked[east] = world.blocked[west];
        for (std::vector<int>* field :
             {&world.height, &world.stepsFromWater, &world.warmth, &world.moisture}) {
            (*field)[east] = (*field)[west];
        }
    });
    reflectLists(world);
    world.westOnly = false;
    findAreas(world);
}

} // namespace lw::hexworld
