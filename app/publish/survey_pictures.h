#pragma once

#include "app/map_art/heat_map.h"
#include "core/balance/sweep.h"
#include "core/io/pages/recipe.h"

namespace lw::app {

/// For a survey of one variant or, with nothing, of all. The caller adds `--metrics` or `--heat`.
io::Recipe surveyRecipe(const Project& project, const MapKind& kind, std::optional<std::size_t> variant,
                        const SeedRange& seeds);

io::Recipe sweepRecipe(const Project& project, const MapKind& kind, std::size_t variant, const Sweep& sweep,
                       const MetricInfo& metric);
io::Recipe scatterRecipe(const Project& project, const MapKind& kind, std::size_t variant,
                         const SeedRange& seeds, const MetricInfo& x, const MetricInfo& y);

/// Whether it is one of the three above.
bool isSurveyRecipe(const io::Recipe& recipe);

Figure heatPicture(HeatMap heat, io::Recipe recipe, const FigureStyle& style);

} // namespace lw::app
