#pragma once

#include "app/ui/table/table_tab.h"

#include <QMenu>

class QTableView;

namespace lw::app {

class TableModel;

/// Sorts a sheet's rows for looking at, and changes the order of its rows and columns in the project.
class SheetOrder final : public QMenu {
public:
    SheetOrder(QTableView& sheet, TableModel& model);

    void setTab(const TableTab& tab);

private:
    std::optional<EntryKind> movableAlong(Qt::Orientation side) const;
    void showState();
    void keepOrder();
    /// Moves the selected rows or columns by one.
    void nudge(Qt::Orientation side, int by);
    void followDrag(Qt::Orientation side, int from, int to);
    bool reorder(Qt::Orientation side, const std::vector<std::string>& ids);

    QTableView& sheet_;
    TableModel& model_;
    TableTab tab_;
    QAction* unsort_;
    QAction* keep_;
    std::vector<std::pair<Qt::Orientation, QAction*>> nudges_;
};

} // namespace lw::app
