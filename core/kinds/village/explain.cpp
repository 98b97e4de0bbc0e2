#include "core/kinds/village/explain.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

/// A step, and whether it painted the tile.
struct Touch {
    Stage stage;
    std::string text;
    bool painted = true;
};

std::string comparison(double noise, Millionths threshold, bool exceeds) {
    return fmt::format("{} {} {}", fixedNumber(noise, 3), exceeds ? ">" : "≤",
                       shortNumber(threshold.toDouble(), 4));
}

void addVegetation(const Stages& stages, const Draft& draft, Tile tile, std::vector<Touch>& touches) {
    const Blueprint& blueprint = stages.blueprint();
    const bool meadow = draft.coats[Terrain::Meadow].test(tile);
    touches.push_back(
        {Stage::Vegetation,
         fmt::format("{}: noise {}", meadow ? "Meadow" : "No meadow",
                     comparison(stages.meadowNoiseAt(draft.seed, tile), blueprint.meadowThreshold, meadow)),
         meadow});

    const bool trees = draft.coats[Terrain::Trees].test(tile);
    const bool inBand = stages.inEdgeBand(tile);
    const Millionths threshold =
        inBand ? std::min(blueprint.edgeThreshold, blueprint.innerThreshold) : blueprint.innerThreshold;
    touches.push_back({Stage::Vegetation,
                       fmt::format("{}: noise {} {}", trees ? "Trees" : "No trees",
                                   comparison(stages.treesNoiseAt(draft.seed, tile), threshold, trees),
                                   inBand ? "in the edge band" : "inland"),
                       trees});
}

Touch touchOf(const Patch& patch, int number, int total) {
    std::string where = fmt::format("at {}, {} (radius {})", patch.centre.x, patch.centre.y, patch.radius);
    if (patch.redraws > 0) {
        where += ", redrawn out of the clearing,";
    }
    switch (patch.type) {
    case PatchType::Pond:
        return {Stage::Water, fmt::format("The pond {} covered it", where)};
    case PatchType::Clump:
        return {Stage::Deposits, fmt::format("{} clump {} of {} {} covered it", classOf(patch.terrain).name,
                                             number, total, where)};
    case PatchType::Grove:
        return {Stage::Starters, fmt::format("The starter grove {} covered it", where)};
    case PatchType::Outcrop:
        break;
    }
    return {Stage::Starters, fmt::format("The starter outcrop {} covered it", where)};
}

} // namespace

const std::vector<StageInfo>& stageInfos() {
    static const std::vector<StageInfo> stages{
        {"vegetation", "Vegetation"}, {"water", "Water"}, {"deposits", "Deposits"}, {"starters", "Starters"}};
    return stages;
}

std::vector<TileStep> explainTile(const Stages& stages, const Draft& draft, Tile tile) {
    std::vector<Touch> touches;
    addVegetation(stages, draft, tile, touches);
    if (draft.river && draft.coats[Terrain::Water].test(tile)) {
        touches.push_back(
            {Stage::Water,
             fmt::format("The river, running {}, covered it",
                         draft.river == RiverHeading::NorthToSouth ? "north to south" : "west to east")});
    }
    PerTerrain<int> clumpsSeen;
    for (const Patch& patch : draft.patches) {
        const int number = patch.type == PatchType::Clump ? ++clumpsSeen[patch.terrain] : 0;
        if (squaredDistance(patch.centre, tile) <= patch.radius * patch.radius) {
            touches.push_back(touchOf(patch, number, stages.blueprint().clumps[patch.terrain]));
        }
    }

    std::vector<TileStep> steps;
    std::optional<std::size_t> lastPainted;
    for (Touch& touch : touches) {
        lastPainted = touch.painted ? steps.size() : lastPainted;
        steps.push_back({stageInfos()[static_cast<std::size_t>(touch.stage)].name, std::move(touch.text)});
    }
    if (stages.constants().clearing().contains(tile)) {
        steps.push_back({"Clearing",
                         fmt::format("Kept as grass: within {} of the centre",
                                     counted(stages.constants().clearRadius - 1, "tile")),
                         true});
    } else if (lastPainted) {
        steps[*lastPainted].decisive = true;
    } else {
        steps.push_back({"Result", "Nothing covered it, so it stays grass", true});
    }
    return steps;
}

std::vector<std::string> missingTerrainWarnings(const Stages& stages, const Draft& draft) {
    PerTerrain<int> placed;
    PerTerrain<int> vanished;
    for (const Patch& patch : draft.patches) {
        ++placed[patch.terrain];
        vanished[patch.terrain] += stages.vanishes(patch) ? 1 : 0;
    }
    std::vector<std::string> warnings;
    for (const Terrain terrain : tunedTerrains) {
        if (placed[terrain] == 0 || draft.terrain[terrain].count() > 0) {
            continue;
        }
        const bool single = placed[terrain] == 1;
        const std::string subject = terrain == Terrain::Water ? "the pond"
                                    : single                  ? "its one clump"
                                                              : fmt::format("all {} clumps", placed[terrain]);
        const char* fate = vanished[terrain] == placed[terrain] ? "fell in the clearing"
                           : single                             ? "was covered by later steps"
                                                                : "fell in the clearing or were covered";
        warnings.push_back(fmt::format("No {}: {} {}", classOf(terrain).id, subject, fate));
    }
    return warnings;
}

} // namespace lw::village
