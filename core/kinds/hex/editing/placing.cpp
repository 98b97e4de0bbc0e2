#include "core/kinds/hex/editing/placing.h"

#include "core/base/ids.h"
#include "core/kinds/hex/editing/world_state.h"
#include "core/kinds/hex/stages.h"
#include "core/kinds/hex/wonders.h"
#include "core/kinds/hex/world_map.h"

#include <limits>

namespace lw::hexworld {
namespace {

constexpr const char* startsPlacement = "starts";
constexpr const char* wondersPlacement = "wonders";
constexpr const char* cityStatesPlacement = "city_states";
constexpr const char* resourcesPlacement = "resources";

const Wonder* wonderCalled(const Rules& rules, const std::string& word) {
    const auto found = std::ranges::find_if(rules.wonders, [&](const Wonder& wonder) {
        return wonder.id == word || lowerAscii(wonder.fileId) == lowerAscii(word);
    });
    return found != rules.wonders.end() ? &*found : nullptr;
}

std::string commonestTerrainAround(const WorldState& state, Tile tile) {
    std::vector<std::string> around{state.at(terrainLayer, tile)};
    gridOf(state).forEachWithin(tile, 1, [&](Tile other) {
        if (other != tile) {
            around.push_back(state.at(terrainLayer, other));
        }
    });
    return std::ranges::max(around, {},
                            [&](const std::string& word) { return std::ranges::count(around, word); });
}

/// The stages give each start the luxury of a region, so one that stands in none takes the nearest.
int regionNearest(const World& world, int tile) {
    std::pair nearest{std::numeric_limits<int>::max(), 0};
    for (int other = 0; other < world.mesh.area(); ++other) {
        if (world.plots[other].region != Plot::none) {
            nearest = std::min(nearest, {world.mesh.distance(tile, other), world.plots[other].region});
        }
    }
    return nearest.second;
}

void replacePlaces(WorldState& state, const char* type, const HexMesh& mesh, const std::vector<int>& tiles) {
    std::erase_if(state.places, [&](const Place& place) { return place.type == type; });
    for (const int tile : tiles) {
        if (std::ranges::count(state.places, mesh.tileOf(tile), &Place::tile) == 0) {
            state.places.push_back({type, mesh.tileOf(tile)});
        }
    }
}

void placeStartsAgain(World& world, const SavedWorld& saved, WorldState& state) {
    const Settings& settings = world.rules.generator;
    std::vector<Keepout> keepouts;
    keepouts.reserve(saved.cityStates.size() + saved.wonders.size());
    for (const SavedWorld::City& cityState : saved.cityStates) {
        keepouts.push_back({cityState.tile, settings.startToCityState});
    }
    for (const int tile : saved.wonders) {
        keepouts.push_back({tile, settings.startToWonder + 1});
    }
    chooseStarts(world, keepouts);
    std::vector<int> tiles(world.starts.size());
    std::ranges::transform(world.starts, tiles.begin(), &Start::tile);
    replacePlaces(state, startMarker, world.mesh, tiles);
}

/// With the hills and grass that the stages give to poor cities.
void placeResourcesAgain(World& world, WorldState& state) {
    const std::vector<Plot> before = world.plots;
    normaliseStarts(world);
    assignLuxuries(world);
    placeResources(world);
    normaliseCityStates(world);
    for (int index = 0; index < world.mesh.area(); ++index) {
        const Plot& plot = world.plots[index];
        const Tile tile = world.mesh.tileOf(index);
        const Resource* resource = world.rules.resourceOn(plot);
        state.set(resourceLayer, tile, resource != nullptr ? resource->id : "");
        state.set(quantityLayer, tile, plot.quantity > 0 ? std::to_string(plot.quantity) : "");
        const auto follow = [&]<class Value>(const char* layer, Value Plot::*member, bool none) {
            if (plot.*member != before[index].*member) {
                state.set(layer, tile, none ? "" : traitIds[static_cast<std::size_t>(traitOf(plot.*member))]);
            }
        };
        follow(terrainLayer, &Plot::terrain, false);
        follow(elevationLayer, &Plot::elevation, false);
        follow(featureLayer, &Plot::feature, plot.feature == Feature::None);
    }
}

} // namespace

bool putWonder(const Rules& rules, EditedWorld& world, const std::string& id, Tile tile) {
    const Wonder* wonder = wonderCalled(rules, id);
    const std::optional<Tile> second = wonder != nullptr && wonder->secondTile
                                           ? gridOf(world.now).neighbour(tile, *wonder->secondTile)
                                           : tile;
    if (!second || !world.now.at(wonderLayer, tile).empty() || !world.now.at(wonderLayer, *second).empty()) {
        return false;
    }
    for (const Tile covered : {tile, *second}) {
        world.now.set(wonderLayer, covered, id);
        for (const char* layer : {terrainLayer, elevationLayer, featureLayer}) {
            if (world.original.at(wonderLayer, covered) == id) {
                world.now.set(layer, covered, world.original.at(layer, covered));
            }
        }
    }
    return true;
}

void liftWonder(const Rules& rules, EditedWorld& world, Tile tile) {
    const std::string id = world.now.at(wonderLayer, tile);
    const Wonder* wonder = wonderCalled(rules, id);
    gridOf(world.now).forEachWithin(tile, wonder != nullptr && wonder->secondTile ? 1 : 0, [&](Tile covered) {
        if (world.now.at(wonderLayer, covered) != id) {
            return;
        }
        world.now.set(wonderLayer, covered, "");
        if (world.original.at(wonderLayer, covered) == id) {
            world.now.set(terrainLayer, covered, commonestTerrainAround(world.now, covered));
            world.now.set(elevationLayer, covered, traitIds[static_cast<std::size_t>(Trait::Flat)]);
        }
    });
}

std::vector<Placement> hexPlacements(const Rules& rules) {
    const auto& extent = rules.generator.extent;
    return {{startsPlacement, "Starts", startMarker, playerRange, extent.players},
            {wondersPlacement, "Wonders", wonderMarker, wonderCountRange, extent.wonders},
            {cityStatesPlacement, "City-states", cityStateMarker, cityStateRange, extent.cityStates},
            {resourcesPlacement, "Resources"}};
}

void placeOnHexes(const Rules& rules, EditedWorld& world, std::string_view placement, int count, Seed seed) {
    if (placement == wondersPlacement) {
        forEachTile(world.now.size, [&](Tile tile) {
            if (!world.now.at(wonderLayer, tile).empty()) {
                liftWonder(rules, world, tile);
            }
        });
    }
    SavedWorld saved = shownWorldOf(rules, world);
    for (Plot& plot : saved.plots) {
        if (placement == resourcesPlacement) {
            plot.resource = Plot::none;
            plot.quantity = 0;
        }
    }
    Rules asked = rules;
    auto& extent = asked.generator.extent;
    extent.players = placement == startsPlacement ? count : saved.players;
    extent.wonders = count;
    extent.cityStates = placement == cityStatesPlacement ? count : static_cast<int>(saved.cityStates.size());
    const HexMesh mesh(saved.grid);
    World made(asked, mesh);
    made.reset(seed);
    layGround(made, saved);
    divideRegions(made, extent.players);
    if (placement == startsPlacement) {
        return placeStartsAgain(made, saved, world.now);
    }
    for (const SavedWorld::City& start : saved.starts) {
        addStart(made, start.tile, regionNearest(made, start.tile));
    }
    std::ranges::for_each(saved.wonders, [&](int tile) { addWonder(made, tile); });
    if (placement == cityStatesPlacement) {
        placeCityStates(made);
        return replacePlaces(world.now, cityStateMarker, mesh, made.cityStates);
    }
    for (const SavedWorld::City& cityState : saved.cityStates) {
        addCityState(made, cityState.tile);
    }
    if (placement == resourcesPlacement) {
        return placeResourcesAgain(made, world.now);
    }
    // The shared rule keeps wonders from starts, and so from the city-states that are there before them.
    for (const int tile : made.cityStates) {
        made.traits[tile].bits |= setOf(Trait::NearStart).bits;
    }
    placeWonders(made);
    for (const int tile : made.wonders) {
        putWonder(rules, world, rules.wonderOn(made.plots[tile])->id, mesh.tileOf(tile));
    }
}

} // namespace lw::hexworld
