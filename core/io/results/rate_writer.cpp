#include "core/io/results/rate_writer.h"

#include "core/base/text.h"
#include "core/economy/cost_words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {

std::string rateAsText(const Project& project, const village::Building& building, const village::Biome* biome,
                       const economy::Rate& rate, const economy::Conditions& conditions) {
    const village::Rules& rules = project.village();
    const std::string where = biome != nullptr ? "in " + biome->name : "on neutral ground";
    if (!rate.buildable()) {
        return fmt::format("{} can't be built {}: {}.\n", building.name, where, *rate.refusal);
    }
    std::string out = building.outputs.empty()
                          ? building.name + " makes nothing\n"
                          : fmt::format("{} {}: {} {} {}\n", building.name, where,
                                        conditions.shownText(rate.output.perHour),
                                        rules.goods[rate.output.good].id, conditions.per());
    for (const auto& facts :
         {sideFlowFacts(rules, rate, conditions),
          costFacts(rules, building.costs, conditions, project.sections(), buildingPath(building))}) {
        for (const economy::Fact& fact : facts) {
            out += fact.label + ' ' + fact.text + '\n';
        }
    }
    if (building.outputs.empty()) {
        return out;
    }
    out += fmt::format("\n  {:<10}  {} ({} every {} s{})\n", "base", conditions.shownText(rate.basePerHour),
                       exactNumber(amountOf(building.outputs, rate.output.good)),
                       exactNumber(building.cycleSeconds), building.rateAssumed ? ", assumed" : "");
    for (const economy::Factor& factor : rate.factors) {
        out += fmt::format("  {:<10}× {}\n", factor.name, shortNumber(factor.value));
    }
    return out;
}

std::string rateAsJson(const village::Rules& rules, const village::Building& building,
                       const economy::Rate& rate, const economy::Conditions& conditions) {
    const auto byGood = [&](const std::vector<economy::Flow>& flows) {
        Json object = Json::object();
        for (const economy::Flow& flow : flows) {
            object[rules.goods[flow.good].id] = jsonNumber(conditions.shown(flow.perHour));
        }
        return object;
    };
    Json json{{"buildable", rate.buildable()}, {"output", byGood(rate.outputs())},
              {"input", byGood(rate.inputs)},  {"base", jsonNumber(conditions.shown(rate.basePerHour))},
              {"factors", Json::array()},      {"assumed", building.rateAssumed},
              {"upkeep", byGood(rate.upkeep)}, {"workers", building.costs.workers},
              {"build_cost", Json::object()},  {"build_seconds", jsonNumber(building.costs.buildSeconds)}};
    for (const village::Ingredient& paid : building.costs.build) {
        json["build_cost"][rules.goods[paid.good].id] = jsonNumber(paid.amount);
    }
    if (!rate.buildable()) {
        json["reason"] = *rate.refusal;
    }
    if (conditions.period != economy::Period::Hour) {
        json["per"] = periodInfo(conditions.period).id;
    }
    for (const economy::Factor& factor : rate.factors) {
        json["factors"].push_back({{"name", factor.name}, {"value", jsonNumber(factor.value)}});
    }
    return formatJson(json);
}

} // namespace lw::io
