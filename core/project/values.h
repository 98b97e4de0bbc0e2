#pragma once

#include "core/expression/expression.h"
#include "core/project/planned_figures.h"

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

Result<ProjectValue> evaluateValue(const Project& project, std::string_view expression,
                                   const ValueOptions& options = {});

/// Its names and calls are worked out as it is read, and are the constants of its program. For two projects
/// with the same biomes, the programs differ in nothing else.
Result<Expression> parseValue(const Project& project, std::string_view expression,
                              const ValueOptions& options = {});

/// Whether any of its figures comes from the planner.
bool takesPlanner(std::string_view expression);
/// Whether it uses a function that the first release lacks.
bool usesNewFunctions(std::string_view expression);
/// Whether it takes the planner, and the planner's figures rest on values that are still assumed.
bool restsOnAssumedPlan(const Project& project, std::string_view expression);

/// A statement about the project's values.
Result<Expression> parseGuard(const Project& project, std::string_view statement,
                              const ValueOptions& options = {});
ProjectValue valueOf(const Project& project, const Formula& formula);

} // namespace lw
