#include "app/views/realm/timeline/timeline_page.h"

#include "app/charts/chart_view.h"
#include "app/charts/timeline_charts.h"
#include "app/paint/qt_values.h"
#include "app/publish/timeline_pictures.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/work_status.h"
#include "app/views/realm/timeline/build_order_list.h"
#include "app/views/realm/timeline/timeline_controls.h"

#include <QSplitter>

namespace lw::app {
namespace {

SeedRange comparedSeeds() {
    return {1, 50};
}

} // namespace

TimelinePage::TimelinePage(Workspace& workspace, TimelineControls& controls)
    : workspace_(workspace), controls_(controls), stocks_(new ChartView), comparison_(new ChartView),
      status_(new WorkStatus("timeline")) {
    QSplitter* splitter = makeSplitter("realm-timeline", Qt::Vertical);
    splitter->addWidget(stocks_);
    splitter->addWidget(comparison_);
    splitter->setSizes({5600, 4400});
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(splitter, 1);
    QHBoxLayout* bar = addBar(column, BarSide::Below);
    bar->addWidget(
        makeParagraph(
            "Buildings go up one at a time, on the map's best free sites. Click a biome's bar to follow it."),
        1);
    bar->addWidget(status_);

    connect(&workspace, &Workspace::productionChanged, this, &LivePanel::invalidate);
    connect(&controls, &TimelineControls::changed, this, &LivePanel::invalidate);
    connect(comparison_, &ChartView::picked, this, [this](int index) {
        if (index < std::ssize(times_)) {
            controls_.ask({}, asked_->project.village().biomes[times_[index].biome].id, std::nullopt);
        }
    });
    connect(status_, &WorkStatus::moreAsked, this, &TimelinePage::compareBiomes);
    connect(&comparing_, &Background::failed, this, [this] { status_->showEnded(); });
    connect(status_, &WorkStatus::cancelled, this, [this] {
        comparing_.abandon();
        status_->showEnded("Resume");
    });
}

void TimelinePage::refresh() {
    const auto question = controls_.refresh();
    if (!question) {
        return;
    }
    const bool sameQuestion = asked_ && asked_->project == workspace_.project() &&
                              asked_->project.game() == workspace_.project().game() &&
                              asked_->question.target.text() == question->target.text() &&
                              asked_->question.order == question->order &&
                              asked_->question.modifiers == question->modifiers;
    if (sameQuestion && answer_ && answer_->biome == controls_.biome() && answer_->seed == controls_.seed()) {
        return;
    }
    asked_ = {workspace_.project(), *question};
    answer_.reset();
    stocks_->setStale(true);
    following_.start([this, asked = *asked_, biome = controls_.biome(),
                      seed = controls_.seed()](const std::stop_token& stop, const Background::Post& post) {
        post([this, answer = answerOn(asked.project, asked.question, biome, seed, stop)] {
            answer_ = answer;
            stocks_->setSpec(stocksChart(asked_->project, asked_->question, answer));
            stocks_->setStale(false);
            controls_.order().showTimeline(asked_->project.village(), answer.timeline);
        });
    });
    if (sameQuestion) {
        showTimes();
    } else {
        compareBiomes();
    }
}

void TimelinePage::compareBiomes() {
    times_.clear();
    comparison_->setStale(true);
    status_->showRunning(0);
    comparing_.start([this, asked = *asked_](const std::stop_token& stop, const Background::Post& post) {
        const std::size_t biomes = asked.project.village().biomes.size();
        std::vector<timeline::BiomeTimes> times;
        while (times.size() < biomes && !stop.stop_requested()) {
            times.push_back(timesIn(asked.project, asked.question, times.size(), comparedSeeds(), stop));
            post([this, share = static_cast<double>(times.size()) / static_cast<double>(biomes)] {
                status_->showRunning(share);
            });
        }
        post([this, times] {
            times_ = times;
            status_->showEnded();
            showTimes();
        });
    });
}

void TimelinePage::showTimes() {
    if (!times_.empty()) {
        comparison_->setSpec(timesChart(asked_->project, asked_->question, times_, controls_.biome()));
        comparison_->setStale(false);
    }
}

std::vector<ShownFigure> TimelinePage::shownFigures() const {
    std::vector<ShownFigure> figures;
    if (answer_) {
        figures.push_back({ExportSubject::Chart, headingOf(stocks_->spec()).title,
                           std::bind_front(stocksPicture, asked_->project, asked_->question, *answer_)});
    }
    if (!times_.empty()) {
        figures.push_back(
            {ExportSubject::Chart, headingOf(comparison_->spec()).title,
             std::bind_front(timesPicture, asked_->project, asked_->question, comparedSeeds(), times_)});
    }
    return figures;
}

} // namespace lw::app
