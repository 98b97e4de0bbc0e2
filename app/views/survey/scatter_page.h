#pragma once

#include "app/charts/scatter_spec.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/views/survey/seed_gallery.h"

namespace lw::app {

class ChartView;

/// Two metrics of many maps against each other, with the maps behind any cell.
class ScatterPage final : public LivePanel, public FigureHost {
public:
    ScatterPage(Workspace& workspace, const SeedRangeField& seeds);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the chart shows, which may be older than what is being asked.
    struct Answer {
        MapSource source;
        MetricInfo x;
        MetricInfo y;
        std::shared_ptr<const Scatter> scatter;
        ScatterSpec spec;
    };

    /// The chosen one or, failing that, the one at that position.
    MetricInfo metricOr(const std::string& id, std::size_t position) const;
    void run(const Scatter& done);
    void showAnswer();
    void pick(int cell);

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    std::string xId_;
    std::string yId_;
    std::optional<Answer> answer_;
    bool running_ = false;
    /// A map of the cell that was clicked, since the cells change as the scan goes on.
    std::optional<ScatterPoint> pick_;
    QComboBox* x_;
    QComboBox* y_;
    JobStatus* status_;
    ChartView* chart_;
    SeedGallery* gallery_;
    Background background_;
};

} // namespace lw::app
