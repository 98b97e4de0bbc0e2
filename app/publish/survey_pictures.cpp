#include "app/publish/survey_pictures.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"

namespace lw::app {

io::Recipe surveyRecipe(const Project& project, const MapKind& kind, std::optional<std::size_t> variant,
                        SeedRange seeds) {
    io::Recipe recipe{.figure = "survey",
                      .kind = kind.id(),
                      .biome = variant ? kind.variants()[*variant].id : "",
                      .generator = kind.generator(0)->generate(seeds.first, StageIndex{0}).generatorVersion};
    recipe.addFlag("--all-biomes", !variant);
    recipe.addOption("--seeds", seeds.text());
    for (std::size_t each = 0; each < kind.variants().size(); ++each) {
        if (variant.value_or(each) == each) {
            addGeneratorValues(recipe, project, kind, each);
        }
    }
    return recipe;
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
