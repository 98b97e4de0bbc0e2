#pragma once

#include "app/document/workspace.h"
#include "app/publish/comparison_pictures.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"

class QComboBox;

namespace lw::app {

class ChartView;

/// One of the charts that the kind offers, for the current seed's finished map, with a choice among them.
class ComparisonPanel final : public LivePanel, public FigureHost {
public:
    ComparisonPanel(Workspace& workspace, const QString& name, QWidget* parent = nullptr);

    /// The chart to start at when the kind next changes, if it has that; otherwise its first.
    void prefer(std::string id) { preferred_ = std::move(id); }
    /// False if the kind has no such chart.
    bool showChart(const std::string& id);
    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;

private:
    ComparisonRequest request() const;

    Workspace& workspace_;
    QComboBox* choice_;
    ChartView* chart_;
    std::string preferred_;
    std::vector<std::string> ids_;
};

} // namespace lw::app
