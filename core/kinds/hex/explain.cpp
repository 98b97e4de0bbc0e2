#include "core/kinds/hex/explain.h"

#include "core/base/text.h"
#include "core/kinds/hex/stages.h"
#include "core/kinds/hex/world_map.h"
#include "core/kinds/hex/yields.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

/// Such as "Plains, hill, forest, beside a river, Deer".
std::string plotText(const Plot& plot, const PlotClasses& classes) {
    std::vector<std::string> parts{classes.terrains[static_cast<std::size_t>(plot.terrain)].name};
    if (plot.elevation != Elevation::Flat) {
        parts.push_back(classes.elevations[static_cast<std::size_t>(plot.elevation)].name);
    }
    if (plot.feature != Feature::None) {
        parts.push_back(classes.features[static_cast<std::size_t>(plot.feature)].name);
    }
    if (plot.river) {
        parts.emplace_back("River");
    }
    if (plot.resource != Plot::none) {
        parts.push_back(classes.resources[plot.resource].name +
                        (plot.quantity > 0 ? fmt::format(" ×{}", plot.quantity) : ""));
    }
    if (plot.wonder != Plot::none) {
        parts.push_back(classes.wonders[plot.wonder].name);
    }
    return join(parts, ", ");
}

/// What a stage did to the tile; empty if nothing.
std::string changeText(const World& world, int tile, Plot before, const PlotClasses& classes) {
    const Plot& now = world.plots[tile];
    before.region = now.region;
    if (world.stage == Stage::Land) {
        return now.isWater() ? plotText(now, classes)
                             : fmt::format("{}, {} from water",
                                           classes.elevations[static_cast<std::size_t>(now.elevation)].name,
                                           counted(world.stepsFromWater[tile], "tile"));
    }
    if (world.stage == Stage::Terrain && !now.isWater()) {
        return fmt::format("{}, from warmth {} and moisture {}",
                           classes.terrains[static_cast<std::size_t>(now.terrain)].name, world.warmth[tile],
                           world.moisture[tile]);
    }
    return now == before ? "" : "Became " + plotText(now, classes);
}

void explainPlace(const World& world, int tile, std::vector<TileStep>& out) {
    const Plot& plot = world.plots[tile];
    if (const auto start = std::ranges::find(world.starts, tile, &Start::tile); start != world.starts.end()) {
        out.push_back({"Here", fmt::format("Start {}, which scored {} when chosen",
                                           start - world.starts.begin() + 1, start->before.score)});
    } else if (const auto city = std::ranges::find(world.cityStates, tile); city != world.cityStates.end()) {
        out.push_back({"Here", fmt::format("City-state {}", city - world.cityStates.begin() + 1)});
    } else if (const Wonder* wonder = world.rules.wonderOn(plot);
               wonder != nullptr && !wonder->effect.empty()) {
        out.push_back({"Here", wonder->effect});
    }
    const Prospects prospects = prospectsAt(world, tile);
    out.push_back({"3 rings", fmt::format("{}; {}; score {}", yieldText(prospects.yield),
                                          counted(prospects.resources, "resource"), prospects.score)});
    std::string fertility = fmt::format("The tile's fertility is {}", fertilityOf(world, tile));
    if (plot.region != Plot::none) {
        constexpr std::array types{"tundra", "jungle", "forest", "desert", "hills",
                                   "plains", "grass",  "mixed",  "no type"};
        const Region& region = world.regions[plot.region];
        fertility =
            fmt::format("{} ({}{}): fertility {} on {}. {}", plot.region + 1,
                        types[static_cast<std::size_t>(region.type)],
                        region.luxury != Plot::none ? ", " + world.rules.resources[region.luxury].name : "",
                        region.fertility, counted(region.tiles, "tile"), fertility);
    }
    out.push_back({"Region", fertility});
    std::vector<std::string> closed;
    for (std::size_t index = 0; index < spacingInfos.size(); ++index) {
        if (world.isBlocked(tile, static_cast<Spacing>(index))) {
            closed.emplace_back(spacingInfos[index].what);
        }
    }
    if (!closed.empty()) {
        out.push_back({"Spacing", "Closed to " + listInWords(closed)});
    }
}

} // namespace

std::vector<TileStep> explainTile(const WorldMaker& maker, Seed seed, Stage last, Tile tile) {
    const PlotClasses classes(maker.rules(), maker.saved());
    World world = maker.made(seed, Stage::Land);
    const int index = world.mesh.indexOf(tile);
    std::vector<TileStep> history;
    for (int stage = 0; stage <= static_cast<int>(last); ++stage) {
        const Plot before = world.plots[index];
        maker.advance(world, static_cast<Stage>(stage));
        if (std::string text = maker.saved() == nullptr ? changeText(world, index, before, classes) : "";
            !text.empty()) {
            history.push_back({stageInfos()[stage].name, std::move(text)});
        }
    }
    std::vector<TileStep> out{{"Tile", plotText(world.plots[index], classes), true},
                              {"Yield", yieldText(yieldAt(world, index)), true}};
    if (const SavedWorld* saved = maker.saved()) {
        for (const auto* cities : {&saved->starts, &saved->cityStates, &saved->cities}) {
            if (const auto city = std::ranges::find(*cities, index, &SavedWorld::City::tile);
                city != cities->end() && !city->name.empty()) {
                out.push_back({"Here", city->name});
            }
        }
    }
    explainPlace(world, index, out);
    out.insert(out.end(), history.begin(), history.end());
    return out;
}

} // namespace lw::hexworld
