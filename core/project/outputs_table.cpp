#include "core/project/outputs_table.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw {

Table outputsTable(const Project& project, const economy::Conditions& conditions) {
    const village::Rules& rules = project.village();
    Table table{fmt::format("Best and worst output {} ({})", conditions.per(), describe(conditions)),
                "Building",
                {},
                {{"neutral", "Neutral"}, {"best", "Best biome"}, {"worst", "Worst biome"}}};
    const std::string_view period = periodInfo(conditions.period).id;
    for (const village::Building& building : rules.buildings) {
        if (building.outputs.empty()) {
            continue;
        }
        const village::Ingredient& product = building.outputs.front();
        table.rows.push_back({building.id, building.name,
                              fmt::format("{} ({} per {} s)", building.name, exactNumber(product.amount),
                                          exactNumber(building.cycleSeconds))});
        table.cells.push_back(
            {fmt::format("{} {}/{}",
                         conditions.shownText(rateOf(rules, building, nullptr, conditions).output.perHour),
                         lowerAscii(rules.goods[product.good].name), period == "hour" ? "h" : period),
             {},
             building.rateAssumed});
        const auto extremes = economy::rateExtremes(rules, building, conditions);
        if (!extremes) {
            table.cells.insert(table.cells.end(), 2, {.note = "No biome can hold it"});
            continue;
        }
        const auto holders = std::ranges::count_if(rules.biomes, [&](const village::Biome& biome) {
            return rateOf(rules, building, &biome, conditions).buildable();
        });
        for (const economy::RateExtreme* end : {&extremes->best, &extremes->worst}) {
            std::vector<std::string> names;
            names.reserve(end->biomes.size());
            for (const village::Biome* biome : end->biomes) {
                names.push_back(biome->shortName);
            }
            const bool isAll = end->tied() && names.size() == rules.biomes.size();
            const bool isOnlyOther = end == &extremes->worst && holders == 2 && !end->tied();
            table.cells.push_back({(isAll ? "All" : join(names, ", ")) + ' ' +
                                       conditions.shownText(end->perHour) +
                                       (isOnlyOther ? " (only other option)" : ""),
                                   {},
                                   building.rateAssumed});
        }
    }
    return table;
}

} // namespace lw
