#include "app/views/survey/sweep_page.h"

#include "app/charts/chart_view.h"
#include "app/charts/survey_charts.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/survey_pictures.h"
#include "app/views/survey/setting_picker.h"
#include "app/views/survey/sweep_strip.h"
#include "core/base/ids.h"
#include "core/survey/condition.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QSplitter>

namespace lw::app {

bool SweepPage::Question::sameAs(const Question& other) const {
    if (source != other.source || metric.id != other.metric.id || seeds != other.seeds ||
        variation.parameter.path != other.variation.parameter.path ||
        variation.settings != other.variation.settings) {
        return false;
    }
    const Edits alike = editsToSet(variation.parameter, settingIn(project, variation.parameter));
    const auto mine = project.with(alike);
    const auto theirs = other.project.with(alike);
    return mine && theirs && sameRules(*mine, *theirs);
}

SweepPage::SweepPage(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), metric_(makeComboBox("Metric to sweep")), error_(new ErrorLabel),
      setting_(new SettingPicker(workspace, *error_)), status_(new JobStatus("sweep")), chart_(new ChartView),
      strip_(new SweepStrip(workspace)) {
    metric_->setMinimumContentsLength(16);
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(metric_);
    bar->addWidget(makeLabel("against"));
    bar->addWidget(setting_);
    bar->addStretch();
    error_->setContentsMargins(12, 4, 12, 4);
    column->addWidget(error_);

    auto* lower = new QWidget;
    QVBoxLayout* lowerColumn = makeColumn(lower);
    QHBoxLayout* stripBar = addBar(lowerColumn, BarSide::Above);
    stripBar->addWidget(makeLabel("Click the chart or a map to take its setting.", LabelRole::Heading));
    stripBar->addWidget(status_, 1);
    lowerColumn->addWidget(strip_, 1);
    QSplitter* splitter = makeSplitter("survey-sweep", Qt::Vertical);
    splitter->addWidget(chart_);
    splitter->addWidget(lower);
    splitter->setSizes({13'600, 6400});
    column->addWidget(splitter, 1);

    chart_->installEventFilter(this);
    chart_->viewport()->setCursor(Qt::PointingHandCursor);
    connect(chart_, &ChartView::picked, this, [this](int index) {
        if (sweep_) {
            setSetting(sweep_->points()[index].setting);
        }
    });
    connect(strip_, &SweepStrip::chosen, this, &SweepPage::setSetting);
    connect(metric_, &QComboBox::currentIndexChanged, this, [this](int index) {
        metricId_ = workspace_.kind().metrics()[index].id;
        invalidate();
    });
    connect(&background_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &background_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, [this] {
        if (!running_) {
            run([sweep = *sweep_] { return sweep; });
        }
    });
    connect(setting_, &SettingPicker::changed, this, &LivePanel::invalidate);
    connect(&seeds_, &SeedRangeField::rangeChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
}

std::vector<ShownFigure> SweepPage::shownFigures() const {
    if (!sweep_ || sweep_->seedsDone() == 0) {
        return {};
    }
    const io::Recipe recipe =
        sweepRecipe(workspace_.project(), workspace_.kind(), workspace_.variant(), *sweep_, asked_->metric);
    return {{ExportSubject::Chart, headingOf(chart_->spec()).title,
             std::bind_front(chartPicture, chart_->spec(), recipe)}};
}

bool SweepPage::showFigure(const FigureRequest& request) {
    const auto* shown = request.surveyed<SurveyChoice::Sweep>();
    if (shown != nullptr) {
        metricId_ = shown->metric;
        setting_->choose(shown->variation);
        invalidate();
    }
    return shown != nullptr;
}

MetricInfo SweepPage::chosenMetric() const {
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    const JsonPath& path = setting_->variation().parameter.path;
    for (const std::string& id : {metricId_, path.lastKey(), path.parent().lastKey()}) {
        if (const MetricInfo* metric = findById(metrics, id)) {
            return *metric;
        }
    }
    // The first metric counts the ground that is left over, which says least.
    return metrics[std::min<std::size_t>(1, metrics.size() - 1)];
}

void SweepPage::refresh() {
    setting_->follow();
    const Question question{workspace_.project(), currentSource(workspace_), setting_->variation(),
                            chosenMetric(), seeds_.range()};
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    const MetricIndex metric = findMetric(metrics, question.metric.id).value();
    fillWithMetrics(*metric_, metrics, static_cast<std::size_t>(metric));
    const bool answered = asked_ && question.sameAs(*asked_);
    asked_ = question;
    if (answered) {
        return showSweep();
    }
    sweep_.reset();
    status_->showProgress(JobStatus::State::Running, 0,
                          question.seeds.count() * question.variation.settings.size());
    run([question, metric] {
        return Sweep(question.project, question.source, question.variation, {metric}, question.seeds);
    });
}

void SweepPage::hideEvent(QHideEvent* event) {
    if (running_ && !event->spontaneous()) {
        background_.abandon();
        asked_.reset();
        sweep_.reset();
        invalidate();
    }
}

void SweepPage::run(std::function<Sweep()> prepare) {
    running_ = true;
    background_.start([this, prepare = std::move(prepare)](const auto& stop, const auto& post) {
        Sweep sweep = prepare();
        const Pace overall(Background::reportInterval);
        const std::uint64_t before = sweep.seedsDone();
        const auto report = [&](JobStatus::State state) {
            const std::size_t settings = sweep.points().size();
            const double rate =
                static_cast<double>((sweep.seedsDone() - before) * settings) / overall.seconds();
            post([=, this] {
                sweep_ = sweep;
                running_ = state == JobStatus::State::Running;
                status_->showProgress(state, sweep.seedsDone() * settings, sweep.seeds().count() * settings,
                                      rate);
                showSweep();
            });
        };
        using enum JobStatus::State;
        sweep.refine({.stop = stop}, Background::reportInterval,
                     [&] { report(sweep.complete() ? Done : Running); });
        if (!sweep.complete()) {
            report(Paused);
        }
    });
}

void SweepPage::showSweep() {
    if (!sweep_) {
        return;
    }
    const double present = settingIn(asked_->project, asked_->variation.parameter);
    chart_->setSpec(
        sweepChart(*sweep_, asked_->metric, *variantOf(asked_->project, asked_->source), present));
    strip_->setSweep(*sweep_, present);
}

void SweepPage::setSetting(double setting) {
    // The chart and the maps may still be those of an earlier question.
    if (!sweep_) {
        return;
    }
    const Parameter parameter = asked_->variation.parameter;
    if (setting != settingIn(workspace_.project(), parameter)) {
        error_->setResult(workspace_.document().apply(
            qt("Set " + fullNameOf(parameter) + " to " + settingName(parameter, setting)),
            editsToSet(parameter, setting)));
    }
}

bool SweepPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (!sweep_ || (key != Qt::Key_Left && key != Qt::Key_Right)) {
        return false;
    }
    const std::vector<double>& settings = asked_->variation.settings;
    const double present = settingIn(workspace_.project(), asked_->variation.parameter);
    const auto [notBelow, above] = std::ranges::equal_range(settings, present);
    if (key == Qt::Key_Right && above != settings.end()) {
        setSetting(*above);
    } else if (key == Qt::Key_Left && notBelow != settings.begin()) {
        setSetting(*(notBelow - 1));
    }
    return true;
}

} // namespace lw::app
