#pragma once

#include "app/ui/table/table_model.h"

// What text that is typed or pasted into cells means. Nothing here changes the project.
namespace lw::app {

/// Leaves out the cells that can't be edited. A problem's place is its cell's name.
Result<CellChanges> readTypedCells(const TableModel& model, const std::vector<TableModel::Entry>& entries);

/// The text for each of the cells, with =1.8*1.1 and +10% worked out.
Result<std::vector<TableModel::Entry>> workOutForCells(const TableModel& model,
                                                       const QModelIndexList& indexes, const QString& text);

} // namespace lw::app
