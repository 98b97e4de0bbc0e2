#include "core/planner/comparison.h"

#include "core/base/text.h"
#include "core/planner/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::planner {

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
