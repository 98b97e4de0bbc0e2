#pragma once

#include <QWidget>

class QTableView;

namespace lw::app {

class TableModel;

/// Adds, renames and removes the columns that a studio keeps in a table for itself. It shows itself only
/// while the model's table takes such columns.
QWidget* makeOwnColumnButton(TableModel& model, QTableView& sheet, QWidget* parent);

} // namespace lw::app
