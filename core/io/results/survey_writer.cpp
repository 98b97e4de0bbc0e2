#include "core/io/results/survey_writer.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace lw::io {

Table surveyTable(const MapKind& kind, const Survey& survey) {
    Table table{.corner = "Metric"};
    for (const Statistic& statistic : statistics) {
        table.columns.push_back({statistic.id, statistic.name});
    }
    table.columns.push_back({"missing", "No value"});
    const std::vector<MetricInfo> infos = kind.metrics();
    for (std::size_t i = 0; i < survey.metrics.size(); ++i) {
        const MetricInfo& info = infos[static_cast<std::size_t>(survey.metrics[i])];
        table.rows.push_back({info.id, info.id, info.name});
        for (const Statistic& statistic : statistics) {
            const double value = statistic.of(survey.distributions[i]);
            TableCell& cell = table.cells.emplace_back();
            if (std::isnan(value)) {
                cell.note = "no map has a value";
            } else {
                cell.value = std::round(value * 100) / 100;
            }
        }
        table.cells.emplace_back().value = static_cast<double>(survey.distributions[i].missing());
    }
    return table;
}

Json surveyJson(const MapKind& kind, const Survey& survey) {
    Json json{{"count", survey.count}, {"metrics", Json::object()}};
    const std::vector<MetricInfo> infos = kind.metrics();
    for (std::size_t i = 0; i < survey.metrics.size(); ++i) {
        Json& stats = json["metrics"][infos[static_cast<std::size_t>(survey.metrics[i])].id];
        for (const Statistic& statistic : statistics) {
            const double value = statistic.of(survey.distributions[i]);
            stats[statistic.id] = std::isnan(value) ? Json() : jsonNumber(value);
        }
        stats["missing"] = survey.distributions[i].missing();
        if (!survey.distributions[i].exact()) {
            stats["approximate"] = true;
        }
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
