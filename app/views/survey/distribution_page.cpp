#include "app/views/survey/distribution_page.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/survey_pictures.h"
#include "app/ui/widgets/segments.h"
#include "app/views/survey/bar_gallery.h"
#include "app/views/survey/metrics_exporter.h"
#include "app/views/survey/solve_bar.h"
#include "app/views/survey/statistics_table.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

#include <numeric>

namespace lw::app {

DistributionPage::DistributionPage(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), metric_(makeComboBox("Metric")),
      scope_(new Segments("Biomes to survey", {"This biome", "All biomes"})),
      model_(new QCheckBox("Beside the model")), status_(new JobStatus("survey")), chart_(new ChartView),
      table_(makeStatisticsTable()), solve_(new SolveBar(workspace, seeds)),
      gallery_(new BarGallery(workspace, seeds)) {
    metric_->setMinimumContentsLength(18);
    model_->setAccessibleName(model_->text());
    model_->setToolTip("Compare the game's villages with those that Landwright's own generator makes");
    model_->hide();
    QPushButton* save = makeTextButton("Export CSV…");
    save->setToolTip("Every metric of every seed");
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(metric_);
    bar->addWidget(scope_);
    bar->addWidget(model_);
    bar->addWidget(status_, 1);
    bar->addWidget(save);

    QSplitter* figures = makeSplitter("survey-figures", Qt::Horizontal);
    figures->addWidget(chart_);
    figures->addWidget(table_);
    figures->setStretchFactor(0, 1);
    figures->setSizes({500, 490});
    auto* upper = new QWidget;
    QVBoxLayout* upperColumn = makeColumn(upper);
    upperColumn->addWidget(figures, 1);
    addBar(upperColumn, BarSide::Below)->addWidget(solve_);
    QSplitter* splitter = makeSplitter("survey", Qt::Vertical);
    splitter->addWidget(upper);
    splitter->addWidget(gallery_);
    splitter->setSizes({13'600, 6400});
    column->addWidget(splitter, 1);

    connect(save, &QPushButton::clicked, this, &DistributionPage::exportTable);
    connectControls();
}

std::vector<ShownFigure> DistributionPage::shownFigures() const {
    std::vector<SurveyedVariant> variants =
        survey_ ? survey_->distributionsOf(metricId_) : std::vector<SurveyedVariant>();
    if (variants.empty()) {
        return {};
    }
    // As the survey command would draw it: of the seeds done so far, and of this project alone.
    const SeedRange done = survey_->seeds().head(survey_->mapsDone() / variants.size());
    for (SurveyedVariant& variant : variants) {
        variant.saved = besideModel() ? variant.saved : nullptr;
    }
    HistogramSpec spec = surveyHistogram(chosenMetric(), variants, done);
    spec.beforeName = besideModel() ? modelName : spec.beforeName;
    io::Recipe recipe =
        surveyRecipe(workspace_.project(), workspace_.kind(),
                     allVariants() ? std::nullopt : std::optional(workspace_.variant()), done);
    recipe.addOption("--metrics", metricId_);
    recipe.addFlag("--beside-model", besideModel());
    return {{ExportSubject::Chart, spec.heading.title, std::bind_front(chartPicture, spec, recipe)}};
}

bool DistributionPage::showFigure(const FigureRequest& request) {
    const auto* distribution = request.surveyed<SurveyChoice::Distribution>();
    if (distribution != nullptr && !distribution->metric.empty()) {
        metricId_ = distribution->metric;
        gallery_->dropPick();
        scope_->setCurrent(distribution->allVariants ? 1 : 0);
        invalidate();
    }
    return distribution != nullptr;
}

void DistributionPage::connectControls() {
    chart_->installEventFilter(this);
    connect(chart_, &ChartView::picked, this, &DistributionPage::pick);
    connect(metric_, &QComboBox::currentIndexChanged, this, &DistributionPage::chooseMetric);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && !allVariants() && row < metric_->count()) {
            chooseMetric(row);
        } else if (row >= 0 && allVariants() && row < std::ssize(workspace_.kind().variants())) {
            workspace_.setVariant(static_cast<std::size_t>(row));
        }
    });
    connect(scope_, &Segments::chosen, this, &LivePanel::invalidate);
    connect(model_, &QCheckBox::toggled, this, &LivePanel::invalidate);
    connect(&surveying_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &surveying_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, [this] {
        if (!running_) {
            run([survey = *survey_] { return survey; });
        }
    });
    connect(&seeds_, &SeedRangeField::rangeChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
    connect(&workspace_.document(), &Document::fileStateChanged, this, &LivePanel::invalidate);
}

bool DistributionPage::allVariants() const {
    return scope_->current() == 1;
}

bool DistributionPage::surveysGame() const {
    return workspace_.project().game() && workspace_.kind().id() == village::kindId;
}

bool DistributionPage::besideModel() const {
    return surveysGame() && model_->isChecked();
}

MetricInfo DistributionPage::chosenMetric() const {
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    const MetricInfo* chosen = findById(metrics, metricId_);
    // The first metric counts the ground that is left over, which says least.
    return chosen != nullptr ? *chosen : metrics[std::min<std::size_t>(1, metrics.size() - 1)];
}

std::vector<MapSource> DistributionPage::sources() const {
    if (!allVariants()) {
        return {currentSource(workspace_)};
    }
    std::vector<MapSource> all;
    for (const Variant& variant : workspace_.kind().variants()) {
        all.push_back({workspace_.kind().id(), variant.id});
    }
    return all;
}

void DistributionPage::refresh() {
    model_->setVisible(surveysGame());
    scope_->setVisible(workspace_.kind().hasBiomes());
    scope_->setCurrent(workspace_.kind().hasBiomes() ? scope_->current() : 0);
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    const std::vector<MapSource> surveyed = sources();
    if (metricId_ != chosenMetric().id) {
        gallery_->dropPick();
    }
    gallery_->dropPickOutside(surveyed);
    metricId_ = chosenMetric().id;
    fillWithMetrics(*metric_, metrics, indexOfId(metrics, metricId_, "metric").value());
    solve_->setMetric(chosenMetric());
    run([project = workspace_.project(),
         saved =
             besideModel() ? workspace_.project().withGame(nullptr) : workspace_.document().savedProject(),
         surveyed, ids = allVariants() ? std::vector{metricId_} : idsOf(metrics),
         seeds = seeds_.range()] { return LiveSurvey(project, saved, surveyed, ids, seeds); });
    gallery_->findMaps(metricId_);
}

void DistributionPage::hideEvent(QHideEvent* event) {
    // A survey of rules that have been edited elsewhere would run for nothing; it starts again when shown.
    if (running_ && !event->spontaneous()) {
        surveying_.abandon();
        invalidate();
    }
}

void DistributionPage::chooseMetric(int index) {
    metricId_ = workspace_.kind().metrics()[index].id;
    gallery_->dropPick();
    if (allVariants()) {
        return refresh();
    }
    const QSignalBlocker quiet(metric_);
    metric_->setCurrentIndex(index);
    solve_->setMetric(chosenMetric());
    showSurvey();
    gallery_->findMaps(metricId_);
}

void DistributionPage::run(std::function<LiveSurvey()> prepare) {
    running_ = true;
    surveying_.start([this, prepare = std::move(prepare)](const auto& stop, const auto& post) {
        LiveSurvey survey = prepare();
        const auto report = [&](bool running) {
            post([this, survey, running] {
                survey_ = survey;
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

void DistributionPage::showSurvey() {
    const auto variants = survey_ ? survey_->distributionsOf(metricId_) : std::vector<SurveyedVariant>();
    if (variants.empty()) {
        return;
    }
    using enum JobStatus::State;
    status_->showProgress(running_              ? Running
                          : survey_->complete() ? Done
                                                : Paused,
                          survey_->mapsDone(), survey_->mapsWanted(), survey_->mapsPerSecond());
    HistogramSpec spec = surveyHistogram(chosenMetric(), variants, survey_->seeds());
    const QString beforeName = spec.beforeName = besideModel() ? modelName : spec.beforeName;
    gallery_->markPick(spec, sources(), metricId_);
    solve_->suggestTarget(
        spec.rows[allVariants() ? std::min(workspace_.variant(), spec.rows.size() - 1) : 0].median);
    chart_->setSpec(std::move(spec));

    std::vector<StatisticsRow> rows;
    if (allVariants()) {
        for (const SurveyedVariant& variant : variants) {
            rows.push_back({qt(variant.variant.name), variant});
        }
        return fillStatisticsTable(*table_, "Biome", rows, static_cast<int>(workspace_.variant()),
                                   beforeName);
    }
    for (const MetricInfo& info : workspace_.kind().metrics()) {
        if (const auto found = survey_->distributionsOf(info.id); !found.empty()) {
            rows.push_back({qt(info.name), found.front()});
        }
    }
    fillStatisticsTable(*table_, "Metric", rows, metric_->currentIndex(), beforeName);
}

bool DistributionPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* spec = std::get_if<HistogramSpec>(&chart_->spec());
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (spec == nullptr || (key != Qt::Key_Left && key != Qt::Key_Right)) {
        return false;
    }
    const int perRow = spec->bins.count + 1;
    const int step = key == Qt::Key_Right ? 1 : -1;
    for (int index = spec->picked ? *spec->picked + step : 0;
         index >= 0 && index < perRow * std::ssize(spec->rows); index += step) {
        if (spec->rows[index / perRow].counts[index % perRow] > 0) {
            pick(index);
            break;
        }
    }
    return true;
}

void DistributionPage::pick(int index) {
    const HistogramSpec& spec = std::get<HistogramSpec>(chart_->spec());
    const std::vector<MapSource> surveyed = sources();
    // The chart may still show an older survey.
    if (surveyed.size() != spec.rows.size()) {
        return;
    }
    gallery_->pick(spec, index, surveyed, chosenMetric());
    showSurvey();
    gallery_->findMaps(metricId_);
}

void DistributionPage::exportTable() {
    io::MetricsExport table{workspace_.project().kind(workspace_.kind().id()).value(),
                            {workspace_.variant()},
                            allMetrics(workspace_.kind()),
                            seeds_.range()};
    if (allVariants()) {
        table.variants.resize(workspace_.kind().variants().size());
        std::iota(table.variants.begin(), table.variants.end(), 0);
    }
    exportMetrics(this, table);
}

} // namespace lw::app
