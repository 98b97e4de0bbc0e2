#include "app/publish/tornado_picture.h"

#include "app/charts/worth_charts.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/figure_recipe.h"
#include "core/base/text.h"

namespace lw::app {

Figure tornadoPicture(const Project& project, const planner::Sensitivity& sensitivity,
                      const FigureStyle& style) {
    const planner::SensitivityRequest& request = sensitivity.request;
    io::Recipe recipe{.figure = sensitivityFigure, .kind = request.expression};
    if (request.top != planner::SensitivityRequest().top) {
        recipe.addOption("--top", std::to_string(request.top));
    }
    recipe.addFlag("--assumed", request.onlyAssumed);
    recipe.addFlag("--thorough", request.thorough);
    addPlannedValues(recipe, project);
    return chartPicture(tornadoChart(sensitivity), std::move(recipe), style);
}

planner::SensitivityRequest sensitivityIn(const io::Recipe& recipe) {
    planner::SensitivityRequest request{.expression = recipe.kind,
                                        .onlyAssumed = !recipe.given("--assumed").empty(),
                                        .thorough = !recipe.given("--thorough").empty()};
    if (const auto top = parseNumber(join(recipe.given("--top"), " "));
        top && planner::listedEffectsRange.contains(*top)) {
        request.top = static_cast<int>(*top);
    }
    return request;
}

} // namespace lw::app
