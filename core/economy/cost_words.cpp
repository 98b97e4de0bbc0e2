#include "core/economy/cost_words.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace lw::economy {

std::string amountsInWords(const village::Rules& rules, std::span<const village::Ingredient> amounts) {
    std::vector<std::string> parts;
    parts.reserve(amounts.size());
    for (const village::Ingredient& each : amounts) {
        parts.push_back(shortNumber(each.amount) + ' ' + rules.goods[each.good].id);
    }
    return listInWords(parts);
}

std::vector<Fact> sideFlowFacts(const village::Rules& rules, const Rate& rate, const Conditions& conditions) {
    std::vector<Fact> facts;
    for (const auto& [label, flows] : {std::pair{"Also makes", &rate.byProducts}, {"Uses", &rate.inputs}}) {
        for (const Flow& flow : *flows) {
            facts.push_back({label, fmt::format("{} {} {}", conditions.shownText(flow.perHour),
                                                rules.goods[flow.good].id, conditions.per())});
        }
    }
    return facts;
}

std::vector<Fact> costFacts(const village::Rules& rules, const village::Costs& costs,
                            const Conditions& conditions, const Sections& project, const JsonPath& path) {
    std::vector<Fact> facts;
    const auto add = [&](const char* key, const char* label, const std::string& text) {
        facts.push_back({label, project.isAssumed(path / key) ? text + " (assumed)" : text});
    };
    if (std::vector<village::Ingredient> upkeep = costs.upkeep; !upkeep.empty()) {
        for (village::Ingredient& due : upkeep) {
            due.amount = conditions.shown(due.amount);
        }
        add("upkeep", "Upkeep", amountsInWords(rules, upkeep) + ' ' + conditions.per());
    }
    if (costs.workers > 0) {
        add("workers", "Needs", counted(costs.workers, "worker"));
    }
    if (!costs.build.empty()) {
        add("build_cost", "Costs", amountsInWords(rules, costs.build) + " to build");
    }
    if (costs.buildSeconds > 0) {
        add("build_seconds", "Takes", shortNumber(costs.buildSeconds) + " s to build");
    }
    return facts;
}

} // namespace lw::economy
