#pragma once

#include "app/ui/export/figure_host.h"
#include "app/views/view.h"
#include "core/planner/plan.h"

class QStackedWidget;
class QToolButton;
class QVBoxLayout;

namespace lw::app {

class PlanChoices;
class QuestionPanel;
class Segments;
class SettlementPicker;
class TablesPane;
class TimelineControls;

/// The planner: a question, its best plan, the study of all plans or a village's timeline, and beside those a
/// world or the tables.
class RealmView final : public View, public FigureHost {
public:
    explicit RealmView(Workspace& workspace, QWidget* parent = nullptr);

    bool isHomeOf(const FigureRequest& request) const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;

private:
    enum class Page { Plan, Study, Timeline };
    enum class Side { None, Tables, Sites };

    QWidget* buildSidebar();
    void showPage(Page page);
    void showSide(Side side);
    void showLimits(const Project& project, const planner::Plan& plan);

    Workspace& workspace_;
    PlanChoices* choices_;
    QuestionPanel* question_;
    TimelineControls* timeline_;
    QWidget* limits_;
    QVBoxLayout* limitLines_;
    QWidget* studyGuide_;
    Segments* tabs_;
    QStackedWidget* pages_;
    QWidget* tablesHolder_;
    /// Made when first shown.
    TablesPane* tables_ = nullptr;
    SettlementPicker* settlements_;
    QToolButton* tablesButton_;
    QToolButton* sitesButton_;
};

} // namespace lw::app
