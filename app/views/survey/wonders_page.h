#pragma once

#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/views/survey/live_survey.h"

namespace lw::app {

class ChartView;

/// How often each natural wonder appears, following the sliders and the rules.
class WondersPage final : public LivePanel, public FigureHost {
public:
    WondersPage(Workspace& workspace, const SeedRangeField& seeds);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void run(const LiveSurvey& start, const std::vector<Placeable>& wonders);
    void showSurvey();
    std::vector<SurveyedVariant> surveyed() const;
    SeedRange seedsDone() const { return survey_->seeds().head(survey_->mapsDone()); }

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    /// Those that `survey_` counts.
    std::vector<Placeable> wonders_;
    std::optional<LiveSurvey> survey_;
    bool running_ = false;
    JobStatus* status_;
    ChartView* chart_;
    Background background_;
};

} // namespace lw::app
