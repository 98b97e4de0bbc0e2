#include "core/survey/scatter.h"

#include <algorithm>

namespace lw {
namespace {

constexpr int mostScatterColumns = 80;
constexpr int mostScatterRows = 50;

int binOrLast(const Bins& bins, double value) {
    return std::isnan(value) || bins.count == 0 ? bins.count
                                                : std::clamp(bins.binOf(value), 0, bins.count - 1);
}

} // namespace

int ScatterGrid::cellOf(const ScatterPoint& point) const {
    return binOrLast(y, point.y) * columns() + binOrLast(x, point.x);
}

void Scatter::add(const Generator& generator, const SeedRange& seeds, const ScanOptions& options,
                  const std::function<void()>& progress) {
    scanSeeds(generator, metrics_, seeds, options, [&](const ScanBatch& batch) {
        for (std::size_t i = 0; i < batch.count; ++i) {
            const std::span row = batch.row(i);
            points_.push_back({batch.first + i, row[0], row[1]});
            distributions_[0].add(row[0]);
            distributions_[1].add(row[1]);
        }
        if (progress) {
            progress();
        }
        return ScanFlow::Continue;
    });
}

ScatterGrid Scatter::grid() const {
    ScatterGrid grid{Bins::covering(std::array{&distributions_.front()}, mostScatterColumns),
                     Bins::covering(std::array{&distributions_.back()}, mostScatterRows)};
    grid.counts.resize(grid.columns() * grid.rows());
    for (const ScatterPoint& point : points_) {
        ++grid.counts[grid.cellOf(point)];
    }
    return grid;
}

double Scatter::correlation() const {
    // Welford's running sums, which stay exactly zero for a metric that never varies.
    double count = 0;
    double meanX = 0;
    double meanY = 0;
    double sumXX = 0;
    double sumYY = 0;
    double sumXY = 0;
    for (const ScatterPoint& point : points_) {
        if (std::isnan(point.x) || std::isnan(point.y)) {
            continue;
        }
        const double dx = point.x - meanX;
        const double dy = point.y - meanY;
        ++count;
        meanX += dx / count;
        meanY += dy / count;
        sumXX += dx * (point.x - meanX);
        sumYY += dy * (point.y - meanY);
        sumXY += dx * (point.y - meanY);
    }
    return sumXX > 0 && sumYY > 0 ? sumXY / std::sqrt(sumXX * sumYY) : noValue;
}

} // namespace lw
