#include "core/io/results/sweep_writer.h"

#include "core/base/text.h"
#include "core/io/results/survey_writer.h"

#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

Json sweptValueJson(const Parameter& parameter, double setting) {
    return parameter.type == ParameterType::Choice   ? Json(settingId(parameter, setting))
           : parameter.type == ParameterType::Switch ? Json(setting != 0)
                                                     : jsonNumber(setting);
}

} // namespace

Table sweepTable(const Sweep& sweep, std::size_t metric) {
    const Parameter& parameter = sweep.variation().parameter;
    Table table{.corner = "Setting", .columns = statisticsColumns()};
    for (const SweepPoint& point : sweep.points()) {
        table.rows.push_back({settingId(parameter, point.setting), settingName(parameter, point.setting)});
        addStatisticsCells(table, point.survey.distributions[metric]);
    }
    return table;
}

Json sweepJson(const Sweep& sweep, const std::vector<MetricInfo>& metrics) {
    const Parameter& parameter = sweep.variation().parameter;
    Json json{{"path", parameter.path.text()}, {"count", sweep.seedsDone()}, {"points", Json::array()}};
    for (const SweepPoint& point : sweep.points()) {
        Json entry{{"value", sweptValueJson(parameter, point.setting)}};
        for (std::size_t i = 0; i < metrics.size(); ++i) {
            entry["metrics"][metrics[i].id] = statisticsJson(point.survey.distributions[i]);
        }
        json["points"].push_back(std::move(entry));
    }
    return json;
}

std::string sweepLines(const Sweep& sweep, const std::vector<MetricInfo>& metrics, char separator) {
    std::string out = std::string("value") + separator + "metric";
    for (const TableHeading& column : statisticsColumns()) {
        out += separator + column.id;
    }
    out += '\n';
    for (const SweepPoint& point : sweep.points()) {
        for (std::size_t i = 0; i < metrics.size(); ++i) {
            const Distribution& values = point.survey.distributions[i];
            out += settingId(sweep.variation().parameter, point.setting) + separator + metrics[i].id;
            for (const Statistic& statistic : statistics) {
                out += separator + (values.count() > 0 ? exactNumber(statistic.of(values)) : "");
            }
            out += separator + std::to_string(values.missing()) + '\n';
        }
    }
    return out;
}

} // namespace lw::io
