#include "core/planner/planner.h"

#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/planner/alternatives.h"
#include "core/planner/assumed.h"
#include "core/planner/limits.h"
#include "core/planner/obstacle.h"
#include "core/planner/outcome.h"
#include "core/planner/search_record.h"
#include "core/planner/worth/siting.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw::planner {
namespace {

constexpr std::chrono::milliseconds progressInterval(100);

Result<void> checkRequest(const Project& project, const Request& request) {
    const std::size_t biomes = project.village().biomes.size();
    if (!realm::rankRange.contains(request.rank) ||
        !realm::villageBuildingsRange.contains(request.buildings) ||
        !realm::lossRange.contains(request.loss) ||
        !realm::villageWorkersRange.contains(request.workers.value_or(1)) ||
        request.basket >= project.realm().planning.baskets.size() ||
        std::ranges::any_of(request.pins, [biomes](const Pin& pin) { return pin.biome >= biomes; })) {
        return fail(
            "",
            "the rank, the basket, the number of buildings or workers, the loss or a biome is out of range");
    }
    if (const int villages = project.realm().villagesAt(request.rank); std::ssize(request.pins) > villages) {
        return fail("", fmt::format("{} villages are pinned, but rank {} allows only {}", request.pins.size(),
                                    request.rank, villages));
    }
    for (const Pin& pin : request.pins) {
        if (pin.seed && std::ranges::count(request.pins, pin) > 1) {
            return fail("", fmt::format("the site {} is pinned twice", inQuotes(pin.settlement)));
        }
    }
    return {};
}

/// The same search as ever, but ended once it can't deliver more than `baskets`.
SearchState searchUntilBeaten(const Problem& problem, Effort effort, double baskets) {
    if (plainObstacle(problem)) {
        return {};
    }
    std::stop_source beaten;
    const std::stop_callback cancelled(effort.stop, [&beaten] { beaten.request_stop(); });
    effort.stop = beaten.get_token();
    return searchBest(problem, effort, [&](const SearchState& state) {
        if (state.bound <= baskets) {
            beaten.request_stop();
        }
    });
}

} // namespace

Request defaultRequest(const Project& project, int rank) {
    const realm::Planning& planning = project.realm().planning;
    return {
        .rank = rank, .buildings = planning.buildings, .loss = planning.loss, .workers = planning.workers};
}

Planner::Planner(Project project, const std::stop_token& stop) : project_(std::move(project)) {
    grounds_.reserve(project_.village().biomes.size());
    for (const village::Biome& biome : project_.village().biomes) {
        grounds_.push_back(typicalRoom(project_.village(), biome, stop));
    }
    measured_ = !stop.stop_requested();
}

Problem Planner::problemFor(const Request& request) const {
    const village::Rules& rules = project_.village();
    Problem problem = problemOf(rules, project_.realm(), grounds_, request);
    if (request.realHaul) {
        for (Place& place : problem.places) {
            const village::Biome& biome = rules.biomes[place.where.biome];
            applySitings(place, rules,
                         place.where.seed ? sitingsOfMap(rules, biome, *place.where.seed)
                                          : typicalSitings(rules, biome),
                         request.conditions);
        }
    }
    return problem;
}

Result<Plan> Planner::plan(const Request& request, const Effort& effort, const Progress& progress) const {
    if (const auto sound = checkRequest(project_, request); !sound) {
        return fail(sound.error());
    }
    const SolverSession session;
    const Problem problem = problemFor(request);
    Plan plan{.request = request, .assumed = assumedValues(project_, request, problem.useful)};
    if (!measured_) {
        plan.ending = Ending::Cancelled;
        plan.bound = unbounded;
        return plan;
    }
    plan.obstacle = plainObstacle(problem);
    if (plan.obstacle) {
        return plan;
    }
    double described = 0;
    const auto describeBest = [&](const Problem& searched, const Choice& best) {
        if (best.basketsPerHour > described) {
            described = best.basketsPerHour;
            if (fillIn(plan, searched, best)) {
                plan.limits = limitsOf(plan, searched, best.places, effort.stop);
            }
        }
    };
    const auto follow = [&](const SearchState& state) {
        describeBest(problem, state.best);
        const bool lost = plan.basketsPerHour < described * (1 - 1e-5);
        plan.ending = lost && state.ending != Ending::Running ? Ending::Unstable : state.ending;
        plan.bound =
            plan.ending == Ending::Proven ? plan.basketsPerHour : std::max(state.bound, plan.basketsPerHour);
    };
    Pace pace(progressInterval);
    SearchState result = searchBest(problem, effort, [&](const SearchState& state) {
        if (progress && pace.due()) {
            follow(state);
            progress(plan, state.spent);
        }
    });
    if (result.ending == Ending::Proven && !result.best.places.empty() && !effort.divisible) {
        result.best = steadiestOfTied(problem, result.best, effort.stop);
        described = 0;
    }
    follow(result);

    // A search that stopped early may have missed a plan that the search for a lower rank finds.
    const realm::Rules& realm = project_.realm();
    Request lower = request;
    double lowerBound = result.ending == Ending::Proven ? 0 : result.bound;
    for (int villages = problem.villages - 1;
         villages >= std::max<int>(1, std::ssize(request.pins)) && lowerBound > described * (1 + tieShare) &&
         !effort.stop.stop_requested();
         --villages) {
        lower.rank = 1 + (villages - 1) * realm.ranksPerVillage;
        const Problem smaller = problemFor(lower);
        const SearchState state = searchUntilBeaten(smaller, effort, described);
        describeBest(smaller, state.best);
        lowerBound = state.bound;
    }
    if (described == 0 && result.ending == Ending::Proven) {
        plan.obstacle = searchedObstacle(problem, effort.stop);
    }
    if (effort.stop.stop_requested() && (plan.obstacle || result.ending != Ending::Proven)) {
        plan.obstacle.reset();
        result.ending = Ending::Cancelled;
    }
    follow(result);
    return plan;
}

} // namespace lw::planner
