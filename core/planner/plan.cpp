#include "core/planner/plan.h"

#include <algorithm>

namespace lw::planner {

int Village::buildings() const {
    int count = 0;
    for (const Works& each : works) {
        count += each.count;
    }
    return count;
}

int Plan::villagesIn(std::size_t biome) const {
    return static_cast<int>(
        std::ranges::count(villages, biome, [](const Village& village) { return village.place.biome; }));
}

} // namespace lw::planner
