#pragma once

class QMenu;
class QTableView;

namespace lw::app {

class TableModel;

/// Copies the selection as a mark: one cell for a sentence, more as a table, and with none the whole table.
void addPageMarkMenu(QMenu& menu, const TableModel& model, const QTableView& sheet);

} // namespace lw::app
