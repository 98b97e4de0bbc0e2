#pragma once

#include "app/charts/production_charts.h"
#include "app/document/workspace.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"

namespace lw::app {

class ChartView;

/// Puts the workspace's charts into a view. One that generates maps is built in the background, and the
/// view is dimmed until it arrives.
class ChartFeed {
public:
    ChartFeed(Workspace& workspace, ChartView& view) : workspace_(workspace), view_(view) {}

    void show(const ChartInfo& chart, std::vector<std::size_t> biomes);
    /// The chart last asked for, to export.
    std::vector<ShownFigure> shownFigures() const;

private:
    void deliver(ChartSpec spec);

    Workspace& workspace_;
    ChartView& view_;
    const ChartInfo* chart_ = nullptr;
    std::vector<std::size_t> biomes_;
    Background background_;
};

} // namespace lw::app
