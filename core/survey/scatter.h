#pragma once

#include "core/survey/bins.h"
#include "core/survey/scan.h"

namespace lw {

struct ScatterPoint {
    Seed seed = 0;
    /// noValue where the metric has none.
    double x = 0;
    double y = 0;
};

/// How many maps fall in each cell of a grid. A last column and a last row hold those with no value.
struct ScatterGrid {
    Bins x;
    Bins y;
    /// Row by row, lowest first.
    std::vector<std::uint64_t> counts;

    int columns() const { return x.count + 1; }
    int rows() const { return y.count + 1; }
    int cellOf(const ScatterPoint& point) const;

    bool operator==(const ScatterGrid&) const = default;
};

/// Two metrics of each of some seeds. Scanning further seeds adds to it.
class Scatter {
public:
    /// Every map is kept, so that the maps of any cell can be named at once.
    static constexpr std::uint64_t maxMaps = 1'000'000;

    Scatter(MetricIndex x, MetricIndex y) : metrics_{x, y} {}

    /// `progress` is called after each batch, on one thread at a time.
    void add(const Generator& generator, const SeedRange& seeds, const ScanOptions& options,
             const std::function<void()>& progress = {});

    /// In seed order.
    const std::vector<ScatterPoint>& points() const { return points_; }
    ScatterGrid grid() const;
    /// Pearson's, of the maps that have both values; noValue if either metric never varies among them.
    double correlation() const;

private:
    std::array<MetricIndex, 2> metrics_;
    std::array<Distribution, 2> distributions_;
    std::vector<ScatterPoint> points_;
};

} // namespace lw
