#include "core/io/results/survey_writer.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace lw::io {

std::vector<TableHeading> statisticsColumns() {
    std::vector<TableHeading> columns;
    columns.reserve(statistics.size() + 1);
    for (const Statistic& statistic : statistics) {
        columns.push_back({statistic.id, statistic.name});
    }
    columns.push_back({"missing", "No value"});
    return columns;
}

void addStatisticsCells(Table& table, const Distribution& values) {
    for (const Statistic& statistic : statistics) {
        const double value = statistic.of(values);
        TableCell& cell = table.cells.emplace_back();
        if (std::isnan(value)) {
            cell.note = "no map has a value";
        } else {
            cell.value = std::round(value * 100) / 100;
        }
    }
    table.cells.emplace_back().value = static_cast<double>(values.missing());
}

Json statisticsJson(const Distribution& values) {
    Json json;
    for (const Statistic& statistic : statistics) {
        const double value = statistic.of(values);
        json[statistic.id] = std::isnan(value) ? Json() : jsonNumber(value);
    }
    json["missing"] = values.missing();
    if (!values.exact()) {
        json["approximate"] = true;
    }
    return json;
}

Table surveyTable(const MapKind& kind, const Survey& survey) {
    Table table{.corner = "Metric", .columns = statisticsColumns()};
    const std::vector<MetricInfo> infos = kind.metrics();
    for (std::size_t i = 0; i < survey.metrics.size(); ++i) {
        const MetricInfo& info = infos[static_cast<std::size_t>(survey.metrics[i])];
        table.rows.push_back({info.id, info.id, info.name});
        addStatisticsCells(table, survey.distributions[i]);
    }
    return table;
}

Table besideModel(const Table& game, const Table& model) {
    Table both{.corner = game.corner, .columns = game.columns};
    const auto width = std::ssize(game.columns);
    for (std::ptrdiff_t row = 0; row < std::ssize(game.rows); ++row) {
        for (const auto& [table, word] : {std::pair{&game, "game"}, std::pair{&model, "model"}}) {
            const std::string name = table->rows[row].id + ", " + word;
            both.rows.push_back({name, name});
            both.cells.insert(both.cells.end(), table->cells.begin() + row * width,
                              table->cells.begin() + (row + 1) * width);
        }
    }
    return both;
}

Json surveyJson(const MapKind& kind, const Survey& survey) {
    Json json{{"count", survey.count}, {"metrics", Json::object()}};
    const std::vector<MetricInfo> infos = kind.metrics();
    for (std::size_t i = 0; i < survey.metrics.size(); ++i) {
        json["metrics"][infos[static_cast<std::size_t>(survey.metrics[i])].id] =
            statisticsJson(survey.distributions[i]);
    }
    return json;
}

std::string frequencyLines(const TileFrequencies& frequencies, std::size_t terrain, char separator) {
    std::string out;
    forEachTile(frequencies.size, [&](Tile tile) {
        out += exactNumber(frequencies.share(terrain, tile));
        out += tile.x + 1 < frequencies.size.width ? separator : '\n';
    });
    return out;
}

void MetricsExport::write(StreamedFile& out, const ScanOptions& options,
                          const std::function<void(std::uint64_t)>& progress) const {
    const auto firstField = [&](const std::string& text) {
        return variants.size() > 1 ? text + separator : "";
    };
    bool writable = out.write(firstField("biome") + metricsHeading(*kind, metrics, separator));
    std::uint64_t written = 0;
    std::string lines;
    for (std::size_t i = 0; i < variants.size() && writable; ++i) {
        const std::string leading = firstField(kind->variants()[variants[i]].id);
        scanSeeds(*kind->generator(variants[i]), metrics, seeds, options, [&](const ScanBatch& batch) {
            lines.clear();
            appendMetricLines(lines, batch, separator, leading);
            writable = out.write(lines);
            progress(written += batch.count);
            return writable ? ScanFlow::Continue : ScanFlow::Stop;
        });
    }
}

} // namespace lw::io
