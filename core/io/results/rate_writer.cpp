#include "core/io/results/rate_writer.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {

std::string rateAsText(const village::Rules& rules, const village::Building& building,
                       const village::Biome* biome, const economy::Rate& rate) {
    const std::string where = biome != nullptr ? "in " + biome->name : "on neutral ground";
    if (!rate.buildable()) {
        return fmt::format("{} can't be built {}: {}.\n", building.name, where, *rate.refusal);
    }
    std::string out = fmt::format("{} {}: {} {} an hour\n", building.name, where,
                                  fixedNumber(rate.output.perHour, 1), rules.goods[rate.output.good].id);
    for (const economy::Flow& input : rate.inputs) {
        out += fmt::format("Uses {} {} an hour\n", fixedNumber(input.perHour, 1), rules.goods[input.good].id);
    }
    out += fmt::format("\n  {:<10}  {} ({} every {} s{})\n", "base", fixedNumber(rate.basePerHour, 1),
                       exactNumber(amountOf(building.outputs, rate.output.good)),
                       exactNumber(building.cycleSeconds), building.rateAssumed ? ", assumed" : "");
    for (const economy::Factor& factor : rate.factors) {
        out += fmt::format("  {:<10}× {}\n", factor.name, shortNumber(factor.value));
    }
    return out;
}

std::string rateAsJson(const village::Rules& rules, const village::Building& building,
                       const economy::Rate& rate) {
    Json json{{"buildable", rate.buildable()}, {"output", Json::object()},
              {"input", Json::object()},       {"base", jsonNumber(rate.basePerHour)},
              {"factors", Json::array()},      {"assumed", building.rateAssumed}};
    if (rate.buildable()) {
        json["output"][rules.goods[rate.output.good].id] = jsonNumber(rate.output.perHour);
    } else {
        json["reason"] = *rate.refusal;
    }
    for (const economy::Flow& input : rate.inputs) {
        json["input"][rules.goods[input.good].id] = jsonNumber(input.perHour);
    }
    for (const economy::Factor& factor : rate.factors) {
        json["factors"].push_back({{"name", factor.name}, {"value", jsonNumber(factor.value)}});
    }
    return formatJson(json);
}

} // namespace lw::io
