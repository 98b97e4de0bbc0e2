#pragma once

#include "app/document/workspace.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "core/balance/timeline/timeline.h"

namespace lw::app {

class ChartView;
class TimelineControls;
class WorkStatus;

/// One village's stocks from its founding, and under them the time to the same target in each biome.
class TimelinePage final : public LivePanel, public FigureHost {
public:
    TimelinePage(Workspace& workspace, TimelineControls& controls);

    std::vector<ShownFigure> shownFigures() const override;

protected:
    void refresh() override;

private:
    struct Asked {
        Project project;
        timeline::Question question;
    };

    void compareBiomes();
    void showTimes();

    Workspace& workspace_;
    TimelineControls& controls_;
    ChartView* stocks_;
    ChartView* comparison_;
    WorkStatus* status_;
    std::optional<Asked> asked_;
    /// These are empty until they are known for what is asked.
    std::optional<timeline::Answer> answer_;
    std::vector<timeline::BiomeTimes> times_;
    Background following_;
    Background comparing_;
};

} // namespace lw::app
