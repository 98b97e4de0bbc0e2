#include "app/ui/table/sheet_view.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/cell_delegate.h"
#include "app/ui/table/decimal_mark.h"
#include "app/ui/table/import/import_dialog.h"
#include "app/ui/table/page_mark_menu.h"
#include "app/ui/table/range_maths.h"
#include "core/base/text.h"
#include "core/io/sheets/table_locator.h"
#include "core/io/sheets/table_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <fmt/format.h>

#include <numeric>

namespace lw::app {
namespace {

constexpr int columnSlack = 6;

} // namespace

SheetView::SheetView(TableModel& model, QWidget* parent)
    : QTableView(parent), model_(model), menu_(new QMenu(this)) {
    setModel(&model_);
    setItemDelegate(new CellDelegate(this));
    setTabKeyNavigation(false);
    setWordWrap(false);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    // A column is fitted to the rows in sight and this many more.
    horizontalHeader()->setResizeContentsPrecision(40);
    verticalHeader()->setMinimumSectionSize(18);
    verticalHeader()->setMaximumWidth(200);
    verticalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    buildMenu();
    connect(&model_, &QAbstractItemModel::modelReset, this, &SheetView::fitSections);
    connect(&model_, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                // Fitting measures every cell.
                if (first != last ||
                    sizeHintForIndex(first).width() + columnSlack > columnWidth(first.column())) {
                    fitSections();
                }
            });
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState) {
        edit(currentIndex(), EditKeyPressed, event);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void SheetView::resizeEvent(QResizeEvent* event) {
    // New findings take room from the table, and would cover the row that caused them.
    const bool currentWasShown = QRect({}, event->oldSize()).contains(visualRect(currentIndex()).center());
    QTableView::resizeEvent(event);
    fitSections();
    if (currentWasShown && hasFocus()) {
        scrollTo(currentIndex());
    }
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

QRect SheetView::selectedBounds() const {
    QRect bounds;
    for (const QModelIndex& index : selectedIndexes()) {
        bounds |= QRect(index.column(), index.row(), 1, 1);
    }
    return bounds;
}

void SheetView::buildMenu() {
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& run) {
        QAction* action = menu_->addAction(text, this, run);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
    };
    add("Cu&t", {QKeySequence::Cut}, [this] {
        copy();
        clearCells();
    });
    add("&Copy", {QKeySequence::Copy}, [this] { copy(); });
    add("Copy Table with &Headings", {}, [this] {
        QApplication::clipboard()->setText(qt(io::tableForClipboard(model_.table(), localDecimalMark())));
    });
    addPageMarkMenu(*menu_, model_, *this);
    add("&Paste", {QKeySequence::Paste}, [this] { paste(); });
    menu_->addSeparator();
    add("Fill &Down", {QKeySequence("Ctrl+D")}, [this] { fill(Qt::Vertical); });
    add("Fill &Right", {QKeySequence("Ctrl+R")}, [this] { fill(Qt::Horizontal); });
    add("&Scale by a Percentage…", {QKeySequence("Ctrl+P")},
        [this] { askToScale(model_, selectedIndexes(), this); });
    add("Rou&nd to a Step…", {QKeySequence("Ctrl+Shift+R")},
        [this] { askToRound(model_, selectedIndexes(), this); });
    add("C&lear", {QKeySequence::Delete, QKeySequence(Qt::Key_Backspace)}, [this] { clearCells(); });
    menu_->addSeparator();
    add("Re&vert to Baseline", {QKeySequence("Ctrl+B")},
        [this] { model_.revertToBaseline(selectedIndexes()); });
    add("Confirm &Assumed Values", {}, [this] { confirmAssumed(); });
    add("N&ote…", {QKeySequence("Shift+F2")}, [this] { editNote(); });
}

/// Columns get what their contents need and share what is left, within reason.
void SheetView::fitSections() {
    const int columns = model_.columnCount();
    if (columns == 0 || model_.rowCount() == 0) {
        return;
    }
    // Measured without the scroll bars, which would otherwise come and go with the result.
    const QSize room = contentsRect().size() - QSize(verticalHeader()->sizeHint().width() + 11,
                                                     horizontalHeader()->sizeHint().height() + 1);
    std::vector<int> widths;
    widths.reserve(columns);
    for (int column = 0; column < columns; ++column) {
        const int heading =
            fontMetrics()
                .size(0, model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString())
                .width();
        widths.push_back(
            std::clamp(std::max(sizeHintForColumn(column) + columnSlack, heading + 14), 48, 560));
    }
    // Columns of like values look best equally wide, where there is room.
    if (const int widest = std::ranges::max(widths);
        model_.table().neutral && widest * columns <= room.width()) {
        std::ranges::fill(widths, widest);
    }
    // Long text gives way before the table scrolls.
    int& longest = *std::ranges::max_element(widths);
    longest = std::clamp(longest + room.width() - std::reduce(widths.begin(), widths.end()),
                         std::min(longest, 200), longest);
    const int spare = std::clamp((room.width() - std::reduce(widths.begin(), widths.end())) / columns, 0, 70);
    for (int column = 0; column < columns; ++column) {
        setColumnWidth(column, widths[column] + spare);
    }
    verticalHeader()->setDefaultSectionSize(std::clamp(room.height() / model_.rowCount(), 20, 30));
}

void SheetView::copy() {
    const QRect bounds = selectedBounds();
    std::string text;
    for (int row = bounds.top(); row <= bounds.bottom(); ++row) {
        for (int column = bounds.left(); column <= bounds.right(); ++column) {
            text += io::cellField(model_.cellAt(model_.index(row, column)), '\t', localDecimalMark());
            text += column < bounds.right() ? '\t' : '\n';
        }
    }
    if (!text.empty()) {
        QApplication::clipboard()->setText(qt(text));
    }
}

void SheetView::paste() {
    const std::string text = QApplication::clipboard()->text().toStdString();
    if (!model_.table().editable()) {
        model_.refuse({{"", "This table is worked out from the others, so it can't be edited."}});
        return;
    }
    if (text.size() > maxInputBytes || io::comesWithHeadings(text, model_.table(), model_.tableId())) {
        ImportDialog(model_.workspace().document(), "the clipboard", text,
                     ImportDialog::Pasted{model_.tableId(), localDecimalMark()}, this)
            .exec();
        return;
    }
    const auto block = io::splitSheet(text, '\t', io::BlankRows::Keep);
    QRect target = selectedBounds();
    if (!block || block->empty() || target.isEmpty()) {
        model_.refuse(block ? Diagnostics{{"", "Copy some cells, and select where they go."}}
                            : block.error());
        return;
    }
    const QSize size(static_cast<int>(std::ranges::max_element(*block, {}, &io::SheetRow::width)->width),
                     static_cast<int>(block->size()));
    // A selection that the block divides is filled with copies of it.
    const bool tiles = target.width() % size.width() == 0 && target.height() % size.height() == 0;
    target.setSize(tiles ? target.size() : size);
    if (target.right() >= model_.columnCount() || target.bottom() >= model_.rowCount()) {
        model_.refuse(
            {{"", fmt::format("{} by {} don't fit here. Start further up or left, or copy the headings too.",
                              counted(size.height(), "row"), counted(size.width(), "column"))}});
        return;
    }
    std::vector<TableModel::Entry> entries;
    for (int row = 0; row < target.height(); ++row) {
        for (int column = 0; column < target.width(); ++column) {
            const QModelIndex index = model_.index(target.top() + row, target.left() + column);
            const io::SheetRow& line = (*block)[row % size.height()];
            // As in an import, a row that stops short clears nothing.
            const bool given = line.reaches(column % size.width()) || model_.table().neutral;
            if (given && (!tiles || selectionModel()->isSelected(index))) {
                entries.push_back({index, qt(line.at(column % size.width()))});
            }
        }
    }
    if (model_.enter("Paste", entries) && !tiles) {
        selectionModel()->select(
            {model_.index(target.top(), target.left()), model_.index(target.bottom(), target.right())},
            QItemSelectionModel::ClearAndSelect);
    }
}

void SheetView::fill(Qt::Orientation direction) {
    const QRect bounds = selectedBounds();
    const bool down = direction == Qt::Vertical;
    // A single row or column is filled from the one before it.
    const int first = std::max(0, (down ? bounds.top() : bounds.left()) -
                                      ((down ? bounds.height() : bounds.width()) == 1 ? 1 : 0));
    std::vector<TableModel::Entry> entries;
    for (const QModelIndex& index : selectedIndexes()) {
        if (const QModelIndex source = down ? index.siblingAtRow(first) : index.siblingAtColumn(first);
            source != index) {
            entries.push_back({index, source.data(Qt::EditRole).toString()});
        }
    }
    model_.enter(down ? "Fill down" : "Fill right", entries);
}

void SheetView::clearCells() {
    std::vector<TableModel::Entry> entries;
    for (const QModelIndex& index : selectedIndexes()) {
        entries.push_back({index, {}});
    }
    model_.enter("Clear", entries);
}

void SheetView::confirmAssumed() {
    std::vector<TableModel::Entry> entries;
    for (const QModelIndex& index : selectedIndexes()) {
        if (model_.cellAt(index).assumed) {
            entries.push_back({index, index.data(Qt::EditRole).toString()});
        }
    }
    model_.enter("Confirm assumed values", entries);
}

void SheetView::editNote() {
    const QPersistentModelIndex index = currentIndex();
    if (!index.isValid() || !model_.cellAt(index).editable()) {
        model_.refuse({{"", "Select a cell that can be edited, to put a note on it."}});
        return;
    }
    bool accepted = false;
    const QString note =
        QInputDialog::getText(this, qt(cellName(model_.table(), index.row(), index.column())),
                              "Note (leave it blank to remove it):", QLineEdit::Normal,
                              index.data(TableModel::noteRole).toString(), &accepted);
    if (accepted && index.isValid()) {
        model_.setNote(index, note);
    }
}

} // namespace lw::app
