#include "core/kinds/classic/world_map.h"

#include "core/base/ids.h"
#include "core/kinds/classic/city_spots.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

constexpr std::size_t listedSpots = 10;
constexpr const char* landValueLayer = "land_value";

template <class CellAt>
Layer filledLayer(Layer layer, GridSize size, CellAt cellAt) {
    layer.cells.resize(size.area());
    forEachTile(size,
                [&](Tile tile) { layer.cells[size.indexOf(tile)] = static_cast<Layer::Cell>(cellAt(tile)); });
    return layer;
}

void addDetailLayers(Map& map, const Rules& rules, const World& world) {
    Layer special{.id = specialLayer, .name = "Special"};
    for (const TerrainRules& own : rules.terrains.values) {
        special.classes.push_back({lowerAscii(own.special.name), own.special.name, {0xF4E04D}, '$'});
    }
    const auto code = [&world](Tile tile) { return static_cast<int>(world.at(tile)); };
    map.layers.push_back(filledLayer(
        special, world.size, [&](Tile tile) { return world.hasSpecial(tile) ? code(tile) : Layer::none; }));
    map.layers.push_back(
        filledLayer({.id = shieldLayer, .classes = {{"shield", "Shield", {0x3B66B8}, '+'}}, .name = "Shield"},
                    world.size, [&](Tile tile) { return world.hasShield(tile) ? 0 : Layer::none; }));
}

/// The number for each of the 24 records.
template <class NumberOf>
std::vector<Layer::Cell> scaleOf(const Harvest& harvest, NumberOf numberOf) {
    std::vector<Layer::Cell> scale;
    scale.reserve(2 * terrainCount);
    for (const Terrain terrain : allTerrains) {
        for (const bool special : {false, true}) {
            scale.push_back(static_cast<Layer::Cell>(numberOf(harvest.stateOf(terrain, special))));
        }
    }
    return scale;
}

void addNumberLayers(Map& map, const Harvest& harvest, const World& world) {
    const Rules& rules = harvest.rules();
    const auto add = [&](const char* id, const char* name, const NumberStyle& style, auto cellAt) {
        map.layers.push_back(filledLayer({.id = id, .name = name, .numbers = style}, world.size, cellAt));
    };
    std::vector<Yield> yields;
    yields.reserve(world.size.area());
    forEachTile(world.size, [&](Tile tile) { yields.push_back(harvest.at(world, tile)); });
    for (const Output& output : outputs) {
        add(output.id, output.name,
            {output.color,
             scaleOf(harvest, [&](const TileState& tile) { return yieldOf(rules, tile).*output.amount; })},
            [&](Tile tile) { return yields[world.size.indexOf(tile)].*output.amount; });
    }
    const auto recordOf = [&](const TileState& tile) {
        return rules.terrains[tile.terrain].record(tile.special);
    };
    const auto record = [&](Tile tile) -> const Record& {
        return rules.terrains[world.at(tile)].record(world.hasSpecial(tile));
    };
    add("move", "Move cost",
        {{0xA2552B}, scaleOf(harvest, [&](const TileState& tile) { return recordOf(tile).move; })},
        [&](Tile tile) { return record(tile).move; });
    add("defence", "Defence",
        {{0x7A4BA8}, scaleOf(harvest, [&](const TileState& tile) { return recordOf(tile).defence; }), 2, "×"},
        [&](Tile tile) { return record(tile).defence; });
    add(landValueLayer, "Land value", {{0xC2353F}, {0, 8, 9, 10, 11, 12, 13, 14, 15}}, [&](Tile tile) {
        return world.isScored() ? world.landValues[world.size.indexOf(tile)] : Layer::none;
    });
    add("region", "Region", {{0x1F7F86}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
        [&](Tile tile) {
            return world.isScored() ? world.regions[world.regionOf[world.size.indexOf(tile)]].rank
                                    : Layer::none;
        });
}

void addHutsAndCities(Map& map, const World& world) {
    forEachTile(world.size, [&](Tile tile) {
        if (world.hasHut(tile)) {
            map.markers.push_back({.type = hutMarker, .tile = tile});
        }
    });
    for (const Tile spring : world.springs) {
        map.markers.push_back({.type = springMarker, .tile = spring});
    }
    for (const Tile city : world.cities) {
        map.markers.push_back({.type = cityMarker, .tile = city});
    }
}

Map terrainMap(const Rules& rules, const World& world) {
    Map map{.kind = kindId,
            .seed = world.seed,
            .generatorVersion = rules.generator.version,
            .size = world.size,
            .ground = rules.terrains[Terrain::Grassland].color,
            .wraps = true,
            .catchment = {cityRadius.begin(), cityRadius.end()}};
    map.layers.push_back(filledLayer({.id = "terrain", .classes = terrainClasses(rules), .name = "Terrain"},
                                     world.size, [&world](Tile tile) { return world.at(tile); }));
    return map;
}

void addScoredPlaces(Map& map, const Harvest& harvest, const World& world) {
    const auto addPlaces = [&](const std::vector<Tile>& tiles, const char* type, const char* name,
                               bool badged) {
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const Yield yield = harvest.around(world, tiles[i]);
            Marker marker{.type = type,
                          .id = std::to_string(i + 1),
                          .tile = tiles[i],
                          .label = fmt::format("{} {}", name, i + 1)};
            marker.badge = badged ? marker.id : "";
            marker.stats.push_back({"score", "Score", spotScore(world, tiles[i])});
            for (const Output& output : outputs) {
                marker.stats.push_back({output.id, output.name, yield.*output.amount});
            }
            map.markers.push_back(std::move(marker));
        }
    };
    if (world.isScored()) {
        addPlaces(bestSpots(world, listedSpots), "best_site", "City site", false);
    }
    addPlaces(world.starts, startMarker, "Start", true);
}

} // namespace

