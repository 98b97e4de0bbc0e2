#pragma once

#include "app/charts/production_charts.h"

// Charts for judging the balance. Those about one biome take the first of the subject's.
namespace lw::app {

/// The subject's biomes over the goods that differ between biomes, as multiples of the plain neutral rate.
ChartSpec radarChart(const village::Rules& rules, const ChartSubject& subject);

/// Each good's rate from its worst biome to its best, the widest spread first.
ChartSpec spreadChart(const village::Rules& rules, const ChartSubject& subject);

/// One building's output against the distance to the stockpile.
ChartSpec haulChart(const village::Rules& rules, const ChartSubject& subject);

/// One rate, built up factor by factor.
ChartSpec factorsChart(const village::Rules& rules, const ChartSubject& subject);

/// The buildings that keep one building busy.
ChartSpec chainChart(const village::Rules& rules, const ChartSubject& subject);

ChartSpec scoresChart(const village::Rules& rules, const ChartSubject& subject);

} // namespace lw::app
