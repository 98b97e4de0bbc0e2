#include "app/charts/chart_forms.h"

#include "app/charts/series_words.h"

#include <functional>

namespace lw::app {
namespace {

/// The most wanted first. The last is taken whether or not it reads.
using ChartForms = std::vector<std::function<ChartPointer()>>;

/// More colours than this can't be matched with a key.
constexpr std::size_t mostBarsInGroup = 8;

template <class Spec>
ChartForms formsOf(const Spec& spec, const Theme& theme) {
    return {[&] { return buildChart(spec, theme); }};
}

ChartForms formsOf(const BarChartSpec& spec, const Theme& theme) {
    ChartForms forms;
    if ((spec.orientation == Qt::Vertical || spec.series.size() > 1) &&
        spec.series.size() <= mostBarsInGroup) {
        forms.emplace_back([&] { return barColumnsChart(spec, theme); });
    }
    if (spec.series.size() != 1) {
        forms.emplace_back([&] { return numberGridChart(spec, theme); });
    } else {
        forms.emplace_back([&] { return barRowsChart(spec, theme); });
    }
    return forms;
}

ChartForms formsOf(const SeriesChartSpec& spec, const Theme& theme) {
    if (spec.shape == SeriesChartSpec::Shape::Radar) {
        return {[&] { return radarsChart(spec, theme); },
                [&] { return numberGridChart(asBars(spec), theme); }};
    }
    return {[&] {
        return spec.shape == SeriesChartSpec::Shape::Dots ? dotRowsChart(spec, theme)
                                                          : linesChart(spec, theme);
    }};
}

ChartPointer firstThatReads(const ChartSpec& spec, const Theme& theme,
                            const std::function<QSizeF(const ThemedChart&)>& roomOf) {
    ChartPointer chart;
    for (const auto& build : std::visit([&](const auto& typed) { return formsOf(typed, theme); }, spec)) {
        chart = build();
        chart->fitTo(roomOf(*chart));
        if (chart->reads()) {
            break;
        }
    }
    return chart;
}

} // namespace

ChartPointer chartIn(QSizeF room, const ChartSpec& spec, const Theme& theme) {
    return firstThatReads(spec, theme, [room](const ThemedChart& /*chart*/) { return room; });
}

ChartPointer chartAtBest(const ChartSpec& spec, const Theme& theme, std::optional<double> width) {
    return firstThatReads(spec, theme, [width](const ThemedChart& chart) {
        const double across = width ? *width : chart.bestWidth();
        return QSizeF(across, chart.bestHeight(across));
    });
}

} // namespace lw::app
