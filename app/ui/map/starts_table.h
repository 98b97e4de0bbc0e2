#pragma once

#include "core/map/map.h"

class QTableWidget;

namespace lw::app {

/// Starts side by side, with a row for each value: for maps whose starts have more values than would fit
/// across.
QTableWidget* makeStartsTable();

/// Gives each column's tile.
std::vector<Tile> fillStartsTable(QTableWidget& table, const Map& map);

} // namespace lw::app
