#pragma once

#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "app/views/realm/plan_choices.h"

class QLabel;
class QPushButton;

namespace lw::app {

class PlanCanvas;
class WorkStatus;

/// The best plan for the question, searched for in the background, and how it differs from the baseline's.
class PlanPage final : public LivePanel, public FigureHost {
    Q_OBJECT

public:
    PlanPage(Workspace& workspace, PlanChoices& choices);

    std::vector<ShownFigure> shownFigures() const override;

signals:
    /// Its limits and runners-up are for the side panel.
    void planShown(const lw::Project& project, const lw::planner::Plan& plan);

protected:
    void refresh() override;

private:
    struct Asked {
        Project project;
        planner::Request request;

        bool operator==(const Asked&) const = default;
    };

    /// The baseline's question; nothing if there is no difference to show.
    std::optional<Asked> baselineAsked() const;
    void search();
    void compare();
    void showPlan(const planner::Plan& plan, double spent);
    void showRefusal(const Diagnostics& problems);
    void exportCsv();
    void togglePin(std::size_t village);
    void openVillage(std::size_t village);

    Workspace& workspace_;
    PlanChoices& choices_;
    PlanCanvas* canvas_;
    QLabel* verdict_;
    QLabel* change_;
    QLabel* assumed_;
    WorkStatus* status_;
    QPushButton* export_;

    std::optional<Asked> asked_;
    std::int64_t steps_ = 0;
    /// For `asked_`; nothing until the first result.
    std::optional<planner::Plan> plan_;
    double spent_ = 0;
    std::optional<Asked> askedBefore_;
    std::optional<planner::Plan> before_;
    Background search_;
    Background baselineSearch_;
};

} // namespace lw::app
