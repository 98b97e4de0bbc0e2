#include "app/charts/series_words.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <algorithm>

namespace lw::app {
namespace {

QString seriesValueText(const SeriesChartSpec& spec, std::optional<double> value) {
    return value ? qt(fixedNumber(*value, spec.decimals)) : unbuildableText;
}

QString seriesLine(const SeriesChartSpec& spec, const ValueSeries& series, int position) {
    const bool changed = !series.before.empty() && series.before[position] != series.values[position];
    return series.name + ": " + seriesValueText(spec, series.values[position]) +
           (changed ? " (before: " + seriesValueText(spec, series.before[position]) + ')' : QString());
}

} // namespace

QString seriesTip(const SeriesChartSpec& spec, int position) {
    QString tip = spec.labels[position] + "\nNeutral: " + seriesValueText(spec, spec.neutral[position]);
    for (const ValueSeries& series : spec.series) {
        tip += '\n' + seriesLine(spec, series, position);
    }
    return tip;
}

double highestValue(const SeriesChartSpec& spec) {
    double top = spec.neutral.empty() ? 0 : std::ranges::max(spec.neutral);
    for (const ValueSeries& series : spec.series) {
        for (const auto* values : {&series.values, &series.before}) {
            for (const auto& value : *values) {
                top = std::max(top, value.value_or(0));
            }
        }
    }
    return top > 0 ? top : 1;
}

bool anyBefore(const SeriesChartSpec& spec) {
    return std::ranges::any_of(spec.series, [](const ValueSeries& series) { return !series.before.empty(); });
}

BarChartSpec asBars(const SeriesChartSpec& spec) {
    BarChartSpec bars{.heading = spec.heading,
                      .valueTitle = spec.valueTitle,
                      .decimals = spec.decimals,
                      .referenceName = "Neutral",
                      .missingText = unbuildableText};
    for (const ValueSeries& series : spec.series) {
        bars.series.push_back({series.name, series.color, {}});
    }
    for (int position = 0; position < spec.labels.size(); ++position) {
        bars.categories.push_back({spec.labels[position], spec.neutral[position]});
        for (std::size_t index = 0; index < spec.series.size(); ++index) {
            const ValueSeries& series = spec.series[index];
            Bar bar{series.values[position], seriesLine(spec, series, position)};
            if (!series.before.empty() && series.before[position] != bar.value) {
                bar.before = series.before[position].value_or(0);
            }
            bars.series[index].bars.push_back(std::move(bar));
        }
    }
    return bars;
}

QString barsTip(const BarChartSpec& spec, int category) {
    QStringList tips;
    for (const BarSeries& series : spec.series) {
        tips += series.bars[category].tip;
    }
    return tips.join('\n');
}

double reachOf(const Bar& bar) {
    return std::max({bar.value.value_or(0), bar.before.value_or(0), bar.spread ? bar.spread->max : 0});
}

double highestValue(const BarChartSpec& spec) {
    double top = 0;
    for (std::size_t category = 0; category < spec.categories.size(); ++category) {
        top = std::max(top, spec.categories[category].reference.value_or(0));
        for (const BarSeries& series : spec.series) {
            top = std::max(top, reachOf(series.bars[category]));
        }
    }
    return top > 0 ? top : 1;
}

bool anyBar(const BarChartSpec& spec, bool (*test)(const Bar&)) {
    return std::ranges::any_of(
        spec.series, [test](const BarSeries& series) { return std::ranges::any_of(series.bars, test); });
}

} // namespace lw::app
