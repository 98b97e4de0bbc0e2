#include "core/planner/worth/strength.h"
#include "core/planner/worth/strength_working.h"

#include <algorithm>

namespace lw::planner {
namespace {

struct FactorChange {
    Row row;
    Column column;
    double by;
};

/// Nothing if the programs differ in shape.
std::optional<std::vector<FactorChange>> factorChanges(const Factors& from, const Factors& to) {
    std::vector<FactorChange> changes;
    if (from.size() != to.size()) {
        return std::nullopt;
    }
    for (std::size_t row = 1; row < from.size(); ++row) {
        if (!std::ranges::equal(from[row], to[row], {}, &Term::column, &Term::column)) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < from[row].size(); ++index) {
            if (const double by = to[row][index].factor - from[row][index].factor; by != 0) {
                changes.push_back({static_cast<Row>(row), from[row][index].column, by});
            }
        }
    }
    return changes;
}

} // namespace

std::vector<double> estimateStrengths(const Strengths& near, const Project& project,
                                      const economy::Modifiers& modifiers, const std::stop_token& stop) {
    const SolverSession session;
    const StrengthWorking& working = *near.working;
    const auto grounds = groundsOf(project, stop);
    VillageWorths worths = noWorths(project, working);
    auto solved = working.realms.begin();
    // A small change moves a program's result by what it costs the old solution at the old prices.
    const auto estimate = [&](const StrengthRealm& /*realm*/, Problem problem) {
        problem.scale = solved->scale;
        const auto changes = factorChanges(solved->factors, MixedRealm(std::move(problem)).factors());
        if (changes) {
            addWorths(worths, *solved++, working.villages, [&changes](const MixSolution& solution) {
                double delivered = solution.delivered;
                for (const FactorChange& change : *changes) {
                    delivered -= solution.values.empty()
                                     ? 0
                                     : solution[change.row] * change.by * solution[change.column];
                }
                return delivered;
            });
        }
        return changes && !stop.stop_requested();
    };
    if (grounds && villagesOfRanks(project.realm()) == working.villages &&
        forEachRealm(project, sitedProblem(project, *grounds, modifiers), estimate)) {
        return compareWorths(worths);
    }
    std::vector<double> strengths;
    if (const auto exact = strengthsOf(project, modifiers, stop)) {
        std::ranges::transform(exact->biomes, std::back_inserter(strengths), &BiomeStrength::strength);
    }
    return strengths;
}

} // namespace lw::planner
