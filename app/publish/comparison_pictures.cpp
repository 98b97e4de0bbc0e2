#include "app/publish/comparison_pictures.h"

#include "app/charts/comparison_chart.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/figure_recipe.h"
#include "app/publish/map_subject.h"
#include "core/base/ids.h"

namespace lw::app {
namespace {

Comparison comparisonIn(const Project& project, const ComparisonRequest& request) {
    const auto generator = project.kind(request.chart.kind).value()->generatorFor(request.subject);
    return *findById(generator->comparisons(request.seed, StageIndex::Last), request.chart.id);
}

} // namespace

std::vector<OfferedChart> offeredCharts(const Project& project) {
    std::vector<OfferedChart> charts;
    for (const auto& kind : project.kinds()) {
        for (const Comparison& comparison : kind->generator(0)->comparisons(1, StageIndex{0})) {
            charts.push_back({comparison.id, kind->id()});
        }
    }
    return charts;
}

ChartSpec requestedComparison(const Project& project, const ComparisonRequest& request) {
    const auto before =
        request.baseline ? std::optional(comparisonIn(*request.baseline, request)) : std::nullopt;
    return comparisonChart(comparisonIn(project, request), before ? &*before : nullptr);
}

Figure comparisonPicture(const Project& project, const ComparisonRequest& request, const FigureStyle& style) {
    io::Recipe recipe{.figure = "chart", .kind = request.chart.id, .seed = request.seed};
    const auto generator = project.kind(request.chart.kind).value()->generatorFor(request.subject);
    for (const std::string& word : assumedWords(*generator, request.subject.assumed)) {
        recipe.addOption("--assume", word);
    }
    if (request.subject.file) {
        addSource(recipe, *request.subject.file);
    }
    if (request.baseline) {
        recipe.addOption("--baseline", request.baselineName);
    }
    recipe.addValues(project, JsonPath(request.chart.kind));
    addGeneratorValues(recipe, project, *project.kind(request.chart.kind).value(), request.subject.variant);
    return chartPicture(requestedComparison(project, request), std::move(recipe), style);
}

} // namespace lw::app
