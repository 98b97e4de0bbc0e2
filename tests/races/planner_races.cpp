#include "core/base/worker.h"
#include "core/planner/study.h"
#include "tests/races/races.h"
#include "tests/support/large_projects.h"

#include <atomic>

namespace lw::races {

bool plansAgree() {
    std::atomic<bool> agreed = true;
    // One for each way of searching.
    for (const auto& [biomes, rank] : {std::pair{7, 7}, {12, 7}, {12, 22}}) {
        const planner::Planner planner(test::largeProject(biomes, 24));
        const auto deliver = [&planner, request = planner::defaultRequest(planner.project(), rank)] {
            return planner.plan(request, {.steps = 1000})->basketsPerHour;
        };
        const double alone = deliver();
        runOnThreads(3, [&] {
            if (alone <= 0 || deliver() != alone) {
                agreed = false;
            }
        });
    }
    const planner::Planner planner(smallRealm());
    const planner::Request terms = planner::defaultRequest(planner.project(), 1);
    const planner::Study one = *planner::studyBiomes(planner, terms, {1});
    const planner::Study many = *planner::studyBiomes(planner, terms, {4});
    return agreed && std::ranges::equal(one.cases, many.cases, [](const auto& a, const auto& b) {
               return a.possible() && a.held == b.held && a.lost == b.lost;
           });
}

Project smallRealm() {
    return *Project::defaults().with(
        {*Edit::parse(R"(realm.ranks={"a": {"name": "A", "rank": 1}, "b": {"name": "B", "rank": 7}})")});
}

} // namespace lw::races
