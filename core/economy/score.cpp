#include "core/economy/score.h"

#include <algorithm>

namespace lw::economy {

std::optional<BestOutput> bestOutput(const village::Rules& rules, village::GoodIndex good,
                                     const village::Biome* biome, const Conditions& conditions) {
    std::optional<BestOutput> best;
    for (const village::Building& building : rules.buildings) {
        if (!building.makes(good)) {
            continue;
        }
        const Rate rate = rateOfGood(rules, building, good, biome, conditions);
        if (rate.buildable() && (!best || rate.output.perHour > best->perHour)) {
            best = {&building, rate.output.perHour};
        }
    }
    return best;
}

const village::Building* makerIn(const village::Rules& rules, village::GoodIndex good,
                                 const village::Biome* biome, const Conditions& conditions) {
    const auto best = bestOutput(rules, good, biome, conditions);
    return best ? best->building : makerOf(rules, good);
}

std::optional<RateExtremes> goodExtremes(const village::Rules& rules, village::GoodIndex good,
                                         const Conditions& conditions) {
    std::vector<BiomeRate> rates;
    for (const village::Biome& biome : rules.biomes) {
        if (const auto best = bestOutput(rules, good, &biome, conditions)) {
            rates.push_back({&biome, best->perHour});
        }
    }
    return extremesOf(rates);
}

double scoreOf(const village::Rules& rules, const village::Biome* biome, const Conditions& conditions) {
    double score = 0;
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        if (const auto best = bestOutput(rules, good, biome, conditions)) {
            score += best->perHour * rules.goods[good].worth;
        }
    }
    return score;
}

} // namespace lw::economy
