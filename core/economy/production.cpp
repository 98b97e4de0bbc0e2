#include "core/economy/production.h"

#include "core/base/ids.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::economy {
namespace {

constexpr double secondsPerHour = 3600;

/// All but the boost's.
std::vector<Factor> factorsFor(const village::Rules& rules, const village::Building& building,
                               village::GoodIndex good, const village::Biome* biome,
                               const Conditions& conditions) {
    const double cycle = building.cycleSeconds + rules.production.haulSecondsPerTile * conditions.haul;
    const double meadowShare = building.gainsFromMeadow ? conditions.meadowShare : 0;
    std::vector<Factor> factors{{"haul", building.cycleSeconds / cycle},
                                {"biome", biome != nullptr ? biome->productivity[good] : 1}};
    for (const ModifierInfo& modifier : modifierInfos) {
        factors.push_back({std::string(modifier.id), conditions.modifiers.*modifier.value});
    }
    if (const auto& byGood = conditions.modifiers.byGood; !byGood.empty()) {
        const auto own = byGood.find(rules.goods[good].id);
        factors.push_back({"good", own != byGood.end() ? own->second : 1});
    }
    factors.push_back({"meadow", 1 + rules.production.meadowBonus * meadowShare});
    return factors;
}

double cyclesWith(const village::Building& building, const std::vector<Factor>& factors) {
    double cycles = secondsPerHour / building.cycleSeconds;
    for (const Factor& factor : factors) {
        cycles *= factor.value;
    }
    return cycles;
}

/// `shown` is the output that the base and the factors are of.
Rate rateShowing(const village::Rules& rules, const village::Building& building,
                 std::optional<village::GoodIndex> shown, const village::Biome* biome,
                 const Conditions& conditions) {
    const bool boosted = conditions.boosted && building.boost && !building.outputs.empty();
    const double boost = boosted ? building.boost->factor : 1;
    Rate rate{.cyclesPerHour = cyclesWith(building, {})};
    for (const village::Ingredient& made : building.outputs) {
        std::vector<Factor> factors = factorsFor(rules, building, made.good, biome, conditions);
        if (made.good == building.product()) {
            rate.cyclesPerHour = cyclesWith(building, factors);
        } else if (rate.cyclesPerHour == 0) {
            // The building stands still, and its by-products with it.
            factors.front().value = 0;
        }
        const Flow flow{made.good, made.amount * cyclesWith(building, factors) * boost};
        if (made.good == shown) {
            rate.basePerHour = made.amount * secondsPerHour / building.cycleSeconds;
            rate.factors = std::move(factors);
            rate.factors.push_back({"boost", boost});
            rate.output = flow;
        } else {
            rate.byProducts.push_back(flow);
        }
    }
    for (const village::Ingredient& input : building.inputs) {
        addFlow(rate.inputs, {input.good, input.amount * rate.cyclesPerHour});
    }
    if (boosted) {
        addFlow(rate.inputs, {building.boost->uses.good, building.boost->uses.amount * rate.cyclesPerHour});
    }
    for (const village::Ingredient& due : building.costs.upkeep) {
        addFlow(rate.upkeep, {due.good, due.amount});
    }
    return rate;
}

Rate unlessRefused(Rate rate, const village::Rules& rules, const village::Building& building,
                   const village::Biome* biome) {
    auto refusal = biome != nullptr ? buildingRefusal(rules, building, *biome) : std::nullopt;
    if (refusal) {
        return {std::move(refusal), rate.basePerHour, std::move(rate.factors), {rate.output.good, 0}};
    }
    return rate;
}

} // namespace

void addFlow(std::vector<Flow>& flows, Flow added) {
    const auto same = std::ranges::find(flows, added.good, &Flow::good);
    if (same == flows.end()) {
        flows.push_back(added);
    } else {
        same->perHour += added.perHour;
    }
}

std::string Conditions::shownText(double perHour) const {
    return fixedNumber(shown(perHour), 1 + periodInfo(period).moreDecimals);
}

std::vector<Flow> Rate::outputs() const {
    std::vector<Flow> all = byProducts;
    if (buildable() && basePerHour > 0) {
        all.insert(all.begin(), output);
    }
    return all;
}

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
    return unlessRefused(rateWhereBuilt(rules, building, biome, conditions), rules, building, biome);
}

Rate rateOfGood(const village::Rules& rules, const village::Building& building, village::GoodIndex good,
                const village::Biome* biome, const Conditions& conditions) {
    return unlessRefused(rateShowing(rules, building, good, biome, conditions), rules, building, biome);
}

Rate rateWhereBuilt(const village::Rules& rules, const village::Building& building,
                    const village::Biome* biome, const Conditions& conditions) {
    return rateShowing(rules, building, building.product(), biome, conditions);
}

const village::Building* makerOf(const village::Rules& rules, village::GoodIndex good) {
    auto maker = std::ranges::find(rules.buildings, std::optional(good), &village::Building::product);
    if (maker == rules.buildings.end()) {
        maker = std::ranges::find_if(rules.buildings,
                                     [good](const village::Building& each) { return each.makes(good); });
    }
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
        if (const Rate rate = rateOf(rules, building, &biome, conditions);
            rate.buildable() && building.product()) {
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
    for (const auto& [good, value] : conditions.modifiers.byGood) {
        parts.push_back(fmt::format("{} ×{}", good, shortNumber(value)));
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
