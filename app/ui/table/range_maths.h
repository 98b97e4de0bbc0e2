#pragma once

#include "app/ui/table/table_model.h"

// Arithmetic on the selected cells of a table.
namespace lw::app {

/// These ask for their number, and then make one undo step. Scaling leaves alone cells that can't apply.
void askToScale(TableModel& model, const QModelIndexList& cells, QWidget* parent);
void askToRound(TableModel& model, const QModelIndexList& cells, QWidget* parent);

/// Their count, sum, mean and range; empty for fewer than two numbers.
QString selectionSummary(const TableModel& model, const QModelIndexList& cells);

} // namespace lw::app
