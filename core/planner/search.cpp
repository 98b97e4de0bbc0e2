#include "core/planner/search.h"

#include "core/planner/branch_search.h"
#include "core/planner/list_search.h"
#include "core/planner/shortlist.h"

#include <algorithm>
#include <numeric>

namespace lw::planner {
namespace {

/// With more places than this, pooled programs are slow, and their bounds are far above any real list's.
constexpr std::size_t fewPlaces = 10;
/// Relaxing a list takes at least so many steps, so further lists would never be reached.
constexpr std::int64_t leastStepsPerList = 10;
constexpr std::int64_t mostKeptLists = 200'000;

std::vector<std::size_t> everyPlace(const Problem& problem) {
    std::vector<std::size_t> places(problem.places.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

std::vector<RankedList> withEachCapital(PlaceList list, double bound) {
    std::vector<RankedList> lists;
    for (std::size_t& village : list) {
        std::swap(list.front(), village);
        if (std::ranges::none_of(lists,
                                 [&](const RankedList& other) { return other.places[0] == list[0]; })) {
            lists.push_back({list, bound});
        }
    }
    return lists;
}

void searchManyPlaces(SearchRecord& record) {
    const Problem& problem = record.problem();
    const Effort& effort = record.effort();
    ListBound bounds(problem, effort.divisible);
    double bound = bounds.ofAny();
    record.report(bound);
    bool poolToo = false;
    if (canRankLists(problem)) {
        const std::size_t count =
            std::clamp(effort.steps / leastStepsPerList, std::int64_t{100}, mostKeptLists);
        const std::vector<RankedList> lists = rankLists(problem, bounds, count, effort.stop);
        if (!effort.stop.stop_requested()) {
            bound = searchLists(record, lists, lists.size() < count ? 0 : lists.back().bound, effort.steps);
        }
    } else {
        const auto [list, pooledBound] = searchShortlist(problem, effort.steps / 4, effort.stop);
        bound = std::min(bound, pooledBound);
        // Only a program for every capital narrows the gap, so they get most of the effort if that is enough.
        poolToo = 3 * pooledSteps(problem) * std::ssize(problem.places) < 2 * effort.steps;
        searchLists(record, withEachCapital(list, bound), bound, poolToo ? effort.steps / 8 : effort.steps);
    }
    if (bound > record.target() && (poolToo || !record.found())) {
        searchBranches(record, everyPlace(problem), bound);
    }
}

} // namespace

SearchState searchBest(const Problem& problem, const Effort& effort, const SearchReport& report) {
    if (problem.places.size() <= fewPlaces) {
        SearchRecord record(problem, effort, SearchRecord::Places::Few, report);
        searchBranches(record, everyPlace(problem), unbounded);
        return std::move(record).finish();
    }
    Problem lean = problem;
    lean.dropSpareGrounds();
    SearchRecord record(lean, effort, SearchRecord::Places::Many, report);
    searchManyPlaces(record);
    return std::move(record).finish();
}

} // namespace lw::planner
