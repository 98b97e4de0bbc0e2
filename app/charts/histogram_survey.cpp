#include "app/charts/histogram_survey.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/survey/share.h"

namespace lw::app {

HistogramSpec surveyHistogram(const MetricInfo& metric, const std::vector<SurveyedVariant>& variants,
                              SeedRange seeds) {
    std::vector<const Distribution*> all;
    for (const SurveyedVariant& surveyed : variants) {
        all.push_back(surveyed.now);
        all.push_back(surveyed.saved != nullptr ? surveyed.saved : surveyed.now);
    }
    const bool single = variants.size() == 1;
    const std::uint64_t maps = variants.back().now->count() + variants.back().now->missing();
    HistogramSpec spec{
        .heading = {qt(metric.name + (single ? ", " + variants.front().variant.name : " by biome")),
                    qt(metric.description + ' ' + groupedDigits(maps) + (single ? " maps" : " maps each") +
                       " from seed " + std::to_string(seeds.first) + '.')},
        .valueTitle = qt(metric.unit.empty() || metric.unit == lowerAscii(metric.name)
                             ? metric.name
                             : metric.name + " (" + metric.unit + ")"),
        .bins = Bins::covering(all, single ? 60 : 100)};
    const auto countsOf = [&spec](const Distribution* distribution) {
        std::vector<std::uint64_t> counts;
        if (distribution != nullptr) {
            counts = spec.bins.counts(*distribution);
            counts.push_back(distribution->missing());
        }
        return counts;
    };
    for (const auto& [variant, now, saved] : variants) {
        spec.rows.push_back({qt(variant.name), qt(variant.color), countsOf(now), countsOf(saved),
                             now->count() > 0 ? std::optional(now->percentile(50)) : std::nullopt});
    }
    return spec;
}

} // namespace lw::app
