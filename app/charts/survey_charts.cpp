#include "app/charts/survey_charts.h"

#include "app/paint/qt_values.h"
#include "core/balance/sweep.h"
#include "core/base/text.h"
#include "core/survey/share.h"

namespace lw::app {
namespace {

QString metricTitle(const MetricInfo& metric) {
    return qt(metric.unit.empty() || metric.unit == lowerAscii(metric.name)
                  ? metric.name
                  : metric.name + " (" + metric.unit + ")");
}

/// Follows a number of maps.
std::string whichSeeds(const SeedRange& seeds) {
    return seeds.hasGaps() ? " of chosen seeds." : " from seed " + std::to_string(seeds.first()) + '.';
}

} // namespace

HistogramSpec surveyHistogram(const MetricInfo& metric, const std::vector<SurveyedVariant>& variants,
                              const SeedRange& seeds) {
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
                       whichSeeds(seeds))},
        .valueTitle = metricTitle(metric),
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

SweepSpec sweepChart(const Sweep& sweep, const MetricInfo& metric, const Variant& variant, double present) {
    const Parameter& parameter = sweep.variation().parameter;
    const bool flat = sweep.points().size() > 1 && !sweep.showsEffect();
    SweepSpec spec{
        .heading = {qt(metric.name + " against the setting “" + fullNameOf(parameter) + "”, " + variant.name),
                    qt(metric.description + ' ' + groupedDigits(sweep.seedsDone()) + " maps a setting," +
                       whichSeeds(sweep.seeds()) +
                       (flat ? " The setting makes no difference to them." : ""))},
        .settingTitle = qt(fullNameOf(parameter)),
        .valueTitle = metricTitle(metric),
        .color = qt(variant.color),
        .named = hasNamedSettings(parameter),
        .present = present};
    for (const SweepPoint& point : sweep.points()) {
        const Distribution& values = point.survey.distributions.front();
        SweepColumn column{.setting = point.setting,
                           .label = qt(settingName(parameter, point.setting)),
                           .missing = Share{values.missing(), point.survey.count}.value(),
                           .refusal = point.refusal.empty() ? "" : qt(Diagnostics{point.refusal.front()})};
        if (values.count() > 0) {
            const auto middle = [&values](int percent) {
                return NumberRange{values.percentile(50 - percent / 2), values.percentile(50 + percent / 2)};
            };
            column.spread = SweepSpread{values.percentile(50), {middle(50), middle(90), middle(100)}};
        }
        spec.columns.push_back(column);
    }
    return spec;
}

ScatterSpec scatterChart(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y,
                         const Variant& variant, const SeedRange& seeds) {
    const double correlation = scatter.correlation();
    return {
        .heading = {qt(y.name + " against " + x.name + ", " + variant.name),
                    qt(groupedDigits(scatter.points().size()) + " maps" + whichSeeds(seeds) +
                       (std::isnan(correlation) ? "" : " Correlation " + fixedNumber(correlation, 2) + '.'))},
        .xTitle = metricTitle(x),
        .yTitle = metricTitle(y),
        .color = qt(variant.color),
        .grid = scatter.grid()};
}

} // namespace lw::app
