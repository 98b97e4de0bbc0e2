#pragma once

#include "app/ui/export/chart_feed.h"

#include <QWidget>

namespace lw::app {

/// One of the charts that are about the whole project, without any choices.
class PlannedChart final : public QWidget, public FigureHost {
public:
    explicit PlannedChart(Workspace& workspace);

    void showChart(std::string_view id);
    ChartFeed& feed() { return feed_; }
    ChartView& view() { return *view_; }
    std::vector<ShownFigure> shownFigures() const override { return feed_.shownFigures(); }

private:
    Workspace& workspace_;
    ChartView* view_;
    ChartFeed feed_;
};

} // namespace lw::app
