#pragma once

#include "core/base/reader.h"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace lw::village {

/// The factors that come from outside the village.
struct Modifiers {
    double research = 1;
    double cards = 1;
    double weather = 1;
    double fear = 1;
    /// Further factors, each for one good only, by its id.
    std::map<std::string, double> byGood;

    bool operator==(const Modifiers&) const = default;
};

struct ModifierInfo {
    std::string_view id;
    std::string_view name;
    double Modifiers::*value;
};

inline constexpr std::array<ModifierInfo, 4> modifierInfos{{{"research", "Research", &Modifiers::research},
                                                            {"cards", "Cards", &Modifiers::cards},
                                                            {"weather", "Weather", &Modifiers::weather},
                                                            {"fear", "Fear", &Modifiers::fear}}};

constexpr NumberRange modifierRange{0, 100};

/// A situation to judge the balance in, such as a hard winter.
struct ModifierSet {
    std::string id;
    std::string name;
    Modifiers modifiers;
};

/// What a finding is about. It outlives changes to the numbers, so that an acceptance does too.
struct FindingKey {
    std::string rule;
    /// Ids; empty if the finding isn't about one.
    std::string biome;
    std::string good;

    bool operator==(const FindingKey&) const = default;
};

struct Acceptance {
    FindingKey finding;
    std::string note;
};

/// The limits that findings are judged by, and the findings that the designer has accepted.
struct BalanceRules {
    /// The most that a good's best rate may be of its worst.
    double spreadLimit = 5;
    std::vector<Acceptance> accepted;
};

constexpr NumberRange spreadLimitRange{1, 1000};

std::vector<ModifierSet> readModifierSets(const Reader& in, const std::vector<std::string>& goodIds);
BalanceRules readBalanceRules(const Reader& in);

} // namespace lw::village
