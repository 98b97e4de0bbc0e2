#include "core/kinds/hex/editing/painting.h"

#include "core/base/ids.h"
#include "core/kinds/hex/editing/breaches.h"
#include "core/kinds/hex/editing/world_state.h"
#include "core/kinds/hex/world_map.h"

namespace lw::hexworld {
namespace {

constexpr const char* riverGroup = "river";

const std::string& wordOf(Trait trait) {
    return traitIds[static_cast<std::size_t>(trait)];
}

bool isWaterWord(const std::string& terrain) {
    return terrain == wordOf(Trait::Ocean) || terrain == wordOf(Trait::Coast) ||
           terrain == wordOf(Trait::Lake);
}

/// What is off the map is neither land nor water.
bool isWaterAt(const WorldState& state, Tile position) {
    const auto tile = gridOf(state).tileAt(position);
    return tile && isWaterWord(state.at(terrainLayer, *tile));
}

bool isLandAt(const WorldState& state, Tile position) {
    return gridOf(state).tileAt(position) && !isWaterAt(state, position);
}

/// Calls `visit(const char* layer, Tile owner)` for each of the tile's six edges.
template <class Visit>
void forEachRiverSlot(const WorldState& state, Tile tile, Visit visit) {
    for (std::size_t side = 0; side < riverLayers.size(); ++side) {
        visit(riverLayers[side].id, tile);
        if (const auto other = gridOf(state).neighbour(tile, opposite(hexSides[side]))) {
            visit(riverLayers[side].id, *other);
        }
    }
}

void dryRivers(WorldState& state, Tile tile) {
    forEachRiverSlot(state, tile, [&](const char* layer, Tile owner) { state.set(layer, owner, ""); });
}

bool touchesLand(const WorldState& state, Tile tile) {
    return std::ranges::any_of(hexSides,
                               [&](HexSide side) { return isLandAt(state, gridOf(state).step(tile, side)); });
}

/// Around the tiles: ocean beside land becomes coast, small waters lakes, and lakes that are no longer small
/// sea.
void settleWaters(const Rules& rules, WorldState& state, const std::vector<Tile>& tiles) {
    const HexMesh mesh(gridOf(state));
    World world(rules, mesh);
    const WordLayer& terrain = state.layer(terrainLayer);
    std::vector<bool> waterWords(terrain.words().size());
    std::transform(terrain.words().begin(), terrain.words().end(), waterWords.begin(), isWaterWord);
    for (int tile = 0; tile < mesh.area(); ++tile) {
        world.plots[tile].terrain = waterWords[terrain.codeAt(tile)] ? Terrain::Ocean : Terrain::Grass;
    }
    findAreas(world);
    std::vector<bool> nearby(mesh.area());
    std::vector<bool> touched(world.areas.size());
    for (const Tile tile : tiles) {
        mesh.forEachWithin(mesh.indexOf(tile), 1, [&](int other) {
            nearby[other] = true;
            touched[world.areaOf[other]] = true;
        });
    }
    for (int tile = 0; tile < mesh.area(); ++tile) {
        const Area& area = world.areas[world.areaOf[tile]];
        if (!area.water || !touched[world.areaOf[tile]]) {
            continue;
        }
        if (area.tiles <= rules.generator.largestLake) {
            state.set(terrainLayer, mesh.tileOf(tile), wordOf(Trait::Lake));
        } else if (terrain.at(tile) == wordOf(Trait::Lake) ||
                   (nearby[tile] && touchesLand(state, mesh.tileOf(tile)))) {
            state.set(terrainLayer, mesh.tileOf(tile), wordOf(Trait::Coast));
        }
    }
}

void paintTerrain(const Rules& rules, WorldState& state, const std::string& terrain,
                  const std::vector<Tile>& tiles) {
    for (const Tile tile : tiles) {
        if (isWaterAt(state, tile) != isWaterWord(terrain)) {
            state.set(elevationLayer, tile, wordOf(Trait::Flat));
            for (const char* layer : {resourceLayer, quantityLayer, cityLayer}) {
                state.set(layer, tile, "");
            }
            dryRivers(state, tile);
        }
        // Desert painted over a forest is meant to show.
        if (state.at(terrainLayer, tile) != terrain &&
            !featureGrowsOn(state.at(featureLayer, tile), terrain)) {
            state.set(featureLayer, tile, "");
        }
        state.set(terrainLayer, tile, terrain);
    }
    settleWaters(rules, state, tiles);
}

/// It flows the way that it was drawn, unless it was drawn from its mouth.
void drawRiver(WorldState& state, const std::vector<HexCorner>& corners) {
    const HexGrid grid = gridOf(state);
    std::vector<HexEdge> edges = edgesThrough(grid, corners);
    std::erase_if(edges, [&](const HexEdge& edge) {
        return !isLandAt(state, edge.position) || !isLandAt(state, grid.step(edge.position, edge.side));
    });
    if (edges.empty()) {
        return;
    }
    const auto isMouth = [&](HexCorner corner) {
        return std::ranges::any_of(positionsAround(grid, corner),
                                   [&](Tile each) { return isWaterAt(state, each); });
    };
    const auto joinsRiver = [&](HexCorner corner) {
        for (const Tile position : positionsAround(grid, corner)) {
            for (std::size_t side = 0; side < riverLayers.size() && grid.tileAt(position); ++side) {
                const std::string& flow = state.at(riverLayers[side].id, *grid.tileAt(position));
                if (!flow.empty() &&
                    endsOf(grid, {position, hexSides[side], flow == riverLayers[side].clockwise}).first ==
                        corner) {
                    return true;
                }
            }
        }
        return false;
    };
    const HexCorner first = endsOf(grid, edges.front()).first;
    const HexCorner last = endsOf(grid, edges.back()).second;
    const bool upstream = (isMouth(first) || joinsRiver(first)) && !isMouth(last) && !joinsRiver(last);
    for (HexEdge& edge : edges) {
        edge.clockwise = edge.clockwise != upstream;
        setRiver(state, edge);
    }
}

/// Whether the swatch belongs on water, on land, or on either.
std::optional<bool> wantsWater(const Rules& rules, const PaintChoice& choice) {
    if (choice.swatch.empty()) {
        return std::nullopt;
    }
    if (choice.group == featureLayer) {
        return featureGrowsOn(choice.swatch, wordOf(Trait::Coast));
    }
    return choice.group == resourceLayer && findById(rules.resources, choice.swatch) != nullptr
               ? std::nullopt
               : std::optional(false);
}

void paintCover(const Rules& rules, WorldState& state, const PaintChoice& choice, std::vector<Tile> tiles,
                bool single) {
    if (const auto water = wantsWater(rules, choice); water && (!single || choice.group == elevationLayer)) {
        std::erase_if(tiles, [&](Tile tile) {
            return isWaterAt(state, tile) != *water ||
                   (choice.group == featureLayer &&
                    state.at(elevationLayer, tile) == wordOf(Trait::Mountain));
        });
    }
    for (const Tile tile : tiles) {
        state.set(choice.group, tile, choice.swatch);
        if (choice.group == resourceLayer) {
            state.set(quantityLayer, tile, choice.amount > 0 ? std::to_string(choice.amount) : "");
        } else if (choice.swatch == wordOf(Trait::Mountain)) {
            for (const char* layer : {featureLayer, resourceLayer, quantityLayer}) {
                state.set(layer, tile, "");
            }
        }
    }
}

} // namespace

std::vector<SwatchGroup> hexPalette(const Rules& rules) {
    const PlotClasses classes(rules, nullptr);
    const Color nothing{0xC9CDD2};
    std::vector<SwatchGroup> groups{
        {terrainLayer, "Terrain"},
        {elevationLayer, "Height"},
        {featureLayer, "Feature", {{"", "None", nothing}}},
        {riverGroup,
         "River",
         {{riverGroup, "River", rules.of(Trait::River).color, 0, true}, {"", "None", nothing}},
         0},
        {resourceLayer, "Resource", {{"", "None", nothing}}, 0}};
    for (const auto& [group, own] : {std::pair{&groups[0], &classes.terrains},
                                     {&groups[1], &classes.elevations},
                                     {&groups[2], &classes.features}}) {
        for (const TileClass& each : *own) {
            group->swatches.push_back({each.id, each.name, each.color});
        }
    }
    for (std::size_t index = 0; index < rules.resources.size(); ++index) {
        const Resource& resource = rules.resources[index];
        groups.back().swatches.push_back(
            {resource.id, resource.name, resource.color,
             resource.kind == ResourceKind::Strategic ? std::max(resource.major, 1) : 0, false,
             classes.resources[index].group});
    }
    return groups;
}

void paintHexes(const Rules& rules, WorldState& state, const PaintChoice& choice, const Stroke& stroke) {
    std::vector<Tile> tiles = stroke.tiles;
    if (choice.group == riverGroup) {
        if (choice.swatch.empty()) {
            std::ranges::for_each(tiles, [&](Tile tile) { dryRivers(state, tile); });
        } else {
            drawRiver(state, stroke.corners);
        }
        return;
    }
    std::erase_if(tiles, [&](Tile tile) { return !state.at(wonderLayer, tile).empty(); });
    if (choice.group == terrainLayer) {
        paintTerrain(rules, state, choice.swatch, tiles);
    } else {
        paintCover(rules, state, choice, std::move(tiles), stroke.tiles.size() == 1);
    }
}

void restoreHexes(const Rules& rules, EditedWorld& world, const std::vector<Tile>& tiles) {
    std::vector<Tile> changed;
    for (const Tile tile : tiles) {
        const auto restore = [&](const char* layer, Tile owner) {
            world.now.set(layer, owner, world.original.at(layer, owner));
        };
        forEachRiverSlot(world.now, tile, restore);
        if (!world.original.at(wonderLayer, tile).empty()) {
            continue;
        }
        if (world.now.at(terrainLayer, tile) != world.original.at(terrainLayer, tile)) {
            changed.push_back(tile);
        }
        for (const char* layer :
             {terrainLayer, elevationLayer, featureLayer, resourceLayer, quantityLayer, cityLayer}) {
            restore(layer, tile);
        }
    }
    // The shores that the paint made go with it.
    const HexGrid grid = gridOf(world.now);
    for (const Tile tile : changed) {
        grid.forEachWithin(tile, 1, [&](Tile other) {
            if (isWaterAt(world.now, other) && isWaterAt(world.original, other)) {
                world.now.set(terrainLayer, other, world.original.at(terrainLayer, other));
            }
        });
    }
    settleWaters(rules, world.now, changed);
}

} // namespace lw::hexworld
