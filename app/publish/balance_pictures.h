#pragma once

#include "app/charts/production_charts.h"
#include "app/paint/figure.h"
#include "core/io/pages/recipe.h"
#include "core/io/sheets/table_shape.h"

// Charts and tables as figures with their recipes.
namespace lw::app {

/// `baselineName` is what `--baseline` would call the subject's baseline, if it has one.
io::Recipe chartRecipe(const Project& project, const ChartInfo& chart, const ChartSubject& subject,
                       const std::string& baselineName = {});

Figure chartPicture(ChartSpec spec, io::Recipe recipe, const FigureStyle& style);

Result<Figure> tablePicture(const Project& project, std::string_view id,
                            const economy::Conditions& conditions, const FigureStyle& style);

/// For a table that has been given that shape.
Figure shapedTablePicture(const Project& project, std::string_view id, const Table& table,
                          const io::TableShape& shape, const economy::Conditions& conditions,
                          const FigureStyle& style);

} // namespace lw::app
