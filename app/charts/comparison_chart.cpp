#include "app/charts/comparison_chart.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"

namespace lw::app {

ChartSpec comparisonChart(const Comparison& comparison, const Comparison* before) {
    BarChartSpec spec{.heading = {qt(comparison.title), qt(comparison.note)},
                      .orientation = comparison.series.size() == 1 ? Qt::Horizontal : Qt::Vertical,
                      .valueTitle = qt(comparison.unit),
                      .decimals = 0,
                      .referenceName =
                          comparison.mean ? qt("Mean " + shortNumber(*comparison.mean, 1)) : QString()};
    for (const std::string& category : comparison.categories) {
        spec.categories.push_back({qt(category), comparison.mean});
    }
    const bool comparable = before != nullptr && before->categories.size() == comparison.categories.size() &&
                            std::ranges::equal(before->series, comparison.series, {},
                                               &Comparison::Series::name, &Comparison::Series::name);
    for (std::size_t index = 0; index < comparison.series.size(); ++index) {
        const Comparison::Series& series = comparison.series[index];
        BarSeries bars{qt(series.name), qt(series.color), {}};
        for (std::size_t i = 0; i < series.values.size(); ++i) {
            Bar bar{series.values[i], qt(comparison.categories[i] +
                                         (series.name.empty() ? "" : ", " + lowerAscii(series.name)) + ": " +
                                         shortNumber(series.values[i]) +
                                         (series.details.empty() ? "" : " (" + series.details[i] + ')'))};
            if (comparable && before->series[index].values[i] != series.values[i]) {
                bar.before = before->series[index].values[i];
                bar.tip += qt("; before, " + shortNumber(*bar.before));
            }
            bars.bars.push_back(std::move(bar));
        }
        spec.series.push_back(std::move(bars));
    }
    return spec;
}

} // namespace lw::app
