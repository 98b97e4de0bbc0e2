#include "core/kinds/village/steps/funnel.h"

#include "core/base/text.h"
#include "core/kinds/village/steps/patch_shape.h"
#include "core/map/failing_clause.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

Draft draftBefore(const StepRunner& runner, Seed seed, std::size_t step, StageIndex upTo) {
    Draft draft(runner.rules());
    runner.begin(seed, draft);
    for (std::size_t earlier = 0; earlier < step; ++earlier) {
        if (runner.runs(earlier, upTo)) {
            runner.paint(earlier, draft);
            runner.finish(earlier, draft);
        }
    }
    runner.layCoats(draft);
    return draft;
}

class StepFunnel {
public:
    StepFunnel(const Step& step, GridSize size)
        : step_(step), left_(size),
          clump_(step.type == StepType::Clumps && step.where ? step.whole(Setting::Radius) : 0) {
        left_.setRect(TileRect::at({}, size));
        result_.refusedBy.assign(size.area(), Layer::none);
    }

    const BitPlane& left() const { return left_; }

    void keep(const BitPlane& tiles, std::string clause, bool shared) {
        BitPlane removed = left_;
        combine(removed, WordOp::AndNot, tiles);
        combine(left_, WordOp::And, tiles);
        removed.forEachSetTile([&](Tile tile) {
            result_.refusedBy[left_.size().indexOf(tile)] = static_cast<Layer::Cell>(result_.funnel.size());
        });
        if (result_.outcome.empty() && centres().count() == 0) {
            const std::string lack = clump_.radius() > 0
                                         ? fmt::format("no room for a clump of radius {}", clump_.radius())
                                         : "no tile";
            result_.outcome =
                fmt::format("{} placed nothing: {} leaves {}", step_.name, "“" + clause + "”", lack);
        }
        result_.funnel.push_back({std::move(clause), shared, removed.count(), left_.count()});
    }

    Eligibility result() && {
        if (clump_.radius() > 0) {
            const std::string outcome = result_.outcome;
            keep(centres(), fmt::format("room for a whole clump of radius {}", clump_.radius()), true);
            result_.outcome = outcome;
        }
        left_.forEachInRowOrder([&](Tile tile) { result_.tiles.push_back(tile); });
        if (result_.outcome.empty()) {
            result_.outcome =
                fmt::format("{} may {} {}", step_.name, clump_.radius() > 0 ? "centre a clump on" : "paint",
                            counted(left_.count(), "tile"));
        }
        return std::move(result_);
    }

private:
    BitPlane centres() const {
        BitPlane centres(left_.size());
        BitPlane spare(left_.size());
        centresThatFit(clump_, left_, centres, spare);
        return centres;
    }

    const Step& step_;
    BitPlane left_;
    /// Of radius 0 unless the step places whole clumps.
    Disc clump_;
    Eligibility result_;
};

} // namespace

Eligibility stepEligibility(const StepRunner& runner, Seed seed, std::size_t step, StageIndex upTo) {
    const Step& tuned = runner.steps()[step];
    Draft draft = draftBefore(runner, seed, step, upTo);
    StepFunnel funnel(tuned, draft.kept.size());
    funnel.keep(runner.outsideClearing(), "outside the clearing", true);
    if (overlap(draft.kept, funnel.left())) {
        BitPlane free = funnel.left();
        combine(free, WordOp::AndNot, draft.kept);
        funnel.keep(free, "not kept by an earlier step", true);
    }
    for (const SiteRule* clause : tuned.where ? clausesOf(*tuned.where) : std::vector<const SiteRule*>()) {
        BitPlane passing = funnel.left();
        draft.finder.narrow(passing, {1, 1}, *clause, runner.groundFor(*clause, draft));
        funnel.keep(passing, describe(*clause, runner.rules().terrains.classes), false);
    }
    Eligibility result = std::move(funnel).result();
    if (!runner.runs(step, StageIndex::Last)) {
        result.outcome = tuned.name + (tuned.enabled ? " has no clumps" : " is off") + " in this biome";
    }
    return result;
}

std::optional<std::string> stepRefusal(const StepRunner& runner, Seed seed, std::size_t step, Tile tile,
                                       StageIndex upTo) {
    const Step& tuned = runner.steps()[step];
    Draft draft = draftBefore(runner, seed, step, upTo);
    if (!runner.outsideClearing().test(tile)) {
        return "may not paint the clearing";
    }
    if (draft.kept.test(tile)) {
        return "may not paint over what an earlier step keeps";
    }
    if (!tuned.where) {
        return std::nullopt;
    }
    if (auto failure = failingClause(*tuned.where, terrainMap(runner.rules(), draft), {tile, tile})) {
        return failure;
    }
    if (stepEligibility(runner, seed, step, upTo).refusedBy[draft.kept.size().indexOf(tile)] != Layer::none) {
        return fmt::format("needs room for a whole clump of radius {}", tuned.whole(Setting::Radius));
    }
    return std::nullopt;
}

Map terrainMap(const Rules& rules, const Draft& draft) {
    const GridSize size = rules.generator.grid();
    Layer layer{"terrain", rules.terrains.classes, std::vector<Layer::Cell>(size.area())};
    for (std::size_t terrain = 1; terrain < rules.terrains.size(); ++terrain) {
        draft.terrain.values[terrain].forEachSetTile(
            [&](Tile tile) { layer.cells[size.indexOf(tile)] = static_cast<Layer::Cell>(terrain); });
    }
    return {.size = size, .layers = {std::move(layer)}, .zones = {{"Clearing", rules.generator.clearing()}}};
}

} // namespace lw::village
