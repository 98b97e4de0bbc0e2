#pragma once

#include "app/document/workspace.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "core/balance/option_comparison.h"

class QMenu;
class QStackedWidget;
class QTableWidget;

namespace lw::app {

class ChartView;
class ErrorLabel;
class NumberField;
class WorkStatus;

/// The main project and its options in one table, and the selected rows' group as a chart.
class OptionsPage final : public LivePanel, public FigureHost {
    Q_OBJECT

public:
    explicit OptionsPage(Workspace& workspace);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

signals:
    /// The page should be shown.
    void wanted();

protected:
    void refresh() override;

private:
    QWidget* buildInvitation();
    QMenu* makeChoiceMenu(std::vector<std::string>& chosen,
                          const std::function<std::vector<TableHeading>()>& choices);
    void compare();
    void showTable();
    void showChart();

    Workspace& workspace_;
    OptionQuestion question_;
    /// What is being compared, or has been.
    std::optional<std::pair<Project, OptionQuestion>> asked_;
    std::optional<OptionComparison> comparison_;
    std::string charted_ = "strength";
    QStackedWidget* contents_;
    NumberField* rank_;
    QTableWidget* table_;
    ChartView* chart_;
    ErrorLabel* error_;
    WorkStatus* status_;
    Background background_;
};

} // namespace lw::app
