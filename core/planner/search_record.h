#pragma once

#include "core/planner/model.h"
#include "core/planner/search.h"

#include <algorithm>

namespace lw::planner {

/// Plans closer than this share count as equal, since the solver can't tell them apart.
constexpr double tieShare = 1e-6;

/// A first look at a list of villages takes 300 nodes, and each later one four times more.
inline std::int64_t nodesOfLook(int looks) {
    return std::int64_t{300} << std::min(2 * looks, 40);
}

/// What the stages of one search share: the best plan, the effort spent, and what rounding has taught.
/// Deliveries are in the problem's scale.
class SearchRecord {
public:
    /// Among many places, most of the work is in programs that are solved once, so their pivots count as
    /// effort, and each good's buildings are rounded in total before they are in each village.
    enum class Places { Few, Many };

    SearchRecord(const Problem& problem, const Effort& effort, Places places, SearchReport report);

    const Problem& problem() const { return problem_; }
    const Effort& effort() const { return effort_; }
    std::int64_t steps() const { return steps_; }
    bool found() const { return best_ > 0; }
    /// What a plan must deliver to be of interest.
    double target() const;
    bool mayGoOn() const;

    /// Solves for at least `floor`, with only the total of each good's buildings rounded.
    Solved relax(Model& model, double floor);
    /// Keeps the relaxed solution as the best plan.
    void takeRelaxed(Model& model);
    /// Searches from the relaxed solution, and keeps a better plan. `goOn` is asked at each node.
    WholeSolution solveWhole(Model& model, double floor, const std::function<bool(bool found)>& goOn);
    /// The same for so many nodes, which count as effort, or until soon after a plan is found.
    WholeSolution look(Model& model, double floor, std::int64_t nodes);

    /// The solver failed on choices that might deliver this much.
    void giveUp(double bound) { unsolved_ = std::max(unsolved_, bound); }
    /// Of all choices that are neither settled nor given up, none delivers more.
    void report(double bound);

    SearchState finish() &&;

private:
    void spend(const Model& model, std::int64_t nodes);
    void keep(const Model& model, double delivered);

    const Problem& problem_;
    const Effort& effort_;
    Places places_;
    SearchReport report_;
    SolverSession session_;
    RoundingCosts costs_;
    SearchState state_;
    double best_ = 0;
    double open_ = unbounded;
    double unsolved_ = 0;
    std::int64_t steps_ = 0;
};

} // namespace lw::planner
