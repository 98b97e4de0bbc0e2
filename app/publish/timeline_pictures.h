#pragma once

#include "app/paint/figure.h"
#include "core/balance/timeline/timeline.h"

// A village's timeline as figures with their recipes.
namespace lw::app {

Figure stocksPicture(const Project& project, const timeline::Question& question,
                     const timeline::Answer& answer, const FigureStyle& style);

Figure timesPicture(const Project& project, const timeline::Question& question, const SeedRange& seeds,
                    const std::vector<timeline::BiomeTimes>& times, const FigureStyle& style);

} // namespace lw::app
