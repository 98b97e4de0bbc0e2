#include "core/project/planning_tables.h"

#include "core/project/biome_headings.h"

#include <algorithm>

namespace lw {

Table basketsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    const std::vector<realm::Basket>& baskets = project.realm().planning.baskets;
    Table table{"Baskets", "Good", headingsOf(project.village().goods), headingsOf(baskets)};
    for (const village::Good& good : project.village().goods) {
        for (const realm::Basket& basket : baskets) {
            const JsonPath path = realm::basketPath(basket) / "goods" / good.id;
            const auto amount = project.numberAt(path);
            table.cells.push_back(storedCell(project.sections(), path,
                                             amount ? CellValue(*amount) : CellValue(),
                                             {.range = realm::basketAmountRange, .nullable = true}));
        }
    }
    return table;
}

Table foodsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    Table table{"Foods", "Good", headingsOf(project.village().goods), {{"food", "Food"}}};
    for (village::GoodIndex good = 0; good < table.rows.size(); ++good) {
        table.cells.push_back(
            storedCell(project.sections(), realm::planningPath() / "foods" / table.rows[good].id,
                       std::ranges::binary_search(project.realm().planning.foods, good), {CellType::Flag}));
    }
    return table;
}

Table planningTable(const Project& project, const economy::Conditions& /*conditions*/) {
    Table table{"Planning", "Setting", {}, {{"value", "Value"}}};
    const auto add = [&](const std::string& key, const std::string& label, CellType type, NumberRange range) {
        const JsonPath path = realm::planningPath() / key;
        table.rows.push_back({key, label});
        table.cells.push_back(
            storedCell(project.sections(), path, project.numberAt(path).value_or(0), {type, range}));
    };
    add("buildings", "Buildings a village", CellType::Whole, realm::villageBuildingsRange);
    add("loss", "Loss on goods moved", CellType::Number, realm::lossRange);
    add("ration", "Ration an hour", CellType::Number, realm::rationRange);
    add("variety", "Kinds of food", CellType::Whole, realm::varietyRange);
    table.rows.push_back({"workers", "Workers a village"});
    table.cells.push_back(storedCell(
        project.sections(), realm::planningPath() / "workers",
        CellFormat{
            .type = CellType::Whole, .range = realm::villageWorkersRange, .nullable = true, .sparse = true}));
    const auto addConstant = [&](const char* key, const char* label, NumberRange range) {
        table.rows.push_back({key, label});
        table.cells.push_back(storedCell(project.sections(), village::rulesPath() / "production" / key,
                                         CellFormat{.range = range}));
    };
    addConstant("haul_seconds_per_tile", "Haul time a tile (s)", village::haulSecondsRange);
    addConstant("meadow_bonus", "Gain on meadow", village::meadowBonusRange);
    return table;
}

} // namespace lw
