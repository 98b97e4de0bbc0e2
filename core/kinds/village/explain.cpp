#include "core/kinds/village/explain.h"

#include "core/base/text.h"
#include "core/kinds/village/steps/funnel.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

bool strokeCovers(const Step& step, const Stroke& stroke, Tile tile) {
    return stroke.coat.test(tile) || (step.terrainIn(Slot::Second) && stroke.secondCoat.test(tile));
}

std::optional<std::string> missingTerrainWarning(const Rules& rules, const Draft& draft, Terrain terrain) {
    int placed = 0;
    int vanished = 0;
    bool pond = true;
    for (const Patch& patch : draft.patches) {
        if (patch.terrain == terrain) {
            ++placed;
            vanished += rules.generator.swallows(patch.centre, patch.radius) ? 1 : 0;
            pond &= patch.type == PatchType::Pond;
        }
    }
    if (placed == 0 || draft.terrain[terrain].count() > 0) {
        return std::nullopt;
    }
    const bool single = placed == 1;
    const std::string subject = !single ? fmt::format("all {} clumps", placed)
                                : pond  ? "the pond"
                                        : "its one clump";
    const bool anyKept = draft.kept.count() > 0;
    const char* fate = vanished == placed ? "fell in the clearing"
                       : !single          ? "fell in the clearing or were covered"
                       : anyKept          ? "was covered by other steps"
                                          : "was covered by later steps";
    return fmt::format("No {}: {} {}", rules.terrains.word(terrain), subject, fate);
}

} // namespace

std::vector<TileStep> explainTile(const StepRunner& runner, Seed seed, StageIndex upTo, Tile tile) {
    const Rules& rules = runner.rules();
    const bool inClearing = rules.generator.clearing().contains(tile);
    std::vector<TileStep> told;
    std::optional<std::size_t> lastPainted;
    Draft draft(rules);
    runner.begin(seed, draft);
    for (std::size_t index = 0; index < runner.steps().size(); ++index) {
        if (!runner.runs(index, upTo)) {
            continue;
        }
        const Step& step = runner.steps()[index];
        const Stroke& stroke = draft.strokes[index];
        runner.paint(index, draft);
        const bool aimed = strokeCovers(step, stroke, tile);
        runner.finish(index, draft);
        std::string text = aimed ? runner.brush(index).whyCovered(draft, stroke, tile)
                                 : runner.brush(index).whyMissed(draft, tile);
        if (strokeCovers(step, stroke, tile)) {
            lastPainted = told.size();
            text += step.keep && !inClearing ? ", and later steps leave it" : "";
        } else if (aimed) {
            text = fmt::format("{} would have covered it, but {}", step.name,
                               stepRefusal(runner, seed, index, tile, upTo).value_or(""));
        }
        if (!text.empty()) {
            told.push_back({rules.stages[step.stage].name, std::move(text)});
        }
    }
    const std::string ground = rules.terrains.word(rules.terrains.ground);
    if (inClearing) {
        told.push_back({"Clearing",
                        fmt::format("Kept as {}: within {} of the centre", ground,
                                    counted(rules.generator.clearRadius - 1, "tile")),
                        true});
    } else if (lastPainted) {
        told[*lastPainted].decisive = true;
    } else {
        told.push_back({"Result", "Nothing covered it, so it stays " + ground, true});
    }
    return told;
}

std::vector<std::string> warningsOf(const StepRunner& runner, const Draft& draft, StageIndex upTo) {
    const Rules& rules = runner.rules();
    std::vector<std::string> warnings;
    draft.ran.forEach([&](std::size_t index) {
        const Step& step = runner.steps()[index];
        if (draft.strokes[index].starved) {
            warnings.push_back(stepEligibility(runner, draft.seed, index, upTo).outcome);
        } else if (const int stranded = draft.strokes[index].stranded; stranded > 0) {
            warnings.push_back(
                fmt::format("{} found no way to {} of {}: all round lies what it may not paint", step.name,
                            counted(stranded, "tile"), rules.terrains.words(step[Slot::Targets], "or")));
        }
    });
    for (const Terrain terrain : rules.terrains.all()) {
        if (auto warning = missingTerrainWarning(rules, draft, terrain)) {
            warnings.push_back(std::move(*warning));
        }
    }
    return warnings;
}

} // namespace lw::village
