#pragma once

#include "app/ui/table/table_model.h"

#include <QTableView>

class QMenu;

namespace lw::app {

/// A TableModel that is edited as a spreadsheet is. Each operation is one undo step.
class SheetView final : public QTableView {
public:
    explicit SheetView(TableModel& model, QWidget* parent = nullptr);

    /// The operations on the selection, each with its shortcut.
    QMenu* cellMenu() const { return menu_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The selection's bounds: x is the column and y the row.
    QRect selectedBounds() const;
    void buildMenu();
    void fitSections();
    void copy();
    void paste();
    void fill(Qt::Orientation direction);
    void clearCells();
    void confirmAssumed();
    void editNote();

    TableModel& model_;
    QMenu* menu_;
};

} // namespace lw::app
