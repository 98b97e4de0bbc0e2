#pragma once

#include "app/arguments/arguments.h"
#include "core/planner/planner.h"

namespace lw::app {

/// `--buildings`, `--workers` and `--loss`.
class PlanArguments {
public:
    void declare(Arguments& arguments);

    /// The name of one that was given; empty if none was.
    std::string given() const;
    /// The project's own values stand in for those that weren't given.
    planner::Request resolve(const Project& project, const economy::Conditions& conditions) const;

private:
    int buildings_ = 0;
    int workers_ = -1;
    double loss_ = -1;
    bool realHaul_ = false;
};

/// The one that `--basket` names: by id, or else by name in any case.
Result<std::size_t> basketNamed(const std::vector<realm::Basket>& baskets, const std::string& name);

/// The positions of the biomes that an option's values name, each of which may be a list with commas.
Result<std::vector<std::size_t>>
biomesNamed(const village::Rules& rules, const std::vector<std::string>& values, const std::string& option);

} // namespace lw::app
