#pragma once

#include "app/charts/histogram_spec.h"
#include "core/map/map_kind.h"
#include "core/survey/seed_range.h"

namespace lw::app {

struct SurveyedVariant {
    Variant variant;
    const Distribution* now = nullptr;
    /// Under the saved project, if that differs.
    const Distribution* saved = nullptr;
};

/// One metric's histogram for each variant, on one axis.
HistogramSpec surveyHistogram(const MetricInfo& metric, const std::vector<SurveyedVariant>& variants,
                              SeedRange seeds);

} // namespace lw::app
