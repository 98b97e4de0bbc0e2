#include "core/base/text.h"
#include "core/planner/worth/strength.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::planner {

std::string strengthInWords(double strength) {
    const std::string percent = fixedNumber(100 * std::abs(strength - 1), 0);
    return percent == "0" ? "at the mean"
                          : fmt::format("{}% {} the mean", percent, strength > 1 ? "above" : "below");
}

std::vector<Finding> strengthFindings(const Project& project, const std::stop_token& stop) {
    const village::Rules& rules = project.village();
    const auto strengths = strengthsOf(project, {}, stop);
    std::vector<Finding> found;
    for (std::size_t index = 0; strengths && index < rules.biomes.size(); ++index) {
        const village::Biome& biome = rules.biomes[index];
        const BiomeStrength& own = strengths->biomes[index];
        if (std::isnan(own.strength) || std::abs(own.strength - 1) <= outlyingStrength) {
            continue;
        }
        const std::vector<village::GoodIndex> goods = own.mainGoods();
        const village::Good* cause =
            own.strength > 1 && !goods.empty() ? &rules.goods[goods.front()] : nullptr;
        const bool assumed = !strengths->assumed.empty();
        found.push_back(
            makeFinding(rules, {strengthRule, biome.id},
                        cause != nullptr ? multiplierPath(biome, *cause) : biomePath(biome) / "productivity",
                        fmt::format("{} is too {}: its strength is {}{}{}", biome.shortName,
                                    own.strength > 1 ? "strong" : "weak", strengthInWords(own.strength),
                                    cause != nullptr ? ", above all from " + cause->name : "",
                                    assumed ? ". This rests on assumed values" : ""),
                        Severity::Note));
    }
    return found;
}

} // namespace lw::planner
