#include "core/io/results/scatter_writer.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

constexpr std::size_t seedsListedInACell = 5;

struct ListedCell {
    int column = 0;
    int row = 0;
    std::uint64_t maps = 0;
    std::vector<std::string> seeds;
};

/// Column by column.
std::vector<ListedCell> listedCells(const Scatter& scatter, const ScatterGrid& grid) {
    std::vector<std::vector<std::string>> seeds(grid.counts.size());
    for (const ScatterPoint& point : scatter.points()) {
        if (auto& ofCell = seeds[grid.cellOf(point)]; ofCell.size() < seedsListedInACell) {
            ofCell.push_back(std::to_string(point.seed));
        }
    }
    std::vector<ListedCell> cells;
    for (int column = 0; column < grid.columns(); ++column) {
        for (int row = 0; row < grid.rows(); ++row) {
            if (const int cell = row * grid.columns() + column; grid.counts[cell] > 0) {
                cells.push_back({column, row, grid.counts[cell], seeds[cell]});
            }
        }
    }
    return cells;
}

} // namespace

Table scatterTable(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y) {
    const ScatterGrid grid = scatter.grid();
    Table table{.corner = x.name, .columns = {{y.id, y.name}, {"maps", "Maps"}, {"seeds", "First seeds"}}};
    for (const ListedCell& cell : listedCells(scatter, grid)) {
        table.rows.push_back({std::to_string(table.rows.size()), grid.x.label(cell.column)});
        table.cells.push_back({grid.y.label(cell.row)});
        table.cells.push_back({static_cast<double>(cell.maps)});
        table.cells.push_back({join(cell.seeds, ",")});
    }
    return table;
}

Json scatterJson(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y) {
    const ScatterGrid grid = scatter.grid();
    const double correlation = scatter.correlation();
    const auto lowEnd = [](const Bins& bins, int bin) {
        return bin < bins.count ? jsonNumber(bins.low(bin)) : Json();
    };
    Json json{{"count", scatter.points().size()},
              {"correlation", std::isnan(correlation) ? Json() : jsonNumber(correlation)},
              {"x", {{"metric", x.id}, {"width", jsonNumber(grid.x.width)}}},
              {"y", {{"metric", y.id}, {"width", jsonNumber(grid.y.width)}}},
              {"cells", Json::array()}};
    for (const ListedCell& cell : listedCells(scatter, grid)) {
        json["cells"].push_back({{"x", lowEnd(grid.x, cell.column)},
                                 {"y", lowEnd(grid.y, cell.row)},
                                 {"maps", cell.maps},
                                 {"seeds", cell.seeds}});
    }
    return json;
}

std::string scatterLines(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y, char separator) {
    const ScatterGrid grid = scatter.grid();
    const std::string gap(1, separator);
    const auto lowEnd = [](const Bins& bins, int bin) {
        return bin < bins.count ? exactNumber(bins.low(bin)) : "";
    };
    std::string out = join({x.id, y.id, "maps", "first_seed"}, gap) + '\n';
    for (const ListedCell& cell : listedCells(scatter, grid)) {
        out += join({lowEnd(grid.x, cell.column), lowEnd(grid.y, cell.row), std::to_string(cell.maps),
                     cell.seeds.front()},
                    gap) +
               '\n';
    }
    return out;
}

} // namespace lw::io
