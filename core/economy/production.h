#pragma once

#include "core/economy/period.h"
#include "core/kinds/village/rules.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace lw::economy {

using village::ModifierInfo;
using village::modifierInfos;
using village::modifierRange;
using village::Modifiers;

constexpr NumberRange haulRange{0, 1000};

/// All that a rate depends on besides the building and the biome.
struct Conditions {
    /// Tiles to the stockpile.
    double haul = 2;
    /// The share of the footprint that is on meadow.
    double meadowShare = 0;
    /// Whether the building is supplied with its boost, if it has one.
    bool boosted = false;
    Modifiers modifiers;
    Period period = Period::Hour;

    /// An amount an hour, as one for the period.
    double shown(double perHour) const { return perHour * periodInfo(period).hours; }
    /// The same, rounded for people.
    std::string shownText(double perHour) const;
    /// "an hour".
    std::string per() const { return periodInfo(period).phrase; }

    bool operator==(const Conditions&) const = default;
};

struct Factor {
    std::string name;
    double value = 1;
};

struct Flow {
    village::GoodIndex good = 0;
    double perHour = 0;
};

/// Adds it to the flow of the same good, if there is one.
void addFlow(std::vector<Flow>& flows, Flow added);

struct Rate {
    /// Why the building can't stand in the biome. If set, there is no output and no input.
    std::optional<std::string> refusal;
    /// Output an hour before any factor.
    double basePerHour = 0;
    /// Their product with basePerHour is the output.
    std::vector<Factor> factors;
    /// The product, or the good that was asked about. 0 an hour if the building makes nothing.
    Flow output;
    /// Scaled by every factor of the product but the boost's, which makes more from the same inputs.
    std::vector<Flow> inputs;
    /// The other outputs. Each has the multiplier and modifiers of its own good.
    std::vector<Flow> byProducts;
    /// No factor changes it.
    std::vector<Flow> upkeep;
    double cyclesPerHour = 0;

    bool buildable() const { return !refusal; }
    /// The output and the by-products; none if it is refused or makes nothing.
    std::vector<Flow> outputs() const;
};

/// Why no map of this biome can hold the building, such as "its maps have no pitch".
std::optional<std::string> buildingRefusal(const village::Rules& rules, const village::Building& building,
                                           const village::Biome& biome);

/// The biome with this id, or null for "neutral".
Result<const village::Biome*> biomeOrNeutral(const village::Rules& rules, std::string_view id);

/// A null biome is neutral ground, where every multiplier is 1 and anything can stand.
Rate rateOf(const village::Rules& rules, const village::Building& building, const village::Biome* biome,
            const Conditions& conditions = {});

/// The same, with one of the building's outputs in the place of its product.
Rate rateOfGood(const village::Rules& rules, const village::Building& building, village::GoodIndex good,
                const village::Biome* biome, const Conditions& conditions = {});

/// As rateOf, but never refused: for a building whose ground is known to be there, as where it is painted.
Rate rateWhereBuilt(const village::Rules& rules, const village::Building& building,
                    const village::Biome* biome, const Conditions& conditions);

/// The first building whose product the good is, or else the first that has it as a by-product, if any.
const village::Building* makerOf(const village::Rules& rules, village::GoodIndex good);

/// Upkeep in a good that no building makes, such as money, is a bill: it is added up, and never runs short.
inline bool isPaidFromOutside(const village::Rules& rules, village::GoodIndex good) {
    return makerOf(rules, good) == nullptr;
}

struct BiomeRate {
    const village::Biome* biome;
    double perHour;
};

/// The highest or the lowest rate, with every biome that has it.
struct RateExtreme {
    double perHour = 0;
    std::vector<const village::Biome*> biomes;

    bool tied() const { return biomes.size() > 1; }
};

struct RateExtremes {
    RateExtreme best;
    RateExtreme worst;

    double spread() const { return best.perHour / worst.perHour; }
};

/// Whether two figures differ by no more than rounding can explain.
bool nearlyEqual(double one, double other);

/// Nothing if there are no rates.
std::optional<RateExtremes> extremesOf(const std::vector<BiomeRate>& rates);

/// The biome's id, or for a tie such a text as "tie: plains, fenland" or "tie: all 7".
std::string idOrTie(const village::Rules& rules, const std::vector<const village::Biome*>& biomes);

/// Among the biomes where the building can stand.
std::optional<RateExtremes> rateExtremes(const village::Rules& rules, const village::Building& building,
                                         const Conditions& conditions = {});

/// The conditions in a few words, such as "haul 2, research ×1.2".
std::string describe(const Conditions& conditions);

} // namespace lw::economy
