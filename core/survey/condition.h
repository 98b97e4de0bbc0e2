#pragma once

#include "core/expression/expression.h"
#include "core/map/map_kind.h"

namespace lw {

/// The position of a metric, or an error that names the nearest one.
Result<MetricIndex> findMetric(const std::vector<MetricInfo>& metrics, std::string_view id);

/// A statement about a map's metrics. The default has no terms, and so holds for every map.
struct Condition {
    /// The only metrics that need measuring; the terms read rows of these.
    std::vector<MetricIndex> metrics;
    /// The top-level `and` terms.
    std::vector<Formula> terms;

    static Result<Condition> parse(std::string_view text, const MapKind& kind);

    /// The metric's position in a row, which is made if there is none yet.
    std::size_t slotFor(MetricIndex metric);
    bool holds(std::span<const double> row) const;
};

} // namespace lw
