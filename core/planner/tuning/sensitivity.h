#pragma once

#include "core/planner/tuning/numbers.h"

// Which of the project's numbers move a figure most.
namespace lw::planner {

constexpr NumberRange listedEffectsRange{1, 10'000};

struct SensitivityRequest {
    std::string expression;
    /// How many effects to list.
    int top = 12;
    bool onlyAssumed = false;
    /// For a figure of the planner's: measures every number, where otherwise estimates choose the few to
    /// measure, and the generator's constants, footprints and site rules are left out.
    bool thorough = false;

    bool operator==(const SensitivityRequest&) const = default;
};

struct NumberEffect {
    ProjectNumber number;
    std::string name;
    /// The figure's change when the number rises by a tenth, and when it falls by one. Where the project
    /// would refuse that, as for a whole number, it is in proportion to the nearest step that it takes.
    double up = 0;
    double down = 0;
};

struct Sensitivity {
    SensitivityRequest request;
    double value = 0;
    /// The most effect first.
    std::vector<NumberEffect> effects;
    /// How many numbers move the figure at all, and those of them that are assumed, the most effect first.
    int moving = 0;
    std::vector<std::string> assumedNames;
    /// Whether estimates chose the effects to list.
    bool screened = false;

    /// A sentence on the assumed values that the figure rests on.
    std::string assumedText() const;
};

/// Fails for an expression that is no number or has no value. Incomplete if stopped.
Result<Sensitivity> sensitivityOf(const Project& project, const SensitivityRequest& request,
                                  const WorkOptions& options = {});

} // namespace lw::planner
