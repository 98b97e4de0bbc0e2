#pragma once

#include "app/document/workspace.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/table/table_tab.h"

#include <QWidget>

class QComboBox;
class QHeaderView;
class QLabel;
class QToolButton;

namespace lw::app {

class EntryMenu;
class ErrorLabel;
class Segments;
class SheetOrder;
class SheetView;
class TableModel;

/// The balance tables, one at a time, with their menus and the choice of baseline.
class TablesPane final : public QWidget, public FigureHost {
    Q_OBJECT

public:
    /// A narrow pane has its tools on two lines, and a shorter hint.
    enum class Width { Full, Narrow };

    TablesPane(Workspace& workspace, const std::vector<TableTab>& tables, Width width = Width::Full,
               QWidget* parent = nullptr);

    /// At least one.
    void setTables(const std::vector<TableTab>& tables);
    void refresh();
    /// Shows the values of a proposal beside those that it would change.
    void preview(const std::optional<Project>& proposed);
    /// Selects the cells at or below the place, in whichever table has them.
    void reveal(const JsonPath& path);
    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

signals:
    /// The table just chosen goes with this one of its kind's charts.
    void chartSuggested(const std::string& id);

private:
    /// The menu for the things along one side of the table.
    struct Side {
        Qt::Orientation orientation;
        QToolButton* button;
        EntryMenu* menu;
    };

    Side makeSide(Qt::Orientation orientation);
    std::optional<EntryKind> entriesAlong(Qt::Orientation side) const;
    void showTab(int index);
    void showProblem(const QString& problem);
    void showCurrentCell();
    void followSelection();
    void chooseBaseline(int index);

    Workspace& workspace_;
    Width width_;
    std::vector<TableTab> tables_;
    TableModel* model_;
    SheetView* sheet_;
    SheetOrder* order_;
    Segments* tabs_;
    QComboBox* baseline_;
    QString otherBaselineName_;
    QLabel* status_;
    ErrorLabel* error_;
    std::array<Side, 2> sides_;
};

} // namespace lw::app
