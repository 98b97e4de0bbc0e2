#include "app/ui/export/chart_feed.h"

#include "app/charts/chart_view.h"
#include "app/publish/balance_pictures.h"
#include "app/ui/export/shown_charts.h"
#include "core/base/ids.h"

namespace lw::app {

void ChartFeed::show(const ChartInfo& chart, std::vector<std::size_t> biomes) {
    chart_ = &chart;
    biomes_ = biomes;
    ChartSubject subject{.good = workspace_.good(),
                         .biomes = std::move(biomes),
                         .conditions = workspace_.conditions(),
                         .building = workspace_.maker()};
    const Project project = proposed_.value_or(workspace_.project());
    const Project baseline = proposed_ ? workspace_.project() : workspace_.baseline();
    if (subject.building != nullptr) {
        subject.building = findById(project.village().buildings, subject.building->id);
    }
    if (!chart.generatesMaps) {
        background_.abandon();
        planned_.reset();
        subject.baseline = &baseline.village();
        deliver(chart.build(project.village(), subject));
        return;
    }
    // The planner's charts don't follow the selected cell, and shouldn't flicker as it moves.
    const PlannedSource source{&chart, project, baseline, subject.conditions.modifiers};
    if (chart.takesPlanner && planned_ == source && planned_->project.game() == project.game()) {
        return;
    }
    if (chart.takesPlanner && (!planned_ || planned_->chart != &chart)) {
        view_.setSpec(DiagramSpec{{chart.name, "Working it out…"}});
    }
    planned_ = source;
    view_.setStale(true);
    background_.start([this, build = chart.build, project, baseline, subject](const std::stop_token& stop,
                                                                              const Background::Post& post) {
        ChartSubject stoppable = subject;
        stoppable.stop = stop;
        stoppable.project = &project;
        stoppable.baselineProject = &baseline;
        post([this, spec = build(project.village(), stoppable)] { deliver(spec); });
    });
}

std::vector<ShownFigure> ChartFeed::shownFigures() const {
    if (chart_ == nullptr) {
        return {};
    }
    if (proposed_) {
        // No command can name the proposal, or the project that it is compared with.
        const ChartSubject subject{workspace_.good(), biomes_, workspace_.conditions(),
                                   &workspace_.project().village()};
        return {{ExportSubject::Chart, headingOf(view_.spec()).title,
                 std::bind_front(chartPicture, view_.spec(), chartRecipe(*proposed_, *chart_, subject))}};
    }
    return {shownChart(workspace_, *chart_,
                       {workspace_.good(), biomes_, workspace_.conditions(), &workspace_.baseline().village(),
                        workspace_.maker()})};
}

void ChartFeed::deliver(ChartSpec spec) {
    view_.setStale(false);
    view_.setSpec(std::move(spec));
}

} // namespace lw::app
