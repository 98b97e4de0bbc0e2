#include "core/kinds/village/balance_rules.h"

namespace lw::village {

std::vector<ModifierSet> readModifierSets(const Reader& in, const std::vector<std::string>& goodIds) {
    std::vector<ModifierSet> sets;
    if (!in.present()) {
        return sets;
    }
    for (const Reader& entry : in.entries({0, 256})) {
        ModifierSet& set = sets.emplace_back(ModifierSet{entry.key(), entry["name"].name()});
        for (const ModifierInfo& modifier : modifierInfos) {
            if (const Reader value = entry[modifier.id]; value.present()) {
                set.modifiers.*modifier.value = value.number(modifierRange);
            }
        }
        if (const Reader goods = entry["goods"]; goods.present()) {
            for (const auto& [good, factor] : goods.entriesOf(goodIds, "good")) {
                set.modifiers.byGood[goodIds[good]] = factor.number(modifierRange);
            }
        }
    }
    return sets;
}

BalanceRules readBalanceRules(const Reader& in) {
    BalanceRules rules;
    if (!in.present()) {
        return rules;
    }
    rules.spreadLimit = in["spread_limit"].number(spreadLimitRange);
    // An acceptance of something that is gone does no harm, so its ids aren't checked.
    const auto optionalText = [](const Reader& value) { return value.present() ? value.text() : ""; };
    for (const Reader& item : in["accepted"].items({0, 20'000})) {
        rules.accepted.push_back(
            {{item["rule"].text(), optionalText(item["biome"]), optionalText(item["good"])},
             item["note"].text()});
    }
    return rules;
}

} // namespace lw::village
