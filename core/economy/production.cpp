#include "core/economy/production.h"

#include "core/base/ids.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::economy {
namespace {

constexpr double secondsPerHour = 3600;

void addFlow(std::vector<Flow>& flows, Flow added) {
    const auto same = std::ranges::find(flows, added.good, &Flow::good);
    if (same == flows.end()) {
        flows.push_back(added);
    } else {
        same->perHour += added.perHour;
    }
}

} // namespace

std::optional<std::string> buildingRefusal(const village::Rules& rules, const village::Building& building,
                                           const village::Biome& biome) {
    const auto lacking = lackingClasses(building.site, biome.possible);
    if (!lacking) {
        return std::nullopt;
    }
    return lacking->bits == 0 ? "its site rule can never hold"
                              : "its maps have no " + rules.terrains.words(*lacking, "or");
}

Result<const village::Biome*> biomeOrNeutral(const village::Rules& rules, std::string_view id) {
    if (const village::Biome* biome = findById(rules.biomes, id); biome != nullptr || id == "neutral") {
        return biome;
    }
    std::vector<std::string> valid = idsOf(rules.biomes);
    valid.emplace_back("neutral");
    return fail("",
                id.empty() ? "is required. Valid: " + join(valid, ", ") : unknownName("biome", id, valid));
}

Rate rateOf(const village::Rules& rules, const village::Building& building, const village::Biome* biome,
            const Conditions& conditions) {
    Rate rate = rateWhereBuilt(rules, building, biome, conditions);
    rate.refusal = biome != nullptr ? buildingRefusal(rules, building, *biome) : std::nullopt;
    if (!rate.buildable()) {
        rate.output.perHour = 0;
        rate.inputs.clear();
    }
    return rate;
}

Rate rateWhereBuilt(const village::Rules& rules, const village::Building& building,
                    const village::Biome* biome, const Conditions& conditions) {
    const double cycle = building.cycleSeconds + rules.production.haulSecondsPerTile * conditions.haul;
    const double meadowShare = building.gainsFromMeadow ? conditions.meadowShare : 0;
    const bool boosted = conditions.boosted && building.boost;

    Rate rate{.basePerHour = building.amount * secondsPerHour / building.cycleSeconds,
              .factors = {{"haul", building.cycleSeconds / cycle},
                          {"biome", biome != nullptr ? biome->productivity[building.output] : 1}},
              .output = {building.output, 0}};
    for (const ModifierInfo& modifier : modifierInfos) {
        rate.factors.push_back({std::string(modifier.id), conditions.modifiers.*modifier.value});
    }
    rate.factors.push_back({"meadow", 1 + rules.production.meadowBonus * meadowShare});

    double cyclesPerHour = secondsPerHour / building.cycleSeconds;
    for (const Factor& factor : rate.factors) {
        cyclesPerHour *= factor.value;
    }
    rate.factors.push_back({"boost", boosted ? building.boost->factor : 1});

    rate.output.perHour = building.amount * cyclesPerHour * rate.factors.back().value;
    for (const village::Ingredient& input : building.inputs) {
        addFlow(rate.inputs, {input.good, input.amount * cyclesPerHour});
    }
    if (boosted) {
        addFlow(rate.inputs, {building.boost->uses.good, building.boost->uses.amount * cyclesPerHour});
    }
    return rate;
}

const village::Building* makerOf(const village::Rules& rules, village::GoodIndex good) {
    const auto maker = std::ranges::find(rules.buildings, good, &village::Building::output);
    return maker == rules.buildings.end() ? nullptr : &*maker;
}

bool nearlyEqual(double one, double other) {
    return std::abs(one - other) <= 1e-9 * std::max(std::abs(one), std::abs(other));
}

std::optional<RateExtremes> extremesOf(const std::vector<BiomeRate>& rates) {
    if (rates.empty()) {
        return std::nullopt;
    }
    const auto extremeAt = [&rates](double perHour) {
        RateExtreme extreme{perHour};
        for (const BiomeRate& rate : rates) {
            if (nearlyEqual(rate.perHour, perHour)) {
                extreme.biomes.push_back(rate.biome);
            }
        }
        return extreme;
    };
    const auto [worst, best] = std::ranges::minmax(rates, {}, &BiomeRate::perHour);
    return RateExtremes{extremeAt(best.perHour), extremeAt(worst.perHour)};
}

std::string idOrTie(const village::Rules& rules, const std::vector<const village::Biome*>& biomes) {
    std::vector<std::string> ids;
    std::ranges::transform(biomes, std::back_inserter(ids), &village::Biome::id);
    if (ids.size() == 1) {
        return ids.front();
    }
    return "tie: " + (ids.size() == rules.biomes.size() ? "all" : join(ids, ", "));
}

std::optional<RateExtremes> rateExtremes(const village::Rules& rules, const village::Building& building,
                                         const Conditions& conditions) {
    std::vector<BiomeRate> rates;
    for (const village::Biome& biome : rules.biomes) {
        if (const Rate rate = rateOf(rules, building, &biome, conditions); rate.buildable()) {
            rates.push_back({&biome, rate.output.perHour});
        }
    }
    return extremesOf(rates);
}

std::string describe(const Conditions& conditions) {
    std::vector<std::string> parts{"haul " + shortNumber(conditions.haul)};
    for (const ModifierInfo& modifier : modifierInfos) {
        if (const double value = conditions.modifiers.*modifier.value; value != 1) {
            parts.push_back(fmt::format("{} ×{}", modifier.id, shortNumber(value)));
        }
    }
    if (conditions.meadowShare > 0) {
        parts.push_back(fmt::format("{}% on meadow", shortNumber(100 * conditions.meadowShare, 0)));
    }
    if (conditions.boosted) {
        parts.emplace_back("boosted");
    }
    return join(parts, ", ");
}

} // namespace lw::economy
