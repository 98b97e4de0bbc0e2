#include "app/views/survey/bar_gallery.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/survey/condition.h"
#include "core/survey/share.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace lw::app {
namespace {

constexpr std::uint64_t mapsPerBar = 200;

std::string barCondition(const Bins& bins, int bin, const std::string& metricId) {
    // Only a metric with no value isn't equal to itself.
    return bin < bins.count ? bins.condition(bin, metricId) : fmt::format("not {0} == {0}", metricId);
}

} // namespace

BarGallery::BarGallery(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), gallery_(new SeedGallery(workspace, "Maps of the chosen bar")) {
    makeColumn(this)->addWidget(gallery_);
}

void BarGallery::pick(const HistogramSpec& spec, int index, const std::vector<MapSource>& sources,
                      const MetricInfo& metric) {
    const int row = index / (spec.bins.count + 1);
    const int bin = index % (spec.bins.count + 1);
    pick_ = {sources[row], barCondition(spec.bins, bin, metric.id),
             spec.rows[row].name + qt(", " + metric.name + ": " + spec.bins.label(bin))};
    gallery_->turnToFirstPage();
}

void BarGallery::dropPick() {
    pick_.reset();
    gallery_->turnToFirstPage();
}

void BarGallery::dropPickOutside(const std::vector<MapSource>& sources) {
    if (pick_ && std::ranges::find(sources, pick_->source) == sources.end()) {
        dropPick();
    }
}

void BarGallery::markPick(HistogramSpec& spec, const std::vector<MapSource>& sources,
                          const std::string& metricId) {
    QString remark;
    if (pick_ && sources.size() == spec.rows.size()) {
        const auto row = static_cast<int>(std::ranges::find(sources, pick_->source) - sources.begin());
        for (int bin = 0; bin <= spec.bins.count; ++bin) {
            if (barCondition(spec.bins, bin, metricId) == pick_->condition) {
                spec.picked = row * (spec.bins.count + 1) + bin;
                const std::vector<std::uint64_t>& counts = spec.rows[row].counts;
                const Share share{counts[bin], std::reduce(counts.begin(), counts.end())};
                remark = qt(fmt::format(" · {} of {} maps, {}", groupedDigits(share.part),
                                        groupedDigits(share.whole), percentText(share.value())));
            }
        }
    }
    gallery_->setRemark(remark);
}

void BarGallery::findMaps(const std::string& metricId) {
    const MapSource source = pick_ ? pick_->source : currentSource(workspace_);
    Condition condition = pick_ ? Condition::parse(pick_->condition, workspace_.kind()).value() : Condition();
    const std::size_t slot = condition.slotFor(findMetric(workspace_.kind().metrics(), metricId).value());
    const QString title = pick_ ? pick_->label : "The first maps. Click a bar to see the maps in it.";
    finding_.start([=, this, project = workspace_.project(), seeds = seeds_.range()](const auto& stop,
                                                                                     const auto& post) {
        std::vector<SeedEntry> entries;
        Pace pace(Background::reportInterval);
        const auto report = [&](const QString& state) {
            post([=, this] { gallery_->setEntries(title + state, entries); });
        };
        scanSeeds(*generatorOf(project, source), condition.metrics, seeds, {1, stop},
                  [&](const ScanBatch& batch) {
                      for (std::size_t i = 0; i < batch.count && entries.size() < mapsPerBar; ++i) {
                          if (const double value = batch.row(i)[slot]; condition.holds(batch.row(i))) {
                              entries.push_back({source, batch.first + i,
                                                 std::isnan(value) ? "none" : qt(shortNumber(value))});
                          }
                      }
                      if (pace.due()) {
                          report(" (looking…)");
                      }
                      return entries.size() < mapsPerBar ? ScanFlow::Continue : ScanFlow::Stop;
                  });
        report(entries.empty() ? " (no maps)" : "");
    });
}

} // namespace lw::app
