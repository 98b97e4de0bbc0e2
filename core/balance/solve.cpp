#include "core/balance/solve.h"

#include "core/balance/variation.h"
#include "core/survey/survey.h"

#include <map>

namespace lw {
namespace {

constexpr std::uint64_t sweepSeeds = 2000;
constexpr std::uint64_t finalSeeds = 100'000;
constexpr int sliderSweepPoints = 80;
constexpr int allowedSweepPoints = 12;
constexpr int maxFinalMoves = 12;
constexpr double solveTolerance = 0.01;

/// Tries settings on some seeds, each once. A setting is held as a whole number of the parameter's steps.
class Trials {
public:
    using Step = std::int64_t;

    Trials(const Project& project, const SolveGoal& goal, const SeedRange& seeds, const ScanOptions& options,
           std::function<void()> tried)
        : project_(project), goal_(goal), seeds_(seeds), options_(options), tried_(std::move(tried)),
          step_(goal.parameter.step), present_(stepOf(settingIn(project, goal.parameter))) {}

    Step stepOf(double setting) const { return std::llround(setting / step_); }
    Step present() const { return present_; }
    const std::map<Step, double>& outcomes() const { return outcomes_; }
    SolveTrial trial(Step step) { return {settingOf(step), outcome(step)}; }

    double outcome(Step step) {
        const auto [entry, isNew] = outcomes_.try_emplace(step, noValue);
        if (isNew && !options_.stop.stop_requested()) {
            // The project may refuse a setting, alone or beside its other values.
            if (const auto edited = project_.with(editsToSet(goal_.parameter, settingOf(step)))) {
                Survey survey({goal_.metric});
                survey.add(*generatorOf(*edited, goal_.source), seeds_, options_);
                entry->second = goal_.statistic.of(survey.distributions.front());
            }
            tried_();
        }
        return entry->second;
    }

    double miss(Step step) {
        const double distance = std::abs(outcome(step) - goal_.target);
        return std::isnan(distance) ? std::numeric_limits<double>::infinity() : distance;
    }

    void sweep(NumberRange range, int points) {
        for (int point = 0; point <= points; ++point) {
            outcome(stepOf(range.min + (range.max - range.min) * point / points));
        }
    }

    void narrowCrossings() {
        const auto side = [this](Step step) { return outcome(step) <=> goal_.target; };
        const std::map<Step, double> swept = outcomes_;
        for (auto next = std::next(swept.begin()); next != swept.end(); ++next) {
            Step low = std::prev(next)->first;
            Step high = next->first;
            while (high - low > 1 && side(low) != side(high)) {
                const Step middle = low + (high - low) / 2;
                (side(middle) == side(low) ? low : high) = middle;
            }
        }
    }

    Step best() {
        const auto badness = [this](Step step) { return std::pair(miss(step), std::abs(step - present_)); };
        Step best = outcomes_.begin()->first;
        for (const auto& entry : outcomes_) {
            best = badness(entry.first) < badness(best) ? entry.first : best;
        }
        return best;
    }

private:
    double settingOf(Step step) const {
        return Millionths::from(static_cast<double>(step) * step_).toDouble();
    }

    const Project& project_;
    const SolveGoal& goal_;
    SeedRange seeds_;
    const ScanOptions& options_;
    std::function<void()> tried_;
    double step_;
    Step present_;
    std::map<Step, double> outcomes_;
};

} // namespace

std::optional<Solution> solve(const Project& project, const SolveGoal& goal, const ScanOptions& options,
                              const std::function<void(int)>& progress) {
    int count = 0;
    const auto tried = [&] {
        if (progress) {
            progress(++count);
        }
    };
    Trials rough(project, goal, goal.seeds.head(sweepSeeds), options, tried);
    rough.outcome(rough.present());
    rough.sweep(goal.parameter.slider, sliderSweepPoints);
    rough.sweep(goal.parameter.allowed, allowedSweepPoints);
    rough.narrowCrossings();

    // The sample's answer may be a step or two from that of all the seeds.
    Solution solution{.seeds = goal.seeds.head(finalSeeds)};
    Trials fine(project, goal, solution.seeds, options, tried);
    Trials::Step best = rough.best();
    for (const int direction : {-1, 1}) {
        for (int move = 0;
             move < maxFinalMoves && fine.miss(best) > 0 && fine.miss(best + direction) < fine.miss(best);
             ++move) {
            best += direction;
        }
    }
    solution.nearest = fine.trial(best);
    solution.reached = fine.miss(best) <= solveTolerance * std::abs(goal.target);
    for (const Trials* trials : {&rough, &fine}) {
        for (const auto& [step, outcome] : trials->outcomes()) {
            solution.outcomes = {std::fmin(solution.outcomes.min, outcome),
                                 std::fmax(solution.outcomes.max, outcome)};
        }
    }
    return options.stop.stop_requested() ? std::nullopt : std::optional(solution);
}

} // namespace lw
