#pragma once

#include "app/charts/histogram_spec.h"
#include "app/charts/scatter_spec.h"
#include "app/charts/sweep_spec.h"
#include "core/map/map_kind.h"
#include "core/survey/seed_range.h"

namespace lw {
class Sweep;
}

namespace lw::app {

/// What charts call the project's own generator beside the game's.
constexpr const char* modelName = "Landwright's model";

struct SurveyedVariant {
    Variant variant;
    const Distribution* now = nullptr;
    /// Under the saved project, if that differs.
    const Distribution* saved = nullptr;
};

/// One metric's histogram for each variant, on one axis.
HistogramSpec surveyHistogram(const MetricInfo& metric, const std::vector<SurveyedVariant>& variants,
                              const SeedRange& seeds);

/// The sweep's first metric. `present` is the project's own setting.
SweepSpec sweepChart(const Sweep& sweep, const MetricInfo& metric, const Variant& variant, double present);

/// `seeds` are those that the scatter was asked for.
ScatterSpec scatterChart(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y,
                         const Variant& variant, const SeedRange& seeds);

} // namespace lw::app
