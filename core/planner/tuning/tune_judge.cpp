#include "core/planner/tuning/tune_judge.h"

#include "core/kinds/village/village_kind.h"
#include "core/planner/worth/grounds.h"
#include "core/project/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

/// Slopes are taken over this share of a value, or over a step if that is more.
constexpr double slopeSpan = 0.05;

bool mayBreak(const JsonPath& changed, const Check& check) {
    const auto* test = std::get_if<SeedCheck>(&check.test);
    if (test == nullptr) {
        return true;
    }
    const JsonPath biomes = village::rulesPath() / "biomes";
    const bool ofAnotherBiome = biomes.covers(changed) && test->source.kind == village::kindId &&
                                !test->onEveryBiome() && !(biomes / test->source.biome).covers(changed);
    return mayShapeMaps(changed) && !ofAnotherBiome;
}

} // namespace

TuneJudge::TuneJudge(const Project& project, std::string goal, const std::vector<Knob>& knobs,
                     std::stop_token stop)
    : goal_(std::move(goal)), knobs_(knobs), stop_(std::move(stop)),
      start_{project, {}, programFor(project, plannedFigures())}, shortfall_(start_.program),
      findings_(findings(project)) {
    start_.shortfall = shortfall_.of(start_.program);
    start_.settings.reserve(knobs.size());
    for (const Knob& knob : knobs) {
        start_.settings.push_back(knob.number.value);
    }
    const bool mapsMayChange = std::ranges::any_of(
        knobs, [](const Knob& knob) { return !knob.locked && mayShapeMaps(knob.number.path); });
    for (const Check& check : project.checks()) {
        if ((mapsMayChange || std::holds_alternative<Guard>(check.test)) &&
            runCheck(project, check, {1, stop_}).passed) {
            passing_.push_back(check);
        }
    }
}

std::vector<Instruction> TuneJudge::programFor(const Project& project, const PlannedFigures* planner) const {
    return parseGuard(project, goal_, {planner, stop_}).value().whole.program;
}

std::vector<Finding> TuneJudge::newFindings(const Project& project) const {
    std::vector<Finding> found = findings(project);
    std::erase_if(found, [this](const Finding& finding) {
        return finding.isGuard() || finding.accepted ||
               std::ranges::count(findings_, finding.key, &Finding::key) > 0;
    });
    return found;
}

Result<void> TuneJudge::checkStillSound(const Project& project, const JsonPath& changed) const {
    for (const Check& check : passing_) {
        if (mayBreak(changed, check) && !runCheck(project, check, {1, stop_}).passed) {
            return fail("", fmt::format("the check \"{}\" would fail", check.name));
        }
    }
    // Only the ground can take away the last place where a good is made.
    for (const Finding& finding : mayShapeMaps(changed) ? newFindings(project) : std::vector<Finding>()) {
        if (finding.severity == Severity::Error) {
            return fail("", "there would be an error: " + finding.message);
        }
    }
    return {};
}

Result<TuneState> TuneJudge::moved(const TuneState& from, std::size_t knob, double setting,
                                   double wanted) const {
    const ProjectNumber& number = knobs_[knob].number;
    // Going back restores an assumed mark too.
    const auto project = from.project.with({setting == number.value ? start_.project.editToMatch(number.path)
                                                                    : Edit::setNumber(number.path, setting)});
    if (!project) {
        return fail("", "the project would refuse it: " + project.error().front().message);
    }
    TuneState state{*project, from.settings, programFor(*project, plannedFigures())};
    state.settings[knob] = setting;
    state.shortfall = shortfall_.of(state.program);
    return state.shortfall > wanted ? state
                                    : checkStillSound(*project, number.path).map([&state] { return state; });
}

Slopes TuneJudge::slopesAt(const TuneState& state, std::size_t knob, const PlannedFigures& estimates) const {
    const double setting = state.settings[knob];
    const double span =
        knobs_[knob].step * std::max(1.0, std::round(slopeSpan * setting / knobs_[knob].step));
    Slopes slopes(state.program.size());
    for (const double by : {span, -span}) {
        if (const auto nudged =
                state.project.with({Edit::setNumber(knobs_[knob].number.path, setting + by)})) {
            const std::vector<Instruction> program = programFor(*nudged, &estimates);
            for (std::size_t index = 0; index < program.size(); ++index) {
                const double change = program[index].constant - state.program[index].constant;
                slopes[index] = std::abs(change) > 1e-9 * std::abs(program[index].constant) ? change / by : 0;
            }
            break;
        }
    }
    return slopes;
}

double TuneJudge::predicted(const TuneState& state, const Slopes& slopes, double by) const {
    std::vector<Instruction> program = state.program;
    for (std::size_t index = 0; index < slopes.size(); ++index) {
        program[index].constant += slopes[index] * by;
    }
    return shortfall_.of(program);
}

} // namespace lw::planner
