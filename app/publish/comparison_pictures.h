#pragma once

#include "app/charts/chart_spec.h"
#include "app/paint/figure.h"
#include "core/io/pages/recipe.h"

// The charts that map kinds offer, as figures with their recipes.
namespace lw::app {

struct OfferedChart {
    std::string id;
    std::string kind;
};

std::vector<OfferedChart> offeredCharts(const Project& project);

/// One of a kind's charts, for one finished map.
struct ComparisonRequest {
    OfferedChart chart;
    MapSubject subject;
    Seed seed = 1;
    /// To show as before, and what `--baseline` would call it.
    std::optional<Project> baseline;
    std::string baselineName;
};

ChartSpec requestedComparison(const Project& project, const ComparisonRequest& request);

Figure comparisonPicture(const Project& project, const ComparisonRequest& request, const FigureStyle& style);

} // namespace lw::app
