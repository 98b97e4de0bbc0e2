#include "core/kinds/classic/explain.h"

#include "core/base/text.h"
#include "core/kinds/classic/city_spots.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

using TileSteps = std::vector<TileStep>;

/// "+1 food, −1 trade".
std::string gainText(Yield gain) {
    std::vector<std::string> parts;
    for (const Output& output : outputs) {
        if (const int amount = gain.*output.amount; amount != 0) {
            const bool oneShield = output.amount == &Yield::shields && std::abs(amount) == 1;
            parts.push_back(fmt::format("{}{} {}", amount > 0 ? "+" : "−", std::abs(amount),
                                        oneShield ? "shield" : output.id));
        }
    }
    return join(parts, ", ");
}

void explainYield(const Harvest& harvest, const World& world, Tile tile, TileSteps& out) {
    std::vector<YieldStep> steps;
    const Yield yield = yieldOf(harvest.rules(), harvest.stateAt(world, tile), &steps);
    for (std::size_t i = 0; steps.size() > 1 && i < steps.size(); ++i) {
        const std::string effect =
            i == 0 ? yieldText(steps[i].yield) : gainText(steps[i].yield - steps[i - 1].yield);
        out.push_back({"Yield", steps[i].cause + (effect.empty() ? "" : ": " + effect)});
    }
    out.push_back({"Yield", (steps.size() > 1 ? "= " : "") + yieldText(yield), true});
}

void explainCity(const Harvest& harvest, const World& world, Tile tile, TileSteps& out) {
    int tiles = 0;
    world.forEachCityTile(tile, [&tiles](Tile /*worked*/) { ++tiles; });
    out.push_back({fmt::format("{} tiles", tiles), yieldText(harvest.around(world, tile)), true});
    if (const Yield gain = harvest.foundingGain(world, tile);
        gain != Yield() && world.at(tile) != Terrain::Ocean) {
        out.push_back({out.back().stage, "Founding a city: " + gainText(gain)});
    }
}

void explainValue(const World& world, Tile tile, TileSteps& out) {
    const std::size_t index = world.size.indexOf(tile);
    const int score = spotScore(world, tile);
    out.push_back({"Land value", world.landValues[index] > 0
                                     ? fmt::format("{}, from a site score of {}; the tile weighs {}",
                                                   landValueOf(score), score, world.weights[index])
                                     : fmt::format("None: the game scores no site here; the tile weighs {}",
                                                   world.weights[index])});
    if (const Region& region = world.regions[world.regionOf[index]]; !isPolar(tile, world.size)) {
        out.push_back({"Region", fmt::format("{} {}, of {}", region.land ? "Land mass" : "Sea", region.rank,
                                             counted(region.tiles, "tile"))});
    }
}

void explainStages(const WorldMaker& maker, const World& world, Tile tile, TileSteps& out) {
    World earlier(world.size);
    Terrain before = Terrain::Ocean;
    for (int index = 0; index <= static_cast<int>(std::min(world.stage, Stage::Poles)); ++index) {
        const auto stage = static_cast<Stage>(index);
        maker.make(world.seed, stage, earlier);
        const Terrain now = earlier.at(tile);
        const std::string& name = maker.rules->terrains[now].plain.name;
        if (stage == Stage::Land) {
            constexpr std::array walks{"No walk", "One walk", "Two walks", "Three or more walks"};
            out.push_back(
                {stageInfos()[index].name,
                 fmt::format("{} raised it: {}", walks[earlier.heights[world.size.indexOf(tile)]], name)});
        } else if (now != before) {
            out.push_back({stageInfos()[index].name,
                           fmt::format("{} became {}", maker.rules->terrains[before].plain.name, name)});
        }
        before = now;
    }
}

} // namespace

std::vector<TileStep> explainTile(const WorldMaker& maker, const Harvest& harvest, const World& world,
                                  Tile tile) {
    TileSteps out;
    explainYield(harvest, world, tile, out);
    explainCity(harvest, world, tile, out);
    const Record& record = maker.rules->terrains[world.at(tile)].record(world.hasSpecial(tile));
    out.push_back(
        {"Units", fmt::format("Move cost {}, defence ×{}", record.move, exactNumber(record.defence / 2.0))});
    if (const auto start = std::ranges::find(world.starts, tile); start != world.starts.end()) {
        out.push_back({"Here", fmt::format("Start {}", start - world.starts.begin() + 1)});
    } else if (world.hasHut(tile) || std::ranges::find(world.cities, tile) != world.cities.end()) {
        out.push_back({"Here", world.hasHut(tile) ? "A hut" : "A city"});
    }
    if (world.isScored()) {
        explainValue(world, tile, out);
    }
    if (!maker.saved) {
        explainStages(maker, world, tile, out);
    }
    return out;
}

} // namespace lw::classic
