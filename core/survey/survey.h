#pragma once

#include "core/survey/distribution.h"
#include "core/survey/scan.h"

namespace lw {

/// What the maps of some seeds were like. Surveying further seeds adds to it.
struct Survey {
    explicit Survey(std::vector<MetricIndex> asked = {})
        : metrics(std::move(asked)), distributions(metrics.size()) {}

    std::vector<MetricIndex> metrics;
    /// One for each of `metrics`.
    std::vector<Distribution> distributions;
    std::uint64_t count = 0;

    /// `progress` is called after each batch, on one thread at a time.
    void add(const Generator& generator, const SeedRange& seeds, const ScanOptions& options,
             const std::function<void()>& progress = {});

    bool operator==(const Survey&) const = default;
};

/// How often each tile had each terrain.
struct TileFrequencies {
    GridSize size;
    GridShape shape = GridShape::Square;
    std::vector<TileClass> classes;
    std::vector<Zone> zones;
    std::uint64_t maps = 0;
    /// Tile by tile in row order, with one count for each class.
    std::vector<std::uint64_t> counts;

    void add(const Map& map);
    /// Counts on several threads. If it is stopped it adds nothing, and gives false.
    bool add(const Generator& generator, const SeedRange& seeds, const ScanOptions& options);
    void add(const TileFrequencies& other);

    double share(std::size_t terrain, Tile tile) const {
        return static_cast<double>(counts[size.indexOf(tile) * classes.size() + terrain]) /
               static_cast<double>(maps);
    }
    double largestShare(std::size_t terrain) const;
};

/// The first line of a table of metrics by seed.
std::string metricsHeading(const MapKind& kind, std::span<const MetricIndex> metrics, char separator);
/// A line for each seed, each starting with `leading`. A metric with no value leaves its field empty.
void appendMetricLines(std::string& out, const ScanBatch& batch, char separator,
                       std::string_view leading = {});

} // namespace lw
