#include "core/planner/alternatives.h"

#include "core/planner/limits.h"
#include "core/planner/list_search.h"
#include "core/planner/outcome.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace lw::planner {
namespace {

/// Each takes a linear program, so beyond this many only the most promising are looked at.
constexpr std::size_t mostNeighbours = 40;
constexpr std::int64_t tieNodes = 300;
constexpr std::size_t mostTiesTried = 6;
constexpr std::int64_t runnerUpSteps = 3000;

PlaceList inUsualOrder(PlaceList list) {
    std::sort(list.begin() + 1, list.end());
    return list;
}

/// 0 if the villages deliver nothing.
double divisibleResult(const Problem& problem, const PlaceList& list, const std::stop_token& stop) {
    Model model(problem, list);
    return model.program().solveRelaxed(stop) == Solved::Optimal ? model.program().value(model.delivered())
                                                                 : 0;
}

/// Those that might deliver `floor`, each with its divisible result, highest first.
std::vector<RankedList> neighboursOf(const Problem& problem, const PlaceList& list, double floor,
                                     const std::stop_token& stop) {
    std::set<PlaceList> lists;
    for (std::size_t village = 0; village < list.size(); ++village) {
        PlaceList changed = list;
        std::swap(changed.front(), changed[village]);
        lists.insert(inUsualOrder(changed));
        const bool mayGo = std::ranges::count(list, list[village]) > problem.places[list[village]].least;
        for (std::size_t place = 0; mayGo && place < problem.places.size(); ++place) {
            if (std::ranges::count(list, place) < problem.places[place].most) {
                changed = list;
                changed[village] = place;
                lists.insert(inUsualOrder(changed));
            }
        }
    }
    lists.erase(inUsualOrder(list));
    std::vector<RankedList> ranked;
    ranked.reserve(lists.size());
    ListBound bounds(problem, true);
    for (const PlaceList& each : lists) {
        ranked.push_back({each, bounds.of(each, floor)});
    }
    const auto keepBest = [&] {
        std::erase_if(ranked, [floor](const RankedList& each) { return each.bound < floor; });
        std::ranges::stable_sort(ranked, std::greater(), &RankedList::bound);
        ranked.resize(std::min(ranked.size(), mostNeighbours));
    };
    keepBest();
    for (RankedList& each : ranked) {
        each.bound = stop.stop_requested() ? 0 : divisibleResult(problem, each.places, stop);
    }
    keepBest();
    return ranked;
}

/// Empty unless a short search finds that the villages deliver so much.
Choice choiceReaching(const Problem& problem, const PlaceList& list, double floor,
                      const std::stop_token& stop) {
    const Effort effort{.stop = stop};
    SearchRecord record(problem, effort, SearchRecord::Places::Few, {});
    Model model(problem, list);
    if (std::int64_t nodes = tieNodes; record.relax(model, floor) == Solved::Optimal) {
        record.solveWhole(model, floor,
                          [&](bool found) { return !found && nodes-- > 0 && !stop.stop_requested(); });
    }
    return std::move(record).finish().best;
}

/// The same buildings in the same villages, with these in the list's order. Empty if they deliver less.
Choice sameBuildings(const Problem& problem, Choice choice, const PlaceList& list, double floor) {
    if (!std::ranges::is_permutation(list, choice.places)) {
        return {};
    }
    Model model(problem, list);
    for (std::size_t village = 0; village < list.size(); ++village) {
        const auto from = std::find(choice.places.begin() + village, choice.places.end(), list[village]) -
                          choice.places.begin();
        std::swap(choice.places[village], choice.places[from]);
        std::swap(choice.counts[village], choice.counts[from]);
        for (const WorksColumns& works : model.holdings()[village].works) {
            const int count = choice.counts[village][works.building];
            model.program().setBounds(works.count, count, count);
        }
    }
    const bool reaches = model.program().solveRelaxed() == Solved::Optimal &&
                         model.program().value(model.delivered()) >= floor;
    return reaches ? choice : Choice();
}

SearchState searchOne(const Problem& problem, const RankedList& list, const std::stop_token& stop) {
    const Effort effort{.steps = runnerUpSteps, .stop = stop};
    SearchRecord record(problem, effort, SearchRecord::Places::Few, {});
    searchLists(record, {list}, 0, effort.steps);
    return std::move(record).finish();
}

PlaceList placesOf(const Problem& problem, const Plan& plan) {
    PlaceList list;
    list.reserve(plan.villages.size());
    for (const Village& village : plan.villages) {
        list.push_back(std::ranges::find(problem.places, village.place, &Place::where) -
                       problem.places.begin());
    }
    return list;
}

} // namespace

