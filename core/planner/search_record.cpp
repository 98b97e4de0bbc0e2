#include "core/planner/search_record.h"

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

/// A better plan tightens every bound, so a look ends soon after finding one and starts again.
constexpr std::int64_t nodesAfterFind = 20;
/// These take about as long as one node of a search for whole numbers.
constexpr int pivotsPerNode = 40;

} // namespace

SearchRecord::SearchRecord(const Problem& problem, const Effort& effort, Places places, SearchReport report)
    : problem_(problem), effort_(effort), places_(places), report_(std::move(report)),
      costs_(places == Places::Many ? problem.useful.size() : 0), state_{.bound = unbounded} {}

double SearchRecord::target() const {
    return std::max(leastDelivery, best_ * (1 + effort_.gap + tieShare));
}

/// Any plan is far better than none, so the search for a first one gets longer.
bool SearchRecord::mayGoOn() const {
    return !effort_.stop.stop_requested() && steps_ < effort_.steps * (found() ? 1 : 5);
}

Solved SearchRecord::relax(Model& model, double floor) {
    model.requireAtLeast(floor);
    if (!effort_.divisible) {
        model.roundUpMakers(floor);
    }
    const Solved solved = model.program().solveRelaxed(effort_.stop);
    spend(model, places_ == Places::Many ? 1 + model.program().pivots() / pivotsPerNode : 1);
    return solved;
}

void SearchRecord::takeRelaxed(Model& model) {
    keep(model, model.program().value(model.delivered()));
}

WholeSolution SearchRecord::solveWhole(Model& model, double floor, const std::function<bool(bool)>& goOn) {
    WholeSolution solution = model.program().solveWhole(floor, costs_, goOn);
    if (!solution.values.empty() && solution[model.delivered()] > best_) {
        keep(model, solution[model.delivered()]);
        for (const Holding& holding : model.holdings()) {
            std::vector<int>& counts = state_.best.counts.emplace_back(problem_.rules->buildings.size());
            for (const WorksColumns& works : holding.works) {
                counts[works.building] = static_cast<int>(std::lround(solution[works.count]));
            }
        }
    }
    return solution;
}

WholeSolution SearchRecord::look(Model& model, double floor, std::int64_t nodes) {
    return solveWhole(model, floor, [&](bool foundOne) {
        nodes = foundOne ? std::min(nodes, nodesAfterFind) : nodes;
        spend(model, 1);
        return nodes-- > 0 && mayGoOn();
    });
}

/// More places come with more goods, and so with larger programs.
void SearchRecord::spend(const Model& model, std::int64_t nodes) {
    steps_ += nodes * (std::ssize(model.holdings()) + (places_ == Places::Many ? 1 : 0));
}

void SearchRecord::keep(const Model& model, double delivered) {
    best_ = delivered;
    state_.best = {.basketsPerHour = best_ / problem_.scale};
    for (const Holding& holding : model.holdings()) {
        state_.best.places.push_back(holding.place);
    }
}

void SearchRecord::report(double bound) {
    open_ = bound;
    state_.bound = std::max({open_, unsolved_, best_ * (1 + effort_.gap)}) / problem_.scale;
    state_.spent = std::min(1.0, static_cast<double>(steps_) / static_cast<double>(effort_.steps));
    if (report_) {
        report_(state_);
    }
}

SearchState SearchRecord::finish() && {
    const bool settled = std::max(open_, unsolved_) <= target();
    if (settled && (effort_.gap == 0 || !found())) {
        state_.bound = state_.best.basketsPerHour;
        state_.ending = Ending::Proven;
    } else {
        state_.ending = settled                         ? Ending::CloseEnough
                        : effort_.stop.stop_requested() ? Ending::Cancelled
                        : open_ <= target()             ? Ending::Unstable
                                                        : Ending::OutOfEffort;
    }
    return std::move(state_);
}

} // namespace lw::planner
