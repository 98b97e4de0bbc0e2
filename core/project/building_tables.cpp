#include "core/project/building_tables.h"

#include "core/table/stored_cells.h"

#include <algorithm>
#include <utility>

namespace lw {
namespace {

constexpr const char* newBoost = R"({"good": null, "amount": {"assumed": 1}, "factor": {"assumed": 1.5}})";

CellFormat sparseFormat(CellType type, NumberRange range) {
    return {.type = type, .range = range, .nullable = type != CellType::Amounts, .sparse = true};
}

std::vector<StoredColumn> footprintColumns() {
    return {{{"width", "Width"}, "width", {CellType::Whole, village::footprintRange}},
            {{"height", "Height"}, "height", {CellType::Whole, village::footprintRange}}};
}

std::vector<StoredColumn> costColumns() {
    return {{{"workers", "Workers"}, "workers", sparseFormat(CellType::Whole, village::workersRange)},
            {{"upkeep", "Upkeep an hour"}, "upkeep", sparseFormat(CellType::Amounts, village::costRange)},
            {{"build_cost", "Build cost"}, "build_cost", sparseFormat(CellType::Amounts, village::costRange)},
            {{"build_seconds", "Build time (s)"},
             "build_seconds",
             sparseFormat(CellType::Number, village::buildSecondsRange)}};
}

std::vector<StoredColumn> recipeColumns() {
    return {{{"output", "Output"}, "output", {.type = CellType::Choice, .nullable = true}},
            {{"amount", "Amount"}, "amount", {CellType::Number, village::amountRange}},
            {{"cycle_seconds", "Cycle (s)"}, "cycle_seconds", {CellType::Number, village::cycleRange}},
            {{"inputs", "Inputs"}, "inputs", {CellType::Amounts, village::amountRange}},
            {{"boost_good", "Boost"}, "boost.good", {CellType::Choice, {}, newBoost}},
            {{"boost_amount", "Boost amount"},
             "boost.amount",
             {CellType::Number, village::amountRange, newBoost}},
            {{"boost_factor", "Boost factor"},
             "boost.factor",
             {CellType::Number, village::boostFactorRange, newBoost}},
            {{"gains_from_meadow", "Meadow bonus"}, "gains_from_meadow", {CellType::Flag}}};
}

/// A value that nothing needs may be blank, and is shown only if the designer gave it.
void markUnneeded(TableCell& cell) {
    cell.format.nullable = cell.format.sparse = true;
    cell.note = "It makes nothing";
    if (std::exchange(cell.assumed, false)) {
        cell.value = {};
    }
}

} // namespace

Table buildingsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    std::vector<StoredColumn> columns = recipeColumns();
    std::ranges::move(footprintColumns(), std::back_inserter(columns));
    Table table{.title = "Buildings",
                .corner = "Building",
                .rows = headingsOf(rules.buildings),
                .choices = headingsOf(rules.goods),
                .releasedColumns = columns.size()};
    columns.push_back({{"by_products", "By-products"},
                       "by_products",
                       sparseFormat(CellType::Amounts, village::amountRange)});
    std::ranges::move(costColumns(), std::back_inserter(columns));
    table =
        withStoredColumns(std::move(table), project.sections(), village::rulesPath() / "buildings", columns);
    for (std::size_t index = 0; index < table.cells.size(); ++index) {
        const village::Building& building = rules.buildings[index / columns.size()];
        const std::string& place = columns[index % columns.size()].place;
        if (building.outputs.empty() &&
            (place == "amount" || (place == "cycle_seconds" && building.inputs.empty()))) {
            markUnneeded(table.cells[index]);
        }
    }
    return table;
}

Table civicTable(const Project& project, const economy::Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    std::vector<StoredColumn> columns = footprintColumns();
    columns.insert(columns.begin(), {{"name", "Name"}, "name", {CellType::Name}});
    std::ranges::move(costColumns(), std::back_inserter(columns));
    return withStoredColumns({.title = "Civic buildings",
                              .corner = "Building",
                              .rows = headingsOf(rules.placement.civic),
                              .choices = headingsOf(rules.goods)},
                             project.sections(), village::rulesPath() / "placement.civic", columns);
}

} // namespace lw