Choice steadiestOfTied(const Problem& problem, const Choice& best, const std::stop_token& stop) {
    const double own = divisibleResult(problem, best.places, stop);
    if (own <= 0) {
        return best;
    }
    // Results that differ only in the solver's last digits must count as equal.
    const auto standing = [own](const RankedList& list) {
        return std::pair(-std::llround((list.bound / own - 1) / tieShare), list.places);
    };
    std::vector<RankedList> rivals = neighboursOf(problem, best.places, own * (1 - tieShare), stop);
    std::erase_if(rivals, [&](const RankedList& rival) {
        return standing(rival) >= standing({best.places, own});
    });
    std::ranges::sort(rivals, {}, standing);
    rivals.resize(std::min(rivals.size(), mostTiesTried));
    const double floor = best.basketsPerHour * problem.scale * (1 - tieShare / 10);
    for (const RankedList& rival : rivals) {
        if (Choice tied = sameBuildings(problem, best, rival.places, floor); !tied.places.empty()) {
            return tied;
        }
        if (Choice tied = choiceReaching(problem, rival.places, floor, stop); !tied.places.empty()) {
            return tied;
        }
    }
    return best;
}

void steadyCapital(Plan& plan, const Planner& planner, double share, const std::stop_token& stop) {
    if (!plan.found() || plan.ending != Ending::Proven || share <= 0) {
        return;
    }
    const SolverSession session;
    const Problem problem = planner.problemFor(plan.request);
    const PlaceList held = placesOf(problem, plan);
    const double own = divisibleResult(problem, held, stop);
    for (const RankedList& list :
         neighboursOf(problem, held, std::max(leastDelivery, own * (1 + tieShare)), stop)) {
        if (!std::ranges::is_permutation(list.places, held)) {
            continue;
        }
        const Choice choice = searchOne(problem, list, stop).best;
        if (Plan steadied = plan; !choice.places.empty() &&
                                  choice.basketsPerHour >= plan.basketsPerHour * (1 - share) &&
                                  fillIn(steadied, problem, choice)) {
            steadied.limits = limitsOf(steadied, problem, choice.places, stop);
            if (steadied.basketsPerHour < plan.basketsPerHour * (1 - tieShare)) {
                steadied.ending = Ending::Steadied;
                steadied.runnersUp = {{{}, plan.basketsPerHour, true}};
                std::ranges::transform(plan.villages, std::back_inserter(steadied.runnersUp.front().villages),
                                       &Village::place);
            }
            steadied.bound = std::max(plan.bound, steadied.basketsPerHour);
            plan = std::move(steadied);
            return;
        }
    }
}

void addRunnersUp(Plan& plan, const Planner& planner, std::size_t count, const std::stop_token& stop) {
    if (!plan.found() || count == 0) {
        return;
    }
    const SolverSession session;
    const Problem problem = planner.problemFor(plan.request);
    const PlaceList held = placesOf(problem, plan);
    const double own = divisibleResult(problem, held, stop);
    std::vector<RunnerUp>& found = plan.runnersUp;
    std::size_t tried = 0;
    bool triedCapital = !found.empty();
    for (const RankedList& list : neighboursOf(problem, held, leastDelivery, stop)) {
        // Other capitals would fill the list, and say nothing of the biomes that were left out.
        if (std::ranges::is_permutation(list.places, held) && std::exchange(triedCapital, true)) {
            continue;
        }
        const bool beaten =
            found.size() >= count && list.bound < found[count - 1].basketsPerHour * problem.scale;
        if (beaten || own <= 0 || tried++ == 2 * count || stop.stop_requested()) {
            break;
        }
        // Where the plan itself took too long to prove, whole buildings are taken to cost the others as much.
        RunnerUp next{.basketsPerHour = plan.basketsPerHour * list.bound / own};
        if (plan.ending == Ending::Proven || plan.ending == Ending::Steadied) {
            const SearchState state = searchOne(problem, list, stop);
            next = {{}, state.best.basketsPerHour, state.ending == Ending::Proven};
        }
        std::ranges::transform(list.places, std::back_inserter(next.villages),
                               [&](std::size_t place) { return problem.places[place].where; });
        if (next.basketsPerHour > 0) {
            found.push_back(std::move(next));
            std::ranges::stable_sort(found, std::greater(), &RunnerUp::basketsPerHour);
        }
    }
    found.resize(stop.stop_requested() ? 0 : std::min(found.size(), count));
}

} // namespace lw::planner
