#include "app/publish/timeline_pictures.h"

#include "app/charts/timeline_charts.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/figure_recipe.h"
#include "core/base/text.h"
#include "core/project/founding.h"

namespace lw::app {
namespace {

io::Recipe timelineRecipe(const Project& project, const timeline::Question& question) {
    const village::Rules& rules = project.village();
    const Founding founding = foundingOf(project);
    io::Recipe recipe{.figure = "simulate"};
    recipe.addOption("--until", question.target.text());
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        if (question.stock[good] != founding.stock[good]) {
            recipe.addOption("--stock", rules.goods[good].id + '=' + exactNumber(question.stock[good]));
        }
    }
    recipe.addFlag("--find-order", founding.order && !question.order);
    if (question.order && question.order != founding.order) {
        std::vector<std::string> ids;
        std::ranges::transform(*question.order, std::back_inserter(ids),
                               [&](std::size_t building) { return rules.buildings[building].id; });
        recipe.addOption("--order", join(ids, ","));
    }
    addConditions(recipe, {.modifiers = question.modifiers});
    addProductionValues(recipe, project);
    recipe.addValues(project, village::rulesPath() / "buildings");
    return recipe;
}

} // namespace

Figure stocksPicture(const Project& project, const timeline::Question& question,
                     const timeline::Answer& answer, const FigureStyle& style) {
    io::Recipe recipe = timelineRecipe(project, question);
    recipe.biome = project.village().biomes[answer.biome].id;
    recipe.seed = answer.seed;
    return chartPicture(stocksChart(project, question, answer), std::move(recipe), style);
}

Figure timesPicture(const Project& project, const timeline::Question& question, const SeedRange& seeds,
                    const std::vector<timeline::BiomeTimes>& times, const FigureStyle& style) {
    io::Recipe recipe = timelineRecipe(project, question);
    recipe.biome = times.size() == 1 ? project.village().biomes[times.front().biome].id : "";
    recipe.addOption("--seeds", seeds.text());
    return chartPicture(timesChart(project, question, times), std::move(recipe), style);
}

} // namespace lw::app
