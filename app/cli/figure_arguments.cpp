#include "app/cli/figure_arguments.h"

#include "app/paint/headless.h"
#include "app/publish/figure_recipe.h"

namespace lw::app {

void FigureArguments::declare(Arguments& arguments, int smallestSide) {
    arguments.size("--size", size_.rwidth(), size_.rheight(), {1.0 * smallestSide, maxFigureSide},
                   "The picture's exact size in pixels");
    arguments.text("--title", style_.title, "The picture's title");
    arguments.flag("--no-title", untitled_, "Leave the title out");
    arguments.choice("--ground", style_.backdrop, backdropIds,
                     "What the picture is drawn on (default: light)");
}

FigureStyle FigureArguments::resolve() const {
    ensureHeadlessApplication();
    return {untitled_ ? "" : style_.title, style_.backdrop,
            size_.isValid() ? std::optional(size_) : std::nullopt};
}

} // namespace lw::app
