#include "app/views/survey/wonders_page.h"

#include "app/charts/appearance_chart.h"
#include "app/charts/chart_view.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/placeable_sites.h"
#include "app/publish/survey_pictures.h"

#include <QHideEvent>

namespace lw::app {

WondersPage::WondersPage(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), status_(new JobStatus("survey of wonders")),
      chart_(new ChartView) {
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(makeLabel("Click a bar to see where that wonder may stand.", LabelRole::Muted));
    bar->addWidget(status_, 1);
    column->addWidget(chart_, 1);

    connect(chart_, &ChartView::picked, this, [this](int index) {
        MapLook look = workspace_.look();
        look.overlay = qualifiedId(wonders_[index]);
        workspace_.setLook(look);
        workspace_.requestView("map");
    });
    connect(&background_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &background_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, [this] {
        if (!running_) {
            run(*survey_, wonders_);
        }
    });
    connect(&seeds_, &SeedRangeField::rangeChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
    connect(&workspace_.document(), &Document::fileStateChanged, this, &LivePanel::invalidate);
}

std::vector<ShownFigure> WondersPage::shownFigures() const {
    if (!survey_ || survey_->mapsDone() == 0) {
        return {};
    }
    // As the survey command would draw it: of this project alone.
    std::vector<SurveyedVariant> counts = surveyed();
    for (SurveyedVariant& count : counts) {
        count.saved = nullptr;
    }
    const ChartSpec spec = appearanceChart(wonders_, counts, seedsDone());
    io::Recipe recipe =
        surveyRecipe(workspace_.project(), workspace_.kind(), workspace_.variant(), seedsDone());
    recipe.addFlag("--wonders", true);
    return {{ExportSubject::Chart, headingOf(spec).title, std::bind_front(chartPicture, spec, recipe)}};
}

bool WondersPage::showFigure(const FigureRequest& request) {
    return request.surveyed<SurveyChoice::Appearances>() != nullptr;
}

void WondersPage::refresh() {
    const std::vector<Placeable> wonders = workspace_.kind().placeables();
    if (wonders.empty()) {
        background_.abandon();
        return;
    }
    std::vector<std::string> ids(wonders.size());
    std::ranges::transform(wonders, ids.begin(), qualifiedId);
    run({workspace_.project(),
         workspace_.document().savedProject(),
         {currentSource(workspace_)},
         ids,
         seeds_.range()},
        wonders);
}

void WondersPage::hideEvent(QHideEvent* event) {
    if (running_ && !event->spontaneous()) {
        background_.abandon();
        invalidate();
    }
}

void WondersPage::run(const LiveSurvey& start, const std::vector<Placeable>& wonders) {
    running_ = true;
    background_.start([this, start, wonders](const auto& stop, const auto& post) {
        LiveSurvey survey = start;
        const auto report = [&](bool running) {
            post([this, survey, wonders, running] {
                survey_ = survey;
                wonders_ = wonders;
                running_ = running;
                showSurvey();
            });
        };
        survey.refine(stop, [&] { report(!survey.complete()); });
        if (!survey.complete()) {
            report(false);
        }
    });
}

void WondersPage::showSurvey() {
    using enum JobStatus::State;
    status_->showProgress(running_              ? Running
                          : survey_->complete() ? Done
                                                : Paused,
                          survey_->mapsDone(), survey_->mapsWanted(), survey_->mapsPerSecond());
    if (survey_->mapsDone() > 0) {
        chart_->setSpec(appearanceChart(wonders_, surveyed(), seedsDone()));
    }
}

std::vector<SurveyedVariant> WondersPage::surveyed() const {
    std::vector<SurveyedVariant> counts;
    counts.reserve(wonders_.size());
    for (const Placeable& wonder : wonders_) {
        counts.push_back(survey_->distributionsOf(qualifiedId(wonder)).at(0));
    }
    return counts;
}

} // namespace lw::app
