#pragma once

#include "core/planner/search.h"
#include "core/project/project.h"

namespace lw::planner {

/// The first basket at this rank, with the project's own limits and its loss.
Request defaultRequest(const Project& project, int rank);

/// Chooses the villages and buildings that deliver the most baskets an hour. Immutable, and so safe to share
/// between threads.
class Planner {
public:
    /// Is given the best plan so far, which may be none yet, and the share of the effort that is spent.
    using Progress = std::function<void(const Plan& plan, double spent)>;

    /// Measures what fits on each biome's maps. If that is stopped, every plan is cancelled.
    explicit Planner(Project project, const std::stop_token& stop = {});

    const Project& project() const { return project_; }
    const Room& ground(std::size_t biome) const { return grounds_[biome]; }

    /// Fails only for a request that makes no sense. An impossible basket gives a plan with an obstacle.
    /// With the same effort, a higher rank never gives a worse plan.
    Result<Plan> plan(const Request& request, const Effort& effort = {}, const Progress& progress = {}) const;

    /// The request must be one that plan() would take.
    Problem problemFor(const Request& request) const;

private:
    Project project_;
    std::vector<Room> grounds_;
    bool measured_ = false;
};

} // namespace lw::planner
