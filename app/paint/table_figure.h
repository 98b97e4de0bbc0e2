#pragma once

#include "app/paint/figure.h"
#include "core/table/table.h"

namespace lw::app {

Figure tableFigure(const Table& table, const FigureStyle& style);

/// A cell as people read it: rounded, a dash where there can be no value, and a star if it is assumed.
std::string shownCell(const Table& table, const TableCell& cell);

bool holdsNumbers(const Table& table, std::size_t column);

/// Translucent blue above the table's neutral value and orange below it; otherwise transparent.
QColor cellTint(const Table& table, const TableCell& cell, const Theme& theme);

} // namespace lw::app