std::vector<TileClass> terrainClasses(const Rules& rules) {
    constexpr std::string_view symbols = ":.\"fn^-*sj~=";
    std::vector<TileClass> classes;
    classes.reserve(terrainCount);
    for (std::size_t i = 0; i < terrainCount; ++i) {
        const TerrainRules& own = rules.terrains.values[i];
        classes.push_back(
            {terrainIds[i], own.plain.name, own.color, symbols[i], allTerrains[i] == Terrain::Ocean});
    }
    return classes;
}

Map groundMap(const Rules& rules, const World& world) {
    Map map = terrainMap(rules, world);
    for (const Tile start : world.starts) {
        map.markers.push_back({.type = startMarker, .tile = start});
    }
    addHutsAndCities(map, world);
    return map;
}

Map worldMap(const Harvest& harvest, const World& world) {
    const Rules& rules = harvest.rules();
    Map map = terrainMap(rules, world);
    addDetailLayers(map, rules, world);
    addNumberLayers(map, harvest, world);
    addScoredPlaces(map, harvest, world);
    addHutsAndCities(map, world);
    if (world.stage == Stage::Starts && std::ssize(world.starts) < rules.generator.players) {
        map.warnings.push_back(fmt::format("Only {} of {} players found a start in {} each.",
                                           world.starts.size(), rules.generator.players,
                                           counted(rules.generator.startAttempts, "attempt")));
    }
    return map;
}

World worldOf(const Rules& rules, const Map& map) {
    World world(map.size);
    world.seed = map.seed;
    std::ranges::transform(map.terrain().cells, world.terrain.begin(),
                           [](Layer::Cell cell) { return allTerrains[cell]; });
    for (const Marker& marker : map.markers) {
        for (const auto& [type, tiles] : {std::pair{startMarker, &world.starts},
                                          {cityMarker, &world.cities},
                                          {springMarker, &world.springs}}) {
            if (marker.type == type) {
                tiles->push_back(marker.tile);
            }
        }
    }
    if (findById(map.layers, landValueLayer)->cells.front() != Layer::none) {
        world.stage = Stage::Starts;
        findRegions(world);
        scoreSpots(rules, world);
    }
    return world;
}

} // namespace lw::classic
