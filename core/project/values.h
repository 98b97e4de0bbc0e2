#pragma once

#include "core/expression/expression.h"
#include "core/project/project.h"

// Values worked out from a project, such as `rate(iron_mine, mountains)`, `spread(iron)` or the number
// at any path.
namespace lw {

struct ProjectValue {
    ValueType type = ValueType::Number;
    /// NaN if there is no value, as for the rate of a building that can't stand in the biome.
    double number = 0;
    /// Set if the value is a biome. For a tie, they say so.
    std::string id;
    std::string name;
    /// The ids of the biomes in a tie.
    std::vector<std::string> tie;

    bool present() const { return std::isfinite(number); }
    /// For people: a number to that many decimals (by default at most 3), a biome's name, true, false or
    /// none.
    std::string text(std::optional<int> decimals = std::nullopt) const;
    Json json() const;
};

Result<ProjectValue> evaluateValue(const Project& project, std::string_view expression);

/// A statement about the project's values.
Result<Expression> parseGuard(const Project& project, std::string_view statement);
ProjectValue valueOf(const Project& project, const Formula& formula);

} // namespace lw
