#pragma once

#include "core/map/placeable.h"

class QTableWidget;

namespace lw::app {

/// A row for each clause, with a bar for the tiles that it leaves and those that it removes.
QTableWidget* makeFunnelTable();

void fillFunnelTable(QTableWidget& table, const std::vector<FunnelStep>& funnel);

} // namespace lw::app
