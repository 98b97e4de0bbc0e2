#include "app/views/survey/search_page.h"

#include "app/paint/qt_values.h"
#include "app/views/survey/condition_builder.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// More than anyone will leaf through; Resume finds as many again.
constexpr std::uint64_t hitsAtOnce = 1000;
constexpr std::string_view unfairnessMetric = "start.spread";

} // namespace

SearchPage::SearchPage(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), project_(workspace.project()),
      builder_(new ConditionBuilder(workspace)), order_(makeComboBox("Order")),
      rankMetric_(makeComboBox("Metric to rank by")), fairest_(makeTextButton("Fairest starts first")),
      advice_(makeParagraph({}, LabelRole::Warning)), status_(new JobStatus("search")),
      gallery_(new SeedGallery(workspace, "Maps found")) {
    fillComboBox(*order_, {{"By seed"}, {"Highest"}, {"Lowest"}}, 0);
    order_->setMinimumContentsLength(5);
    advice_->hide();
    auto* question = new QWidget;
    QVBoxLayout* form = makeColumn(question, 8, {14, 12, 14, 12});
    form->addWidget(makeLabel("Find maps where", LabelRole::Heading));
    form->addWidget(builder_);
    form->addWidget(makeRule());
    form->addWidget(makeLabel("Order", LabelRole::Heading));
    QHBoxLayout* ranking = makeRow();
    form->addLayout(ranking);
    ranking->addWidget(order_);
    ranking->addWidget(rankMetric_, 1);
    fairest_->setToolTip("Lists first the worlds whose best and worst starts differ least");
    form->addWidget(fairest_, 0, Qt::AlignLeft);
    form->addWidget(advice_);
    form->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(question);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedWidth(360);

    QHBoxLayout* halves = makeRow(this, 0);
    halves->addWidget(scroll);
    halves->addWidget(makeRule(Qt::Vertical));
    QVBoxLayout* results = makeColumn();
    halves->addLayout(results, 1);
    results->addWidget(gallery_, 1);
    addBar(results, BarSide::Below)->addWidget(status_);

    connect(builder_, &ConditionBuilder::changed, this, &SearchPage::restart);
    connect(order_, &QComboBox::currentIndexChanged, this, &SearchPage::restart);
    connect(rankMetric_, &QComboBox::currentIndexChanged, this, &SearchPage::restart);
    connect(fairest_, &QPushButton::clicked, this, &SearchPage::rankByFairness);
    connect(&background_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &background_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, [this] {
        search_->raiseLimit(search_->atLimit() ? hitsAtOnce : 0);
        run();
    });
    connect(&seeds_, &SeedRangeField::rangeChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
}

void SearchPage::refresh() {
    // Bookmarking a map mustn't cost the search that found it.
    if (search_ && search_->query().seeds == seeds_.range() && source_ == currentSource(workspace_) &&
        sameRules(project_, workspace_.project())) {
        return;
    }
    const std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    builder_->followKind();
    fairest_->setVisible(findById(metrics, unfairnessMetric) != nullptr);
    const auto rankedBy = indexOfId(metrics, rankMetricId_, "metric");
    fillWithMetrics(*rankMetric_, metrics, rankedBy.value_or(0));
    if (!rankedBy) {
        const QSignalBlocker quiet(order_);
        order_->setCurrentIndex(0);
    }
    restart();
}

void SearchPage::rankByFairness() {
    const auto metric = indexOfId(workspace_.kind().metrics(), unfairnessMetric, "metric");
    rankMetric_->setCurrentIndex(static_cast<int>(metric.value_or(0)));
    order_->setCurrentText("Lowest");
}

void SearchPage::restart() {
    project_ = workspace_.project();
    source_ = currentSource(workspace_);
    rankMetricId_ = workspace_.kind().metrics()[rankMetric_->currentIndex()].id;
    SearchQuery query{builder_->condition(), seeds_.range(), hitsAtOnce};
    if (order_->currentIndex() > 0) {
        query.ranking = {static_cast<MetricIndex>(rankMetric_->currentIndex()),
                         order_->currentIndex() == 1 ? Ranking::Order::Highest : Ranking::Order::Lowest};
    }
    rankMetric_->setEnabled(query.ranking.has_value());
    search_.emplace(std::move(query));
    gallery_->turnToFirstPage();
    run();
}

void SearchPage::run() {
    status_->showProgress(JobStatus::State::Running, search_->scanned(), seeds_.range().count());
    background_.start(
        [this, begun = *search_, generator = workspace_.generator()](const auto& stop, const auto& post) {
            Search search = begun;
            Pace pace(Background::reportInterval);
            const auto report = [&](bool running) {
                const double rate = static_cast<double>(search.scanned() - begun.scanned()) / pace.seconds();
                post([=, this] {
                    search_ = search;
                    showSearch(running, rate);
                });
            };
            search.run(*generator, {.stop = stop}, [&] {
                if (pace.due()) {
                    report(true);
                }
                return ScanFlow::Continue;
            });
            report(false);
        });
}

void SearchPage::showSearch(bool running, double mapsPerSecond) {
    using enum JobStatus::State;
    const Search& search = *search_;
    status_->showProgress(running              ? Running
                          : search.remaining() ? Paused
                                               : Done,
                          search.scanned(), search.query().seeds.count(), mapsPerSecond);
    builder_->showPassed(search.passed(), search.scanned());
    const bool stuck = search.matched() == 0 && search.scanned() > 0;
    advice_->setText(stuck ? qt(whyNoHits(search)) : qt(tieInWords(search)));
    advice_->setVisible(!advice_->text().isEmpty());

    std::vector<SeedEntry> entries;
    for (const SearchHit& hit : search.hits()) {
        entries.push_back(
            {source_, hit.seed, search.query().ranking ? qt(shortNumber(hit.value)) : QString()});
    }
    const bool asked = !search.passed().empty() || search.query().ranking;
    gallery_->setEntries(asked
                             ? qt(fmt::format("{} of {} maps match ({})", groupedDigits(search.matched()),
                                              groupedDigits(search.scanned()),
                                              percentText(Share{search.matched(), search.scanned()}.value())))
                             : "Every map, until you add a condition",
                         std::move(entries));
}

} // namespace lw::app
