#include "app/publish/survey_pictures.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "core/kinds/village/village_kind.h"
#include "core/map/game_maps.h"

namespace lw::app {

io::Recipe surveyRecipe(const Project& project, const MapKind& kind, std::optional<std::size_t> variant,
                        const SeedRange& seeds) {
    io::Recipe recipe{.figure = "survey",
                      .kind = kind.id(),
                      .biome = variant ? kind.variants()[*variant].id : "",
                      .generator =
                          project.game() && kind.id() == village::kindId
                              ? gameGeneratorVersion
                              : kind.generator(0)->generate(seeds.first(), StageIndex{0}).generatorVersion};
    recipe.addFlag("--all-biomes", !variant);
    recipe.addOption("--seeds", seeds.text());
    for (std::size_t each = 0; each < kind.variants().size(); ++each) {
        if (variant.value_or(each) == each) {
            addGeneratorValues(recipe, project, kind, each);
        }
    }
    return recipe;
}

io::Recipe sweepRecipe(const Project& project, const MapKind& kind, std::size_t variant, const Sweep& sweep,
                       const MetricInfo& metric) {
    io::Recipe recipe = surveyRecipe(project, kind, variant, sweep.seeds().head(sweep.seedsDone()));
    recipe.figure = "sweep";
    recipe.addOption("--vary", sweep.variation().text());
    recipe.addOption("--metrics", metric.id);
    return recipe;
}

io::Recipe scatterRecipe(const Project& project, const MapKind& kind, std::size_t variant,
                         const SeedRange& seeds, const MetricInfo& x, const MetricInfo& y) {
    io::Recipe recipe = surveyRecipe(project, kind, variant, seeds);
    recipe.figure = "scatter";
    recipe.addOption("--metrics", x.id + ',' + y.id);
    return recipe;
}

bool isSurveyRecipe(const io::Recipe& recipe) {
    return recipe.figure == "survey" || recipe.figure == "sweep" || recipe.figure == "scatter";
}

Figure heatPicture(HeatMap heat, io::Recipe recipe, const FigureStyle& style) {
    const QString ownTitle = heat.shownTitle();
    if (style.title) {
        heat.title = qt(*style.title);
    }
    Figure figure = heatFigure(heat, style.theme());
    figure.description = (heat.shownTitle().isEmpty() ? ownTitle : heat.shownTitle()).toStdString();
    recipe.addOption("--heat", heat.frequencies.classes[heat.terrain].id);
    recipe.addContent(figure.description + recipe.text());
    const QSize size = style.size.value_or(figure.size);
    return withRecipe(centredOn(figure, size, style.theme().surface, scaleToFit(figure.size, size)),
                      std::move(recipe), style);
}

} // namespace lw::app
