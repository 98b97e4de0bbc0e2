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
    /// From the next show() on, charts are of this project, with the workspace's as before.
    void preview(std::optional<Project> proposed) { proposed_ = std::move(proposed); }
    /// The chart last asked for, to export.
    std::vector<ShownFigure> shownFigures() const;

private:
    struct PlannedSource {
        const ChartInfo* chart;
        Project project;
        Project baseline;
        economy::Modifiers modifiers;

        bool operator==(const PlannedSource&) const = default;
    };

    void deliver(ChartSpec spec);

    Workspace& workspace_;
    ChartView& view_;
    const ChartInfo* chart_ = nullptr;
    std::vector<std::size_t> biomes_;
    std::optional<Project> proposed_;
    std::optional<PlannedSource> planned_;
    Background background_;
};

} // namespace lw::app
