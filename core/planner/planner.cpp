#include "core/planner/planner.h"

#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/planner/assumed.h"
#include "core/planner/limits.h"
#include "core/planner/obstacle.h"
#include "core/planner/outcome.h"
#include "core/planner/program.h"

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
        request.basket >= project.realm().planning.baskets.size() ||
        std::ranges::any_of(request.pins, [biomes](const Pin& pin) { return pin.biome >= biomes; })) {
        return fail("", "the rank, the basket, the number of buildings, the loss or a biome is out of range");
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

} // namespace

Request defaultRequest(const Project& project, int rank) {
    const realm::Planning& planning = project.realm().planning;
    return {.rank = rank, .buildings = planning.buildings, .loss = planning.loss};
}

Planner::Planner(Project project, const std::stop_token& stop) : project_(std::move(project)) {
    grounds_.reserve(project_.village().biomes.size());
    for (const village::Biome& biome : project_.village().biomes) {
        grounds_.push_back(typicalRoom(project_.village(), biome, stop));
    }
}

Problem Planner::problemFor(const Request& request) const {
    return problemOf(project_.village(), project_.realm(), grounds_, request);
}

Result<Plan> Planner::plan(const Request& request, const Effort& effort, const Progress& progress) const {
    if (const auto sound = checkRequest(project_, request); !sound) {
        return fail(sound.error());
    }
    const SolverSession session;
    const Problem problem = problemFor(request);
    Plan plan{.request = request, .assumed = assumedValues(project_, request, problem.useful)};
    plan.obstacle = plainObstacle(problem);
    if (plan.obstacle) {
        return plan;
    }
    double described = 0;
    const auto follow = [&](const SearchState& state) {
        if (state.best.basketsPerHour > described) {
            described = state.best.basketsPerHour;
            if (fillIn(plan, problem, state.best)) {
                plan.limits = limitsOf(plan, problem, state.best.places);
            }
        }
        const bool lost = plan.basketsPerHour < described * (1 - 1e-5);
        plan.ending = lost && state.ending != Ending::Running ? Ending::Unstable : state.ending;
        plan.bound =
            plan.ending == Ending::Proven ? plan.basketsPerHour : std::max(state.bound, plan.basketsPerHour);
    };
    Pace pace(progressInterval);
    follow(searchBest(problem, effort, [&](const SearchState& state) {
        if (progress && pace.due()) {
            follow(state);
            progress(plan, state.spent);
        }
    }));
    if (!plan.found() && plan.ending == Ending::Proven) {
        plan.obstacle = searchedObstacle(problem, effort.stop);
    }
    return plan;
}

} // namespace lw::planner
