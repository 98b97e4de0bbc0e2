#include "app/ui/table/sheet_order.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/table_model.h"
#include "core/base/ids.h"
#include "core/project/entry_lists.h"

#include <QHeaderView>
#include <QTableView>

#include <set>

namespace lw::app {
namespace {

std::vector<std::string> idsAlong(const Table& table, Qt::Orientation side) {
    return idsOf(side == Qt::Vertical ? table.rows : table.columns);
}

QHeaderView& headerAlong(const QTableView& sheet, Qt::Orientation side) {
    return *(side == Qt::Vertical ? sheet.verticalHeader() : sheet.horizontalHeader());
}

} // namespace

SheetOrder::SheetOrder(QTableView& sheet, TableModel& model) : QMenu(&sheet), sheet_(sheet), model_(model) {
    const auto sortByColumn = [this](SortDirection direction) {
        if (model_.columnCount() > 0) {
            model_.sortRows({{std::max(sheet_.currentIndex().column(), 0), direction}});
        }
    };
    addAction("Sort by This Column, &Largest First", this, [=] { sortByColumn(SortDirection::Descending); });
    addAction("Sort by This Column, &Smallest First", this, [=] { sortByColumn(SortDirection::Ascending); });
    addAction("Sort by &Name", this, [this] { model_.sortRows(TableModel::Sorting()); });
    unsort_ = addAction("&Back to the Project's Order", this, [this] { model_.sortRows(std::nullopt); });
    keep_ = addAction("&Keep This Order in the Project", this, &SheetOrder::keepOrder);
    addSeparator();
    const auto addNudge = [this](const QString& text, Qt::Key key, Qt::Orientation side, int by) {
        QAction* action =
            addAction(text, QKeySequence(Qt::ALT | key), this, [this, side, by] { nudge(side, by); });
        action->setShortcutContext(Qt::WidgetShortcut);
        sheet_.addAction(action);
        nudges_.emplace_back(side, action);
    };
    addNudge("Move Rows &Up", Qt::Key_Up, Qt::Vertical, -1);
    addNudge("Move Rows &Down", Qt::Key_Down, Qt::Vertical, 1);
    addNudge("Move Columns Le&ft", Qt::Key_Left, Qt::Horizontal, -1);
    addNudge("Move Columns &Right", Qt::Key_Right, Qt::Horizontal, 1);
    for (const Qt::Orientation side : {Qt::Vertical, Qt::Horizontal}) {
        connect(&headerAlong(sheet_, side), &QHeaderView::sectionMoved, this,
                [this, side](int /*section*/, int from, int to) { followDrag(side, from, to); });
    }
    // A click on a heading selects its column, and mustn't move the arrow.
    connect(sheet_.horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SheetOrder::showState);
    connect(&model_, &TableModel::sorted, this, &SheetOrder::showState);
    showState();
}

void SheetOrder::setTab(const TableTab& tab) {
    tab_ = tab;
    showState();
}

std::optional<EntryKind> SheetOrder::movableAlong(Qt::Orientation side) const {
    const auto kind = side == Qt::Vertical ? tab_.rows : tab_.columns;
    return kind && canReorder(*kind) ? kind : std::nullopt;
}

void SheetOrder::showState() {
    const auto& sorting = model_.sorting();
    QHeaderView& columns = *sheet_.horizontalHeader();
    const QSignalBlocker quiet(columns);
    columns.setSortIndicatorShown(sorting && sorting->column);
    if (sorting && sorting->column) {
        columns.setSortIndicator(static_cast<int>(*sorting->column),
                                 sorting->direction == SortDirection::Ascending ? Qt::AscendingOrder
                                                                                : Qt::DescendingOrder);
    }
    unsort_->setEnabled(sorting.has_value());
    keep_->setEnabled(sorting && movableAlong(Qt::Vertical));
    for (const auto& [side, action] : nudges_) {
        action->setEnabled(movableAlong(side).has_value());
        headerAlong(sheet_, side).setSectionsMovable(action->isEnabled());
    }
}

void SheetOrder::keepOrder() {
    reorder(Qt::Vertical, idsAlong(model_.table(), Qt::Vertical));
}

void SheetOrder::nudge(Qt::Orientation side, int by) {
    const QModelIndexList cells = sheet_.selectionModel()->selectedIndexes();
    std::set<int> sections;
    for (const QModelIndex& cell : cells) {
        sections.insert(side == Qt::Vertical ? cell.row() : cell.column());
    }
    std::vector<std::string> ids = idsAlong(model_.table(), side);
    if (sections.empty() || *sections.begin() + by < 0 || *sections.rbegin() + by >= std::ssize(ids)) {
        return;
    }
    const auto swapOn = [&](int section) { std::swap(ids[section], ids[section + by]); };
    if (by < 0) {
        std::ranges::for_each(sections, swapOn);
    } else {
        std::for_each(sections.rbegin(), sections.rend(), swapOn);
    }
    const QModelIndex current = sheet_.currentIndex();
    if (!reorder(side, ids)) {
        return;
    }
    const auto moved = [&](const QModelIndex& cell) {
        return model_.index(cell.row() + (side == Qt::Vertical ? by : 0),
                            cell.column() + (side == Qt::Vertical ? 0 : by));
    };
    QItemSelection selection;
    for (const QModelIndex& cell : cells) {
        selection.select(moved(cell), moved(cell));
    }
    sheet_.selectionModel()->setCurrentIndex(moved(current), QItemSelectionModel::NoUpdate);
    sheet_.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void SheetOrder::followDrag(Qt::Orientation side, int from, int to) {
    {
        // The project holds the order, so the header keeps none of its own.
        const QSignalBlocker quiet(headerAlong(sheet_, side));
        headerAlong(sheet_, side).moveSection(to, from);
    }
    std::vector<std::string> ids = idsAlong(model_.table(), side);
    const std::string dragged = ids[from];
    ids.erase(ids.begin() + from);
    ids.insert(ids.begin() + to, dragged);
    if (reorder(side, ids)) {
        side == Qt::Vertical ? sheet_.selectRow(to) : sheet_.selectColumn(to);
    }
}

bool SheetOrder::reorder(Qt::Orientation side, const std::vector<std::string>& ids) {
    Document& document = model_.workspace().document();
    const EntryKind kind = *movableAlong(side);
    // A table may have rows or columns of its own beside the entries.
    const std::vector<std::string> entries = entryIds(document.project(), kind);
    std::vector<std::string> order = ids;
    std::erase_if(order, [&](const std::string& id) { return std::ranges::count(entries, id) == 0; });
    if (order == entries && !model_.sorting()) {
        return false;
    }
    const auto applied = reorderEntries(document.project(), kind, order).and_then([&](const Edits& edits) {
        return document.apply(qt("Reorder " + entryNoun(kind) + 's'), edits);
    });
    if (!applied) {
        return model_.refuse(applied.error());
    }
    model_.sortRows(std::nullopt);
    return true;
}

} // namespace lw::app
