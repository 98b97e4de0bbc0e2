#include "core/planner/comparison.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/planner/planner.h"
#include "core/planner/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

struct PlanSummary {
    /// Both are empty if there is no plan.
    CellValue baskets;
    CellValue biomes;
    /// Empty unless the search stopped before it knew that no plan does better.
    std::string doubt;
};

PlanSummary summaryOf(const Planner& planner, std::size_t basket, int rank,
                      const economy::Conditions& conditions, const Effort& effort) {
    Request request = defaultRequest(planner.project(), rank);
    request.basket = basket;
    request.conditions = conditions;
    const auto plan = planner.plan(request, effort);
    if (!plan || plan->obstacle) {
        return {};
    }
    const std::string doubt =
        plan->ending == Ending::Proven ? "" : verdictText(planner.project().village(), *plan);
    if (!plan->found()) {
        return {.doubt = doubt};
    }
    std::vector<std::string> biomes;
    biomes.reserve(plan->villages.size());
    for (const Village& village : plan->villages) {
        biomes.push_back(planner.project().village().biomes[village.place.biome].id);
    }
    std::ranges::sort(biomes);
    return {plan->basketsPerHour, join(biomes, " + "), doubt};
}

} // namespace

std::vector<Effect> planEffects(const Project& from, const Project& to, int rank,
                                const economy::Conditions& conditions, const Effort& effort) {
    const Planner earlier(from);
    const Planner later(to);
    Effect delivered{"baskets", fmt::format("Baskets an hour at rank {}", rank), "basket", "", 2};
    Effect held{"held_biomes", fmt::format("Biomes held at rank {}", rank), "basket"};
    Effect stopped{"stopped_early", fmt::format("Plans at rank {} that stopped early", rank), "basket"};
    const std::vector<realm::Basket>& baskets = to.realm().planning.baskets;
    for (std::size_t index = 0; index < baskets.size(); ++index) {
        const auto old = indexOfId(from.realm().planning.baskets, baskets[index].id, "basket");
        if (!old) {
            continue;
        }
        const PlanSummary before = summaryOf(earlier, *old, rank, conditions, effort);
        const PlanSummary after = summaryOf(later, index, rank, conditions, effort);
        TableHeading row{baskets[index].id, baskets[index].name};
        if (from != to && !(before.doubt.empty() && after.doubt.empty())) {
            const auto verdict = [](const PlanSummary& plan) {
                return plan.doubt.empty() ? "Proven." : plan.doubt;
            };
            stopped.changes.push_back({row, {}, verdict(before), verdict(after)});
            row.label += " (stopped early)";
        }
        if (displayText(before.baskets, delivered.decimals) !=
            displayText(after.baskets, delivered.decimals)) {
            delivered.changes.push_back({row, {}, before.baskets, after.baskets});
        }
        if (before.biomes != after.biomes) {
            held.changes.push_back({row, {}, before.biomes, after.biomes});
        }
    }
    return {delivered, held, stopped};
}

PlanChange planChange(const village::Rules& rulesBefore, const Plan& before, const village::Rules& rules,
                      const Plan& plan) {
    if (!before.found() || !plan.found()) {
        return {before.found()
                    ? fmt::format("that delivered {} baskets an hour.", rateText(before.basketsPerHour))
                    : "that had no plan."};
    }
    std::vector<const village::Biome*> unmatched;
    unmatched.reserve(before.villages.size());
    for (const Village& village : before.villages) {
        unmatched.push_back(&rulesBefore.biomes[village.place.biome]);
    }
    PlanChange change;
    std::vector<std::string> added;
    for (const Village& village : plan.villages) {
        const village::Biome& biome = rules.biomes[village.place.biome];
        const auto match = std::ranges::find(unmatched, biome.id, &village::Biome::id);
        change.isNew.push_back(match == unmatched.end());
        if (match == unmatched.end()) {
            added.push_back(biome.shortName);
        } else {
            unmatched.erase(match);
        }
    }
    std::vector<std::string> dropped;
    std::ranges::transform(unmatched, std::back_inserter(dropped), &village::Biome::shortName);

    const double gain = plan.basketsPerHour / before.basketsPerHour - 1;
    change.text =
        rateText(plan.basketsPerHour) == rateText(before.basketsPerHour)
            ? "as many baskets."
            : fmt::format("{} → {} baskets an hour ({}{}{}).", rateText(before.basketsPerHour),
                          rateText(plan.basketsPerHour), gain > 0 ? "+" : "−", percentText(std::abs(gain)),
                          std::abs(gain) < (gain > 0 ? before : plan).gap() ? ", which is within the gap"
                                                                            : "");
    change.text += added.empty() ? "" : " In: " + join(added, ", ") + '.';
    change.text += dropped.empty() ? "" : " Out: " + join(dropped, ", ") + '.';
    change.text += added.empty() && dropped.empty() ? " Same biomes." : "";
    return change;
}

} // namespace lw::planner
