#pragma once

#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/balance/sweep.h"

namespace lw::app {

class ChartView;
class SettingPicker;
class SweepStrip;

/// A metric's median and spread against one setting. A click gives the project that setting.
class SweepPage final : public LivePanel, public FigureHost {
public:
    SweepPage(Workspace& workspace, const SeedRangeField& seeds);

    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// All that a sweep's result depends on.
    struct Question {
        Project project;
        MapSource source;
        Variation variation;
        MetricInfo metric;
        SeedRange seeds;

        /// Whether one sweep answers both, which it does wherever the swept setting stands.
        bool sameAs(const Question& other) const;
    };

    MetricInfo chosenMetric() const;
    void run(std::function<Sweep()> prepare);
    void showSweep();
    void setSetting(double setting);

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    /// Until one is chosen, the metric follows the setting.
    std::string metricId_;
    std::optional<Question> asked_;
    /// Nothing until the question has its first answer.
    std::optional<Sweep> sweep_;
    bool running_ = false;
    QComboBox* metric_;
    ErrorLabel* error_;
    SettingPicker* setting_;
    JobStatus* status_;
    ChartView* chart_;
    SweepStrip* strip_;
    Background background_;
};

} // namespace lw::app
