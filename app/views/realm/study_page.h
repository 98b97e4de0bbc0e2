#pragma once

#include "app/charts/study_charts.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "app/views/realm/plan_choices.h"

class QLabel;
class QStackedWidget;
class QTableWidget;

namespace lw::app {

class ChartView;
class WorkStatus;

/// Which biomes are worth holding: two charts, every case behind them, and the findings.
class StudyPage final : public LivePanel, public FigureHost {
    Q_OBJECT

public:
    StudyPage(Workspace& workspace, PlanChoices& choices);

    std::vector<ShownFigure> shownFigures() const override;

signals:
    /// The question is now that of one of the cases.
    void caseOpened();

protected:
    void refresh() override;

private:
    struct Subject {
        Project project;
        planner::Request terms;

        bool operator==(const Subject&) const = default;
        bool answeredBy(const std::optional<StudiedProject>& known) const {
            return known && known->project == project && known->study.terms == terms;
        }
    };

    Subject subjectOf(const Project& project) const;
    /// Null unless the baseline differs and has been studied.
    const StudiedProject* shownBaseline() const;
    void study();
    void showStudy();
    void showCases();
    void openCase(int row);

    Workspace& workspace_;
    PlanChoices& choices_;
    std::array<ChartView*, 2> charts_;
    QTableWidget* cases_;
    /// A word of explanation until there is a first study, and then that.
    QStackedWidget* contents_;
    QLabel* waiting_;
    QLabel* findings_;
    QLabel* note_;
    WorkStatus* status_;

    /// The project, and then the baseline if it differs.
    std::vector<Subject> asked_;
    /// In the same order.
    std::array<std::optional<StudiedProject>, 2> studied_;
    Background background_;
};

} // namespace lw::app
