#pragma once

#include "core/io/pages/recipe.h"
#include "core/planner/planner.h"

namespace lw::app {

/// A pinned village, by id, so that it means the same in the baseline.
struct PinChoice {
    std::string biome;
    /// A site's village id; empty for any village of the biome.
    std::string settlement;

    bool operator==(const PinChoice&) const = default;
};

/// What the designer asks the planner. None of it is part of the project.
struct PlanQuestion {
    int rank = 10;
    /// Empty or unknown for the first.
    std::string basket;
    /// Nothing for the project's own.
    std::optional<int> buildings;
    std::optional<double> loss;
    std::vector<PinChoice> pins;
    std::vector<std::string> without;
    bool realHaul = false;
    /// Nothing for the project's own, and 0 for no limit.
    std::optional<int> workers;

    /// Leaves out the biomes that the project lacks.
    planner::Request requestFor(const Project& project, economy::Conditions conditions) const;

    bool operator==(const PlanQuestion&) const = default;
};

/// Options that the recipe lacks or has wrong keep their defaults.
PlanQuestion questionIn(const io::Recipe& recipe);

} // namespace lw::app
