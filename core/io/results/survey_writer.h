#pragma once

#include "core/io/files/streamed_file.h"
#include "core/survey/survey.h"
#include "core/table/table.h"

namespace lw::io {

/// The statistics of a distribution and its maps with no value: as columns, as a row's cells, and as JSON.
std::vector<TableHeading> statisticsColumns();
void addStatisticsCells(Table& table, const Distribution& values);
Json statisticsJson(const Distribution& values);

/// One row a metric, with the statistics and the number of maps that had no value.
Table surveyTable(const MapKind& kind, const Survey& survey);

/// The game's survey table, with the model's row for the same metric under each of its own.
Table besideModel(const Table& game, const Table& model);

/// {"count", "metrics"}.
Json surveyJson(const MapKind& kind, const Survey& survey);

/// The share of maps with a terrain on each tile: a line for each row of the map, north first.
std::string frequencyLines(const TileFrequencies& frequencies, std::size_t terrain, char separator);

/// A table of metrics with a line for each seed of each variant.
struct MetricsExport {
    std::shared_ptr<const MapKind> kind;
    std::vector<std::size_t> variants;
    std::vector<MetricIndex> metrics;
    SeedRange seeds;
    char separator = ',';

    /// Writes lines as they are measured. Several variants get a first column, "biome". `progress` gets
    /// the number of lines written.
    void write(StreamedFile& out, const ScanOptions& options,
               const std::function<void(std::uint64_t)>& progress) const;
};

} // namespace lw::io
