#pragma once

#include "core/base/sections.h"
#include "core/economy/production.h"

// A building's flows and costs as short facts, for the editor and the command line alike.
namespace lw::economy {

struct Fact {
    /// Such as "Uses".
    std::string label;
    std::string text;
};

/// "20 wood and 5 stone".
std::string amountsInWords(const village::Rules& rules, std::span<const village::Ingredient> amounts);

/// By-products and inputs.
std::vector<Fact> sideFlowFacts(const village::Rules& rules, const Rate& rate, const Conditions& conditions);

/// Upkeep, workers, and the cost and time to build; only those that the building at `path` has.
std::vector<Fact> costFacts(const village::Rules& rules, const village::Costs& costs,
                            const Conditions& conditions, const Sections& project, const JsonPath& path);

} // namespace lw::economy
