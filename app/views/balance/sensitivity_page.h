#pragma once

#include "app/document/workspace.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "core/planner/tuning/sensitivity.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;

namespace lw::app {

class ChartView;
class ErrorLabel;
class NumberField;
class WorkStatus;

/// A tornado chart of the values that move any figure most. Each leads to its cell, and can be set here too,
/// since not every number has one.
class SensitivityPage final : public LivePanel, public FigureHost {
    Q_OBJECT

public:
    explicit SensitivityPage(Workspace& workspace);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

signals:
    void picked(const lw::JsonPath& path);
    /// A restored picture is this page's.
    void wanted();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Found {
        Project project;
        planner::Sensitivity sensitivity;
    };

    void offerFigures(QMenu& menu);
    void ask(const QString& expression);
    void start();
    void showResult(const Project& project, const Result<planner::Sensitivity>& result);
    void choose(int row);
    void showChosen();

    Workspace& workspace_;
    planner::SensitivityRequest request_;
    /// What is being worked out, or is shown.
    std::optional<std::pair<Project, planner::SensitivityRequest>> asked_;
    std::optional<Found> found_;
    JsonPath chosen_;
    QLineEdit* expression_;
    QCheckBox* onlyAssumed_;
    QCheckBox* thorough_;
    ErrorLabel* error_;
    WorkStatus* status_;
    ChartView* chart_;
    QLabel* assumed_;
    QWidget* setter_;
    QComboBox* values_;
    NumberField* value_;
    ErrorLabel* valueError_;
    QTimer pause_;
    Background background_;
};

} // namespace lw::app
