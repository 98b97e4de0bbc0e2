#include "core/project/planned_figures.h"

#include <algorithm>
#include <atomic>

namespace lw {
namespace {

std::atomic<const PlannedFigures*> offeredFigures = nullptr;

} // namespace

const PlannedFigures* plannedFigures() {
    return offeredFigures;
}

void setPlannedFigures(const PlannedFigures& figures) {
    offeredFigures = &figures;
}

std::optional<Table> plannedTable(const Project& project, std::string_view id,
                                  const economy::Conditions& conditions) {
    const auto found = std::ranges::find(plannedTableIds, id);
    if (found == plannedTableIds.end() || plannedFigures() == nullptr) {
        return std::nullopt;
    }
    return plannedFigures()->table({project, conditions.modifiers},
                                   static_cast<PlannedTable>(found - plannedTableIds.begin()));
}

} // namespace lw
