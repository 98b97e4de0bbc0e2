#pragma once

#include "app/document/workspace.h"
#include "app/ui/export/figure_host.h"

#include <QWidget>

class QComboBox;
class QHeaderView;
class QLabel;
class QToolButton;

namespace lw::app {

class EntryMenu;
class ErrorLabel;
class Segments;
class SheetView;
class TableModel;

/// The balance tables, one at a time, with their menus and the choice of baseline.
class TablesPane final : public QWidget, public FigureHost {
    Q_OBJECT

public:
    /// Those of the kind of map in sight, or those that plans are made from.
    enum class Tables { OfKind, OfRealm };

    explicit TablesPane(Workspace& workspace, Tables tables = Tables::OfKind, QWidget* parent = nullptr);

    void refresh();
    /// Selects the cells at or below the place, in whichever table has them.
    void reveal(const JsonPath& path);
    std::vector<ShownFigure> shownFigures() const override;
    bool showRecipe(const io::Recipe& recipe) override;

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
    std::string wantedTabs() const;
    void followKind();
    void showTab(int index);
    void showCurrentCell();
    void followSelection();
    void chooseBaseline(int index);

    Workspace& workspace_;
    Tables tables_;
    TableModel* model_;
    SheetView* sheet_;
    Segments* tabs_;
    /// The kind of map whose tables the tabs list.
    std::string tabsKind_;
    QComboBox* baseline_;
    QString otherBaselineName_;
    QLabel* status_;
    ErrorLabel* error_;
    std::array<Side, 2> sides_;
};

} // namespace lw::app
