#include "core/planner/shortlist.h"

#include "core/planner/branch_search.h"
#include "core/planner/list_ranking.h"

#include <algorithm>

namespace lw::planner {
namespace {

constexpr std::size_t shortlistLength = 12;
constexpr double shortlistGap = 0.002;

struct PooledOutlook {
    double bound = unbounded;
    /// Those that the program holds, with the most villages first.
    std::vector<std::size_t> places;
};

/// One pooled program stands for every capital, by having one that is the best place at everything.
PooledOutlook pooledOutlook(Problem problem, const std::stop_token& stop) {
    const std::size_t places = problem.places.size();
    Place ideal = problem.places.front();
    ideal.ground.shared.clear();
    for (const Place& place : problem.places) {
        std::ranges::transform(ideal.cycles, place.cycles, ideal.cycles.begin(), std::ranges::max);
        std::ranges::transform(ideal.ground.capacity, place.ground.capacity, ideal.ground.capacity.begin(),
                               std::ranges::max);
        for (std::size_t building = 0; building < ideal.yields.size(); ++building) {
            for (village::Ingredient& made : ideal.yields[building]) {
                made.amount = std::max(made.amount, amountOf(place.yields[building], made.good));
            }
        }
    }
    problem.places.push_back(std::move(ideal));
    Model model(problem, Model::Pooled{places, places});
    Program& program = model.program();
    const auto holdings = std::span(model.holdings()).subspan(1);
    for (const Holding& holding : holdings) {
        program.setBounds(holding.villages, 0, problem.places[holding.place].most);
    }
    if (program.solveRelaxed(stop) != Solved::Optimal) {
        return {};
    }
    PooledOutlook outlook{program.value(model.delivered())};
    const auto villagesIn = [&](std::size_t place) { return program.value(holdings[place].villages); };
    for (std::size_t place = 0; place < places; ++place) {
        if (villagesIn(place) > tieShare) {
            outlook.places.push_back(place);
        }
    }
    std::ranges::stable_sort(outlook.places, std::greater(), villagesIn);
    return outlook;
}

} // namespace

Shortlisted searchShortlist(const Problem& problem, std::int64_t steps, const std::stop_token& stop) {
    const PooledOutlook outlook =
        pooledSteps(problem) < 2 * steps ? pooledOutlook(problem, stop) : PooledOutlook();
    ListBound bounds(problem, true);
    std::vector<std::size_t> chosen;
    Problem narrow = problem;
    narrow.places.clear();
    const auto choose = [&](std::size_t place) {
        if (std::ranges::count(chosen, place) == 0) {
            chosen.push_back(place);
            narrow.places.push_back(problem.places[place]);
        }
    };
    std::ranges::for_each(promisingList(problem, bounds, stop), choose);
    for (const std::size_t place : outlook.places) {
        if (chosen.size() < shortlistLength) {
            choose(place);
        }
    }
    const Effort brief{steps, shortlistGap, stop, true};
    SearchRecord record(narrow, brief, SearchRecord::Places::Many, {});
    searchBranches(record, {0}, unbounded);
    PlaceList list = std::move(record).finish().best.places;
    for (std::size_t& place : list) {
        place = chosen[place];
    }
    return {std::move(list), outlook.bound};
}

} // namespace lw::planner
