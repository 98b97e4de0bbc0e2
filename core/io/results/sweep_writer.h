#pragma once

#include "core/balance/sweep.h"
#include "core/table/table.h"

// `metrics` are those of the sweep, in its order.
namespace lw::io {

/// One metric's statistics, with a row for each setting.
Table sweepTable(const Sweep& sweep, std::size_t metric);

/// {"path", "count", "points": [{"value", "metrics"}]}.
Json sweepJson(const Sweep& sweep, const std::vector<MetricInfo>& metrics);

/// A heading, and a line for each setting and metric.
std::string sweepLines(const Sweep& sweep, const std::vector<MetricInfo>& metrics, char separator);

} // namespace lw::io
