#pragma once

#include "core/map/placeable.h"

#include <functional>

class QTableWidget;

namespace lw::app {

/// A row for each clause, with a bar for the tiles that it leaves and those that it removes.
QTableWidget* makeFunnelTable();

/// Calls `pick` with the clause that is chosen, or with nothing when `picked`, the one that is lit, is
/// clicked.
void onClausePicked(QTableWidget& table, const std::optional<int>& picked,
                    const std::function<void(std::optional<int>)>& pick);

void fillFunnelTable(QTableWidget& table, const std::vector<FunnelStep>& funnel);

} // namespace lw::app
