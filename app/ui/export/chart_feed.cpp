#include "app/ui/export/chart_feed.h"

#include "app/charts/chart_view.h"
#include "app/ui/export/shown_charts.h"

namespace lw::app {

void ChartFeed::show(const ChartInfo& chart, std::vector<std::size_t> biomes) {
    chart_ = &chart;
    biomes_ = biomes;
    ChartSubject subject{.good = workspace_.good(),
                         .biomes = std::move(biomes),
                         .conditions = workspace_.conditions(),
                         .building = workspace_.maker()};
    if (!chart.generatesMaps) {
        background_.abandon();
        subject.baseline = &workspace_.baseline().village();
        deliver(chart.build(workspace_.project().village(), subject));
        return;
    }
    view_.setForegroundBrush(withAlpha(Theme::current().surface, 120));
    background_.start([this, build = chart.build, project = workspace_.project(),
                       subject](const std::stop_token& stop, const Background::Post& post) {
        ChartSubject stoppable = subject;
        stoppable.stop = stop;
        post([this, spec = build(project.village(), stoppable)] { deliver(spec); });
    });
}

std::vector<ShownFigure> ChartFeed::shownFigures() const {
    if (chart_ == nullptr) {
        return {};
    }
    return {shownChart(workspace_, *chart_,
                       {workspace_.good(), biomes_, workspace_.conditions(), &workspace_.baseline().village(),
                        workspace_.maker()})};
}

void ChartFeed::deliver(ChartSpec spec) {
    if (view_.foregroundBrush() != Qt::NoBrush) {
        view_.setForegroundBrush(Qt::NoBrush);
    }
    view_.setSpec(std::move(spec));
}

} // namespace lw::app
