#include "app/charts/appearance_chart.h"

#include "app/paint/qt_values.h"
#include "core/survey/share.h"

#include <fmt/format.h>

namespace lw::app {

ChartSpec appearanceChart(const std::vector<Placeable>& wonders, const std::vector<SurveyedVariant>& surveyed,
                          const SeedRange& seeds) {
    BarChartSpec spec{
        .heading = {"How often each wonder appears",
                    qt(fmt::format("{} maps, seeds {}", groupedDigits(seeds.count()), seeds.text()))},
        .valueTitle = "% of maps",
        .series = {{{}, QColor(0xD9A521U), {}}}};
    for (std::size_t index = 0; index < surveyed.size(); ++index) {
        const double share = surveyed[index].now->count() > 0 ? surveyed[index].now->mean() : 0;
        Bar bar{100 * share, qt(fmt::format("{}: on {} of maps", wonders[index].name, percentText(share)))};
        if (const Distribution* saved = surveyed[index].saved) {
            bar.before = 100 * saved->mean();
            bar.tip += qt("; as saved, " + percentText(saved->mean()));
        }
        spec.categories.push_back({qt(wonders[index].name)});
        spec.series.front().bars.push_back(std::move(bar));
    }
    return spec;
}

} // namespace lw::app
