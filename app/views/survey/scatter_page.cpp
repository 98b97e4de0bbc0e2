#include "app/views/survey/scatter_page.h"

#include "app/charts/chart_view.h"
#include "app/charts/survey_charts.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/survey_pictures.h"
#include "core/base/ids.h"
#include "core/survey/condition.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QSplitter>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr std::size_t mapsPerCell = 200;

/// The cell with maps that lies next that way, keeping as straight on as it can.
std::optional<int> nextFilledCell(const ScatterGrid& grid, int from, QPoint way) {
    const auto placeOf = [&grid](int cell) { return QPoint(cell % grid.columns(), cell / grid.columns()); };
    std::optional<int> best;
    int least = std::numeric_limits<int>::max();
    for (int cell = 0; cell < std::ssize(grid.counts); ++cell) {
        const QPoint offset = placeOf(cell) - placeOf(from);
        const int ahead = QPoint::dotProduct(offset, way);
        const int cost = ahead + 3 * (offset.manhattanLength() - ahead);
        if (grid.counts[cell] > 0 && ahead > 0 && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

} // namespace

ScatterPage::ScatterPage(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), x_(makeComboBox("Metric across")), y_(makeComboBox("Metric up")),
      status_(new JobStatus("scatter")), chart_(new ChartView),
      gallery_(new SeedGallery(workspace, "Maps of the chosen cell")) {
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(y_);
    bar->addWidget(makeLabel("against"));
    bar->addWidget(x_);
    bar->addWidget(status_, 1);
    QSplitter* splitter = makeSplitter("survey-scatter", Qt::Vertical);
    splitter->addWidget(chart_);
    splitter->addWidget(gallery_);
    splitter->setSizes({13'600, 6400});
    column->addWidget(splitter, 1);

    for (QComboBox* box : {x_, y_}) {
        box->setMinimumContentsLength(13);
        connect(box, &QComboBox::currentIndexChanged, this, [this, box](int index) {
            const std::string id = workspace_.kind().metrics()[index].id;
            std::string& mine = box == x_ ? xId_ : yId_;
            std::string& other = box == x_ ? yId_ : xId_;
            // Choosing the other axis's metric swaps the two.
            other = other == id ? mine : other;
            mine = id;
            invalidate();
        });
    }
    chart_->installEventFilter(this);
    connect(chart_, &ChartView::picked, this, &ScatterPage::pick);
    connect(&background_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &background_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, [this] {
        if (!running_) {
            run(*answer_->scatter);
        }
    });
    connect(&seeds_, &SeedRangeField::rangeChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
}

std::vector<ShownFigure> ScatterPage::shownFigures() const {
    if (!answer_ || answer_->scatter->points().empty()) {
        return {};
    }
    const io::Recipe recipe =
        scatterRecipe(workspace_.project(), workspace_.kind(), workspace_.variant(),
                      seeds_.range().head(answer_->scatter->points().size()), answer_->x, answer_->y);
    return {{ExportSubject::Chart, answer_->spec.heading.title,
             std::bind_front(chartPicture, answer_->spec, recipe)}};
}

bool ScatterPage::showFigure(const FigureRequest& request) {
    const auto* shown = request.surveyed<SurveyChoice::Scatter>();
    if (shown != nullptr) {
        xId_ = shown->across;
        yId_ = shown->up;
        invalidate();
    }
    return shown != nullptr;
}

MetricInfo ScatterPage::metricOr(const std::string& id, std::size_t position) const {
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    const MetricInfo* chosen = findById(metrics, id);
    return chosen != nullptr ? *chosen : metrics[std::min(position, metrics.size() - 1)];
}

void ScatterPage::refresh() {
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    // The first metric counts the ground that is left over, which says least.
    xId_ = metricOr(xId_, 1).id;
    yId_ = metricOr(yId_ == xId_ ? "" : yId_, metricOr({}, 2).id == xId_ ? 1 : 2).id;
    const MetricIndex x = findMetric(metrics, xId_).value();
    const MetricIndex y = findMetric(metrics, yId_).value();
    fillWithMetrics(*x_, metrics, static_cast<std::size_t>(x));
    fillWithMetrics(*y_, metrics, static_cast<std::size_t>(y));
    run(Scatter(x, y));
}

void ScatterPage::hideEvent(QHideEvent* event) {
    if (running_ && !event->spontaneous()) {
        background_.abandon();
        invalidate();
    }
}

void ScatterPage::run(const Scatter& done) {
    running_ = true;
    const Answer asked{currentSource(workspace_), metricOr(xId_, 0), metricOr(yId_, 0)};
    background_.start([this, done, asked, generator = workspace_.generator(),
                       variant = workspace_.kind().variants()[workspace_.variant()],
                       seeds = seeds_.range().head(Scatter::maxMaps)](const auto& stop, const auto& post) {
        Scatter scatter = done;
        const Pace pace(Background::reportInterval);
        using enum JobStatus::State;
        const auto report = [&](JobStatus::State state) {
            Answer answer = asked;
            answer.scatter = std::make_shared<const Scatter>(scatter);
            answer.spec = scatterChart(scatter, asked.x, asked.y, variant, seeds);
            const std::size_t maps = scatter.points().size();
            const double rate = static_cast<double>(maps - done.points().size()) / pace.seconds();
            post([=, this] {
                if (answer_ && (answer_->source != answer.source || answer_->x.id != answer.x.id ||
                                answer_->y.id != answer.y.id)) {
                    pick_.reset();
                }
                answer_ = answer;
                running_ = state == Running;
                status_->showProgress(state, maps, seeds.count(), rate);
                showAnswer();
            });
        };
        // The first picture comes between two moves of a slider. Later ones cost more as the maps add up.
        double nextReport = std::chrono::duration<double>(Background::firstReport).count();
        scatter.add(*generator, *seeds.after(done.points().size()), {.stop = stop}, [&] {
            if (const double start = pace.seconds(); start >= nextReport) {
                report(Running);
                nextReport = pace.seconds() +
                             std::max(10 * (pace.seconds() - start),
                                      std::chrono::duration<double>(Background::reportInterval).count());
            }
        });
        report(scatter.points().size() == seeds.count() ? Done : Paused);
    });
}

void ScatterPage::showAnswer() {
    ScatterSpec spec = answer_->spec;
    const ScatterGrid& grid = spec.grid;
    const auto covers = [](const Bins& bins, double value) {
        return std::isnan(value) || (value >= bins.low(0) && value < bins.low(bins.count));
    };
    if (pick_ && covers(grid.x, pick_->x) && covers(grid.y, pick_->y) &&
        grid.counts[grid.cellOf(*pick_)] > 0) {
        spec.picked = grid.cellOf(*pick_);
    }
    std::vector<SeedEntry> entries;
    for (const ScatterPoint& point : answer_->scatter->points()) {
        if (entries.size() < mapsPerCell && (!spec.picked || grid.cellOf(point) == *spec.picked)) {
            entries.push_back({answer_->source, point.seed});
        }
    }
    QString title = "The first maps. Click a cell to see the maps in it.";
    if (const auto cell = spec.picked) {
        const Share share{grid.counts[*cell], answer_->scatter->points().size()};
        title = qt(fmt::format("{}: {}, {}: {} · {} of {} maps, {}", answer_->x.name,
                               grid.x.label(*cell % grid.columns()), answer_->y.name,
                               grid.y.label(*cell / grid.columns()), groupedDigits(share.part),
                               groupedDigits(share.whole), percentText(share.value())));
    }
    gallery_->setEntries(title, std::move(entries));
    chart_->setSpec(std::move(spec));
}

void ScatterPage::pick(int cell) {
    pick_ = *std::ranges::find(answer_->scatter->points(), cell, [this](const ScatterPoint& point) {
        return answer_->spec.grid.cellOf(point);
    });
    gallery_->turnToFirstPage();
    showAnswer();
}

bool ScatterPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* spec = std::get_if<ScatterSpec>(&chart_->spec());
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const QPoint way((key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
                     (key == Qt::Key_Up ? 1 : 0) - (key == Qt::Key_Down ? 1 : 0));
    if (spec == nullptr || way.isNull() || answer_->scatter->points().empty()) {
        return false;
    }
    const std::vector<std::uint64_t>& counts = spec->grid.counts;
    if (const auto cell = spec->picked
                              ? nextFilledCell(spec->grid, *spec->picked, way)
                              : std::optional<int>(std::ranges::max_element(counts) - counts.begin())) {
        pick(*cell);
    }
    return true;
}

} // namespace lw::app
