#include "core/planner/tuning/tune.h"

#include "core/base/text.h"
#include "core/planner/tuning/tune_search.h"
#include "core/project/values.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw::planner {
namespace {

constexpr int usualMostChanges = 20;
constexpr int changesPerBiome = 2;

std::vector<GoalFigure> figuresOfGoal(const std::string& goal, const Project& before, const Project& after) {
    const Expression from = parseGuard(before, goal).value();
    const Expression to = parseGuard(after, goal).value();
    std::vector<GoalFigure> figures;
    for (std::size_t index = 0; index < from.operands.size(); ++index) {
        if (const Formula& figure = from.operands[index]; figure.type == ValueType::Number) {
            figures.push_back({figure.text, figure.evaluate(), to.operands[index].evaluate()});
        }
    }
    return figures;
}

} // namespace

std::string evenGoal(double within) {
    return "max(abs(strength - 1)) <= " + exactNumber(within);
}

Result<void> checkGoal(const Project& project, const std::string& goal) {
    const auto parsed = parseGuard(project, goal, {.planner = nullptr});
    return parsed ? Result<void>() : failWithin(goalPlace, parsed.error());
}

Edits Proposal::edits() const {
    Edits all;
    all.reserve(changes.size());
    for (const TunedNumber& change : changes) {
        all.push_back(Edit::setNumber(change.path, change.to));
    }
    return all;
}

std::string Proposal::verdict() const {
    const std::string count = counted(std::ssize(changes), "change");
    return reached
               ? changes.empty() ? "The goal is met already." : fmt::format("The goal is met with {}.", count)
           : changes.empty() ? "The goal isn't met, and no change was found that comes nearer."
                             : fmt::format("The goal isn't met. The nearest result has {}.", count);
}

Result<Proposal> tune(const Project& project, const TuneRequest& request, const WorkOptions& options) {
    if (const auto goal = checkGoal(project, request.goal); !goal) {
        return fail(goal.error());
    }
    const auto knobs = knobsFor(project, request);
    if (!knobs) {
        return fail(knobs.error());
    }
    const TuneJudge judge(project, request.goal, *knobs, options.stop);
    const int most = request.mostChanges.value_or(
        std::max(usualMostChanges, changesPerBiome * static_cast<int>(project.village().biomes.size())));
    TuneSearch search(judge, *knobs, most, takesPlanner(request.goal), options);
    search.run();

    const TuneState& best = search.state();
    Proposal proposal{best.project, best.shortfall == 0};
    for (std::size_t knob = 0; knob < knobs->size(); ++knob) {
        if (const ProjectNumber& number = (*knobs)[knob].number; best.settings[knob] != number.value) {
            proposal.changes.push_back(
                {number.path, numberName(project, number.path), number.value, best.settings[knob]});
        }
    }
    proposal.restsOnAssumed = restsOnAssumedPlan(best.project, request.goal);
    if (options.stop.stop_requested()) {
        // With no change, even the start may have been measured only in part.
        proposal.reached &= !proposal.changes.empty();
        proposal.obstacles = {"The search was cancelled."};
        return proposal;
    }
    proposal.figures = figuresOfGoal(request.goal, project, best.project);
    proposal.obstacles = proposal.reached ? std::vector<std::string>() : search.obstacles();
    std::ranges::transform(judge.newFindings(best.project), std::back_inserter(proposal.newFindings),
                           &Finding::message);
    return proposal;
}

} // namespace lw::planner
