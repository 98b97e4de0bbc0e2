#include "core/planner/worth/mixed_realm.h"

#include "core/planner/planner.h"

#include <algorithm>
#include <utility>

namespace lw::planner {
namespace {

/// The model must have a capital. It gets one that builds nothing, in a realm so large that what it eats
/// doesn't count.
constexpr int mixedVillages = 10'000;
/// With no capital, a loss of 1 would leave nothing at all.
constexpr double highestMixedLoss = 0.95;

Problem withEmptyCapital(Problem problem) {
    Place capital = problem.places.front();
    std::ranges::fill(capital.ground.capacity, 0);
    capital.ground.shared.clear();
    problem.places.push_back(std::move(capital));
    problem.villages = mixedVillages + 1;
    problem.loss = std::min(problem.loss, highestMixedLoss);
    problem.dropSpareGrounds();
    return problem;
}

} // namespace

EconomyKey::EconomyKey(const Project& project, economy::Modifiers given)
    : villageSection(project.sections().entry("village")->json),
      realmSection(project.sections().entry("realm")->json), game(project.game()),
      modifiers(std::move(given)) {}

Problem sitedProblem(const Project& project, const Grounds& grounds, const economy::Modifiers& modifiers) {
    Request request = defaultRequest(project, 1);
    request.conditions.modifiers = modifiers;
    Problem problem = problemOf(project.village(), project.realm(), grounds.rooms, request);
    for (Place& place : problem.places) {
        applySitings(place, project.village(), grounds.sitings[place.where.biome], request.conditions);
    }
    return problem;
}

Place bestOfPlaces(std::span<const Place> places, std::optional<std::size_t> except) {
    Place best = places[except == 0 ? 1 : 0];
    best.ground.shared.clear();
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Place& place = places[index];
        for (std::size_t building = 0; building < place.cycles.size() && index != except; ++building) {
            if (place.ground.capacity[building] > 0 &&
                (best.ground.capacity[building] == 0 || place.cycles[building] > best.cycles[building])) {
                best.ground.capacity[building] = place.ground.capacity[building];
                best.cycles[building] = place.cycles[building];
                best.yields[building] = place.yields[building];
            }
        }
    }
    return best;
}

MixedRealm::MixedRealm(Problem problem)
    : problem_(withEmptyCapital(std::move(problem))),
      model_(problem_, Model::Pooled{problem_.places.size() - 1, problem_.places.size() - 1}),
      factors_(model_.program().rowCount() + 1) {
    for (std::size_t row = 1; row < factors_.size(); ++row) {
        factors_[row] = model_.program().termsOf(static_cast<Row>(row));
    }
}

void MixedRealm::freeAllPlaces() {
    for (std::size_t place = 0; place + 1 < problem_.places.size(); ++place) {
        model_.program().setBounds(holdingOf(place).villages, 0, unbounded);
    }
}

MixSolution MixedRealm::solve(const std::stop_token& stop) {
    freeAllPlaces();
    return solution(stop);
}

MixSolution MixedRealm::solveWith(std::size_t place, double share, const std::stop_token& stop) {
    freeAllPlaces();
    model_.program().setBounds(holdingOf(place).villages, share * mixedVillages, share * mixedVillages);
    return solution(stop);
}

MixSolution MixedRealm::solution(const std::stop_token& stop) {
    Program& program = model_.program();
    if (problem_.basket.empty() || stop.stop_requested() || program.solveRelaxed(stop) != Solved::Optimal ||
        program.value(model_.delivered()) < leastDelivery) {
        return {};
    }
    MixSolution found{program.value(model_.delivered()), std::vector<double>(program.columnCount() + 1),
                      std::vector<double>(factors_.size())};
    for (std::size_t column = 1; column < found.values.size(); ++column) {
        found.values[column] = program.value(static_cast<Column>(column));
    }
    for (std::size_t row = 1; row < found.prices.size(); ++row) {
        found.prices[row] = program.price(static_cast<Row>(row));
    }
    return found;
}

double MixedRealm::priceOf(const MixSolution& solution, village::GoodIndex good) const {
    return std::max(0.0, -solution[model_.holdings().front().balance[good]]);
}

std::vector<double> MixedRealm::valueAdded(const MixSolution& solution, std::size_t place) const {
    std::vector<double> byColumn(solution.values.size());
    for (const Row balance : holdingOf(place).balance) {
        for (const Term& term : factors_[static_cast<std::size_t>(balance)]) {
            byColumn[static_cast<std::size_t>(term.column)] -=
                solution[balance] * term.factor * solution[term.column];
        }
    }
    std::vector<double> added(problem_.rules->buildings.size());
    for (const WorksColumns& works : holdingOf(place).works) {
        // Some of these may be one column.
        for (const Column column : {works.count, works.working, works.boosted}) {
            added[works.building] += std::exchange(byColumn[static_cast<std::size_t>(column)], 0);
        }
    }
    return added;
}

double MixedRealm::rentOf(const MixSolution& solution, std::size_t place, Column count) const {
    const Holding& holding = holdingOf(place);
    double rent = 0;
    for (std::size_t row = 1; row < factors_.size(); ++row) {
        // The limits on room and workers are the rows that grow with the villages and balance no good.
        const std::vector<Term>& terms = factors_[row];
        const auto own = std::ranges::find(terms, count, &Term::column);
        if (own != terms.end() && std::ranges::count(terms, holding.villages, &Term::column) > 0 &&
            std::ranges::count(holding.balance, static_cast<Row>(row)) == 0) {
            rent += solution.prices[row] * own->factor;
        }
    }
    return rent;
}

} // namespace lw::planner
