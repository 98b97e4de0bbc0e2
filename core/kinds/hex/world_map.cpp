#include "core/kinds/hex/world_map.h"

#include "core/base/ids.h"
#include "core/kinds/hex/fairness.h"
#include "core/kinds/hex/stages.h"
#include "core/kinds/hex/warnings.h"
#include "core/kinds/hex/wonders.h"
#include "core/kinds/hex/yields.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

constexpr const char* scoreBefore = "score_before";
constexpr const char* scoreNormalised = "score_normalised";

template <class CellAt>
void addLayer(Map& map, Layer layer, CellAt cellAt) {
    layer.cells.resize(map.size.area());
    for (int tile = 0; tile < map.size.area(); ++tile) {
        layer.cells[tile] = static_cast<Layer::Cell>(cellAt(tile));
    }
    map.layers.push_back(std::move(layer));
}

void addClassLayers(Map& map, const World& world, const PlotClasses& classes) {
    const auto add = [&](const char* id, const char* name, const std::vector<TileClass>& own, auto member) {
        addLayer(map, {.id = id, .classes = own, .name = name},
                 [&](int tile) { return world.plots[tile].*member; });
    };
    add("terrain", "Terrain", classes.terrains, &Plot::terrain);
    add("elevation", "Elevation", classes.elevations, &Plot::elevation);
    add("feature", "Feature", classes.features, &Plot::feature);
    add("resource", "Resource", classes.resources, &Plot::resource);
    add("wonder", "Wonder", classes.wonders, &Plot::wonder);
}

void addRiverLayer(Map& map, const World& world) {
    const NumberStyle style{.color = world.rules.of(Trait::River).color, .yes = "Beside a river"};
    addLayer(map, {.id = "river", .name = "River", .numbers = style},
             [&](int tile) { return world.plots[tile].river ? 1 : Layer::none; });
}

void addNumberLayers(Map& map, const World& world) {
    const auto add = [&](const char* id, const std::string& name, const NumberStyle& style, auto cellAt) {
        addLayer(map, {.id = id, .name = name, .numbers = style}, cellAt);
    };
    const auto positive = [](int value) { return value > 0 ? value : Layer::none; };
    add("region", "Region", {.color = {0x1F7F86}, .labels = true},
        [&](int tile) { return positive(world.plots[tile].region + 1); });
    add("fertility", "Fertility", {{0x3F9A52}, {0, 1, 2, 3, 4, 5, 6, 7, 8}},
        [&](int tile) { return std::max(fertilityOf(world, tile), 0); });
    std::vector<Yield> yields(world.plots.size());
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        yields[tile] = yieldAt(world, tile);
    }
    for (const Output& output : groundOutputs) {
        add(output.id, output.name, {output.color, {0, 1, 2, 3}},
            [&](int tile) { return std::max(yields[tile].*output.amount, 0); });
    }
    add("quantity", "Strategic quantity", {{0x7A4BA8}},
        [&](int tile) { return positive(world.plots[tile].quantity); });
    addRiverLayer(map, world);
    for (std::size_t index = 0; index < spacingInfos.size(); ++index) {
        const SpacingInfo& info = spacingInfos[index];
        add(info.id, fmt::format("Spacing: {}", info.what),
            {.color = info.color, .yes = fmt::format("Closed to {}", info.what)},
            [&](int tile) { return world.isBlocked(tile, static_cast<Spacing>(index)) ? 1 : Layer::none; });
    }
}

Marker cityMarker(const World& world, const char* type, const char* noun, std::size_t index, int tile,
                  const std::vector<SavedWorld::City>* saved) {
    const bool named = saved != nullptr && index < saved->size() && !(*saved)[index].name.empty();
    return {.type = type,
            .id = std::to_string(index + 1),
            .tile = world.mesh.tileOf(tile),
            .label = named ? (*saved)[index].name : fmt::format("{} {}", noun, index + 1)};
}

std::vector<MarkerStat> startStats(const World& world, const Start& start, const StartFigures& figures) {
    const Prospects now = prospectsAt(world, start.tile);
    std::vector<MarkerStat> stats{{"score", "Score", now.score}};
    for (const Output& output : groundOutputs) {
        stats.push_back({output.id, output.name, now.yield.*output.amount});
    }
    stats.push_back({"resources", "Resources", now.resources});
    for (const StartFigure& figure : startFigureList) {
        if (findById(stats, figure.id) == nullptr && figure.value != &StartFigures::isolation) {
            stats.push_back({figure.id, figure.name, figures.*figure.value});
        }
    }
    stats.push_back({scoreBefore, "Score at first", start.before.score});
    if (world.stage >= Stage::Normalise) {
        stats.push_back({scoreNormalised, "Normalised", start.normalised.score});
    }
    const Nearness nearness = nearnessAt(world, start.tile);
    for (const auto& [id, name, distance] : {std::tuple{"to_rival", "To a rival", nearness.start},
                                             {"to_city_state", "To a city-state", nearness.cityState},
                                             {"to_wonder", "To a wonder", nearness.wonder}}) {
        if (distance) {
            stats.push_back({id, name, *distance});
        }
    }
    return stats;
}

