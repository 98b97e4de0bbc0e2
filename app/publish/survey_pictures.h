#pragma once

#include "app/map_art/heat_map.h"
#include "core/io/pages/recipe.h"

namespace lw::app {

/// For a survey of one variant or, with nothing, of all. The caller adds `--metrics` or `--heat`.
io::Recipe surveyRecipe(const Project& project, const MapKind& kind, std::optional<std::size_t> variant,
                        SeedRange seeds);

Figure heatPicture(HeatMap heat, io::Recipe recipe, const FigureStyle& style);

} // namespace lw::app
