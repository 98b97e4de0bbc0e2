#include "app/views/survey/heat_page.h"

#include "app/paint/qt_values.h"
#include "app/publish/survey_pictures.h"
#include "core/base/ids.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <fmt/format.h>

namespace lw::app {

namespace {

bool sameShares(const TileFrequencies& a, std::size_t inA, const TileFrequencies& b, std::size_t inB) {
    bool same = a.size == b.size;
    forEachTile(a.size, [&](Tile tile) { same = same && a.share(inA, tile) == b.share(inB, tile); });
    return same;
}

} // namespace

class HeatCanvas final : public QWidget {
public:
    explicit HeatCanvas(const QString& accessibleName) {
        setAccessibleName(accessibleName);
        setMouseTracking(true);
        setMinimumSize(260, 240);
    }

    void setHeat(HeatMap heat) {
        heat_ = std::move(heat);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (heat_) {
            heat_->paint(painter, size(), Theme::current());
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        QString tip;
        if (const auto tile = heat_ ? heat_->tileAt(event->pos(), size()) : std::nullopt) {
            tip = qt(fmt::format("Tile {}, {}: {} of maps", tile->x, tile->y,
                                 percentText(heat_->frequencies.share(heat_->terrain, *tile))));
        }
        QToolTip::showText(event->globalPosition().toPoint(), tip, this);
    }

private:
    std::optional<HeatMap> heat_;
};

HeatPage::HeatPage(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), terrain_(makeComboBox("Terrain")),
      status_(new JobStatus("heat map")), saved_(new HeatCanvas("Heat map of the saved project")),
      now_(new HeatCanvas("Heat map")) {
    terrain_->setMinimumContentsLength(14);
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(terrain_);
    bar->addWidget(status_, 1);
    QHBoxLayout* maps = makeRow(nullptr, 0);
    maps->addWidget(saved_);
    maps->addWidget(now_);
    column->addLayout(maps, 1);
    saved_->hide();

    connect(terrain_, &QComboBox::currentIndexChanged, this, &HeatPage::showCounts);
    connect(&background_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &background_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, [this] { run(running_ ? Counts() : counts_); });
    connect(&seeds_, &SeedRangeField::rangeChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::inputsChanged, this, &LivePanel::invalidate);
    connect(&workspace_.document(), &Document::fileStateChanged, this, &LivePanel::invalidate);
}

std::vector<ShownFigure> HeatPage::shownFigures() const {
    if (counts_.now.maps == 0) {
        return {};
    }
    const HeatMap heat{counts_.now, static_cast<std::size_t>(terrain_->currentIndex()),
                       qt(workspace_.kind().variants()[workspace_.variant()].name)};
    const io::Recipe recipe = surveyRecipe(workspace_.project(), workspace_.kind(), workspace_.variant(),
                                           seeds_.range().head(counts_.now.maps));
    return {{ExportSubject::Chart, heat.shownTitle(), std::bind_front(heatPicture, heat, recipe)}};
}

bool HeatPage::showFigure(const FigureRequest& request) {
    const auto* heat = request.surveyed<SurveyChoice::Heat>();
    if (heat != nullptr) {
        wantedTerrain_ = heat->terrain;
        invalidate();
    }
    return heat != nullptr;
}

void HeatPage::refresh() {
    run({});
}

void HeatPage::hideEvent(QHideEvent* event) {
    if (running_ && !event->spontaneous()) {
        background_.abandon();
        invalidate();
    }
}

void HeatPage::run(const Counts& counted) {
    const Project& saved = workspace_.document().savedProject();
    const MapSource source = currentSource(workspace_);
    const auto before =
        saved != workspace_.project() && variantOf(saved, source) ? generatorOf(saved, source) : nullptr;
    running_ = true;
    const SeedRange seeds = seeds_.range();
    background_.start([=, this, now = workspace_.generator()](const auto& stop, const auto& post) {
        Counts counts = counted;
        const Pace overall(Background::reportInterval);
        std::uint64_t round = 8;
        for (int number = 0; const auto rest = seeds.after(counts.now.maps); ++number) {
            const Pace pace(number == 0 ? Background::firstReport : Background::reportInterval);
            const SeedRange batch = rest->head(round);
            // Both sides must cover the same seeds, so a round that is stopped is thrown away.
            const ScanOptions options{number < 2 ? 1 : availableThreads(),
                                      number == 0 ? std::stop_token() : stop};
            Counts more = counts;
            const bool whole =
                more.now.add(*now, batch, options) && (!before || more.saved.add(*before, batch, options));
            if (whole) {
                counts = std::move(more);
            }
            round = pace.nextRound(batch.count());
            using enum JobStatus::State;
            const JobStatus::State state = counts.now.maps == seeds.count() ? Done : whole ? Running : Paused;
            const double rate = static_cast<double>(counts.now.maps - counted.now.maps) / overall.seconds();
            if (number > 0 || state == Done) {
                post([=, this] {
                    counts_ = counts;
                    running_ = state == Running;
                    status_->showProgress(state, counts.now.maps, seeds.count(), rate);
                    showCounts();
                });
            }
            if (!whole) {
                return;
            }
        }
    });
}

void HeatPage::showCounts() {
    std::vector<ComboItem> items;
    items.reserve(counts_.now.classes.size());
    for (const TileClass& terrain : counts_.now.classes) {
        items.push_back({qt(terrain.name), qt(terrain.color)});
    }
    const std::size_t terrain =
        indexOfId(counts_.now.classes, std::exchange(wantedTerrain_, {}), "terrain")
            .value_or(std::min<std::size_t>(terrain_->count() > 0 ? terrain_->currentIndex() : 2,
                                            items.size() - 1));
    fillComboBox(*terrain_, items, terrain);
    const QString name = qt(workspace_.kind().variants()[workspace_.variant()].name);
    const auto saved = indexOfId(counts_.saved.classes, counts_.now.classes[terrain].id, "terrain");
    const bool differs = saved && !sameShares(counts_.saved, *saved, counts_.now, terrain);
    // One scale for both, so that a colour means the same on each side.
    const double top =
        differs ? std::max(counts_.saved.largestShare(*saved), counts_.now.largestShare(terrain)) : 0;
    now_->setHeat({counts_.now, terrain, name, top});
    if (differs) {
        saved_->setHeat({counts_.saved, *saved, name + " as saved", top});
    }
    saved_->setVisible(differs);
}

} // namespace lw::app
