#pragma once

#include "core/map/map_kind.h"
#include "core/survey/seed_range.h"

#include <functional>
#include <stop_token>

namespace lw {

constexpr int maxThreads = 256;

/// The cores that this process may use.
int availableThreads();

struct ScanOptions {
    int threads = availableThreads();
    /// A request ends the scan within the time of one map.
    std::stop_token stop;
};

/// The metrics of consecutive seeds.
struct ScanBatch {
    Seed first = 0;
    std::size_t count = 0;
    std::size_t metricCount = 0;
    const double* values = nullptr;

    /// The values of seed `first + index`, in the order in which the metrics were asked for.
    std::span<const double> row(std::size_t index) const {
        return {values + index * metricCount, metricCount};
    }
};

enum class ScanFlow { Continue, Stop };

/// Measures the seeds on several threads, the caller's among them. `consume` gets the batches in seed order
/// with no gaps, one at a time but on any of the threads, so the thread count can't change a result.
void scanSeeds(const Generator& generator, std::span<const MetricIndex> metrics, const SeedRange& seeds,
               const ScanOptions& options, const std::function<ScanFlow(const ScanBatch&)>& consume);

std::vector<MetricIndex> allMetrics(const MapKind& kind);

} // namespace lw