void addMarkers(Map& map, const World& world, const SavedWorld* saved, const PlotClasses& classes) {
    for (std::size_t index = 0; index < world.starts.size(); ++index) {
        Marker marker = cityMarker(world, startMarker, "Start", index, world.starts[index].tile,
                                   saved != nullptr ? &saved->starts : nullptr);
        marker.badge = marker.id;
        map.markers.push_back(std::move(marker));
    }
    for (const int tile : world.wonders) {
        const TileClass& wonder = classes.wonders[world.plots[tile].wonder];
        map.markers.push_back(
            {.type = wonderMarker, .id = wonder.id, .tile = world.mesh.tileOf(tile), .label = wonder.name});
    }
    for (std::size_t index = 0; index < world.cityStates.size(); ++index) {
        map.markers.push_back(cityMarker(world, cityStateMarker, "City-state", index, world.cityStates[index],
                                         saved != nullptr ? &saved->cityStates : nullptr));
    }
    for (std::size_t index = 0; saved != nullptr && index < saved->cities.size(); ++index) {
        map.markers.push_back(
            cityMarker(world, scenarioCityMarker, "City", index, saved->cities[index].tile, &saved->cities));
    }
}

} // namespace

std::vector<TileClass> groundClasses(const Rules& rules) {
    std::vector<TileClass> classes = traitClasses(rules);
    classes.resize(static_cast<std::size_t>(Trait::River) + 1);
    return classes;
}

PlotClasses::PlotClasses(const Rules& rules, const SavedWorld* saved) {
    const std::vector<TileClass> traits = traitClasses(rules);
    const auto at = [&traits](Trait trait) { return traits.begin() + static_cast<int>(trait); };
    terrains.assign(at(Trait::Grass), at(Trait::Flat));
    elevations.assign(at(Trait::Flat), at(Trait::Forest));
    features.assign(at(Trait::Forest), at(Trait::River));
    for (const Resource& resource : rules.resources) {
        constexpr std::array groups{"Luxury", "Strategic", "Bonus"};
        resources.push_back({resource.id, resource.name, resource.color, '$', false,
                             groups[static_cast<std::size_t>(resource.kind)]});
    }
    for (const Wonder& wonder : rules.wonders) {
        wonders.push_back({wonder.id, wonder.name, wonder.color, '!'});
    }
    if (saved == nullptr) {
        return;
    }
    const ForeignNames& foreign = saved->foreign;
    for (const auto& [classes, names] : {std::pair{&terrains, &foreign.terrains},
                                         {&features, &foreign.features},
                                         {&resources, &foreign.resources},
                                         {&wonders, &foreign.wonders}}) {
        for (const std::string& name : *names) {
            const std::string shown = name.empty() ? "(unnamed)" : name;
            classes->push_back({shown, shown, {0xB58DB0}, '?', false, "Unknown"});
        }
    }
}

Map groundMap(const World& world, const SavedWorld* saved) {
    const HexGrid& grid = world.mesh.grid();
    Map map{.kind = kindId,
            .seed = world.seed,
            .generatorVersion = world.rules.generator.version,
            .size = grid.size,
            .shape = grid.shape,
            .ground = world.rules.of(Trait::Grass).color,
            .wraps = grid.wraps,
            .catchmentRings = cityRings};
    PlotClasses classes(world.rules, saved);
    if (saved == nullptr) {
        // A map lists only what its type can have, which keeps the tile ids of Plates' exports as they were.
        const auto keep = [&world](std::vector<TileClass>& own, int inPlay, std::int16_t Plot::*member) {
            own.resize(std::max(inPlay, std::ranges::max(world.plots, {}, member).*member + 1));
        };
        keep(classes.resources, world.rules.resourcesInPlay, &Plot::resource);
        keep(classes.wonders, world.rules.wondersInPlay, &Plot::wonder);
    }
    addClassLayers(map, world, classes);
    addRiverLayer(map, world);
    addMarkers(map, world, saved, classes);
    return map;
}

Map worldMap(const World& world, const SavedWorld* saved) {
    Map map = groundMap(world, saved);
    map.warnings = saved != nullptr ? warningsOf(world, *saved) : warningsOf(world);
    map.rivers = world.rivers;
    // The rivers have their place among the other numbers.
    map.layers.pop_back();
    addNumberLayers(map, world);
    StartSurveyor surveyor;
    const std::span<const StartFigures> figures = surveyor.measure(world);
    for (std::size_t index = 0; index < world.starts.size(); ++index) {
        map.markers[index].stats = startStats(world, world.starts[index], figures[index]);
    }
    return map;
}

void readMap(const Map& map, World& world) {
    const auto read = [&]<class Value>(const char* id, Value Plot::*member) {
        const Layer& layer = *findById(map.layers, id);
        for (int tile = 0; tile < world.mesh.area(); ++tile) {
            world.plots[tile].*member = static_cast<Value>(layer.cells[tile]);
        }
    };
    read("terrain", &Plot::terrain);
    read("elevation", &Plot::elevation);
    read("feature", &Plot::feature);
    read("resource", &Plot::resource);
    read("wonder", &Plot::wonder);
    const Layer& river = *findById(map.layers, "river");
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        world.plots[tile].river = river.cells[tile] != Layer::none;
    }
    world.rivers = map.rivers;
    for (const Marker& marker : map.markers) {
        const int tile = world.mesh.indexOf(marker.tile);
        if (marker.type == startMarker) {
            world.starts.push_back(
                {.tile = tile, .before = {.score = findById(marker.stats, scoreBefore)->value}});
            if (const MarkerStat* normalised = findById(marker.stats, scoreNormalised)) {
                world.starts.back().normalised.score = normalised->value;
                world.stage = Stage::Normalise;
            }
        } else if (marker.type == cityStateMarker) {
            world.cityStates.push_back(tile);
        } else if (marker.type == wonderMarker) {
            world.wonders.push_back(tile);
        }
    }
    findAreas(world);
    findTraits(world);
}

} // namespace lw::hexworld
