#pragma once

#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/survey/survey.h"

namespace lw::app {

class HeatCanvas;

/// How often each tile has a terrain, beside the same for the saved project if that differs.
class HeatPage final : public LivePanel, public FigureHost {
public:
    HeatPage(Workspace& workspace, const SeedRangeField& seeds);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Counts {
        TileFrequencies now;
        TileFrequencies saved;
    };

    void run(const Counts& counted);
    void showCounts();

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    Counts counts_;
    /// The id of a terrain to show once there are counts.
    std::string wantedTerrain_;
    bool running_ = false;
    QComboBox* terrain_;
    JobStatus* status_;
    HeatCanvas* saved_;
    HeatCanvas* now_;
    Background background_;
};

} // namespace lw::app
