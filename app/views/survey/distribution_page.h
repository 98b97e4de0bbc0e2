#pragma once

#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/views/survey/live_survey.h"

class QCheckBox;

namespace lw::app {

class BarGallery;
class ChartView;
class Segments;
class SolveBar;

/// Histograms and percentiles that follow the sliders, with the maps behind any bar.
class DistributionPage final : public LivePanel, public FigureHost {
public:
    DistributionPage(Workspace& workspace, const SeedRangeField& seeds);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls();
    bool allVariants() const;
    bool surveysGame() const;
    bool besideModel() const;
    MetricInfo chosenMetric() const;
    std::vector<MapSource> sources() const;
    void chooseMetric(int index);
    void run(std::function<LiveSurvey()> prepare);
    void showSurvey();
    void pick(int index);
    void exportTable();

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    std::string metricId_;
    std::optional<LiveSurvey> survey_;
    bool running_ = false;
    QComboBox* metric_;
    Segments* scope_;
    QCheckBox* model_;
    JobStatus* status_;
    ChartView* chart_;
    QTableWidget* table_;
    SolveBar* solve_;
    BarGallery* gallery_;
    Background surveying_;
};

} // namespace lw::app
