#include "core/project/tables.h"

#include "core/base/ids.h"
#include "core/economy/score.h"
#include "core/project/biome_headings.h"
#include "core/project/building_tables.h"
#include "core/project/kinds.h"
#include "core/project/ledger_table.h"
#include "core/project/outputs_table.h"
#include "core/project/own_columns.h"
#include "core/project/planned_figures.h"
#include "core/project/planning_tables.h"
#include "core/project/realm_tables.h"

#include <fmt/format.h>

#include <limits>

namespace lw {
namespace {

using economy::Conditions;

std::vector<TableHeading> terrainHeadings(const village::Rules& rules,
                                          std::span<const village::Terrain> terrains) {
    std::vector<TableHeading> headings;
    for (const village::Terrain terrain : terrains) {
        headings.push_back({rules.terrains[terrain].id, rules.terrains[terrain].name});
    }
    return headings;
}

std::string cannotStand(const village::Building& building, const village::Biome& biome,
                        const std::string& reason) {
    return fmt::format("{} can't be built in {}: {}", building.name, biome.shortName, reason);
}

/// Why nothing in the biome can make the good, if that is so.
std::string whyUnmade(const village::Rules& rules, village::GoodIndex good, const village::Biome& biome) {
    std::string note = "No building makes it";
    for (const village::Building& building : rules.buildings) {
        if (building.makes(good)) {
            const auto refusal = economy::buildingRefusal(rules, building, biome);
            if (!refusal) {
                return {};
            }
            note = cannotStand(building, biome, *refusal);
        }
    }
    return note;
}

Table multipliersTable(const Project& project, const Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    Table table{"Production multipliers", "Good", headingsOf(rules.goods), biomeHeadings(rules)};
    table.neutral = 1;
    table.cellsStandAlone = true;
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        for (const village::Biome& biome : rules.biomes) {
            table.cells.push_back(storedCell(project.sections(), multiplierPath(biome, rules.goods[good]),
                                             biome.productivity[good],
                                             {CellType::Number, village::multiplierRange}));
            table.cells.back().note = whyUnmade(rules, good, biome);
        }
    }
    return table;
}

Table terrainTable(const Project& project, const Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    Table table{"Terrain values", "Biome", biomeHeadings(rules), terrainHeadings(rules, rules.tuned)};
    for (const village::Biome& biome : rules.biomes) {
        for (const village::Terrain terrain : rules.tuned) {
            table.cells.push_back(
                storedCell(project.sections(), terrainValuePath(biome, rules.terrains[terrain]),
                           project.numberAt(terrainValuePath(biome, rules.terrains[terrain])).value_or(0),
                           {CellType::Number, village::terrainValueRange}));
        }
    }
    return table;
}

Table terrainsTable(const Project& project, const Conditions& /*conditions*/) {
    const std::vector<TileClass>& terrains = project.village().terrains.classes;
    Table table{"Terrains",
                "Terrain",
                headingsOf(terrains),
                {{"name", "Name"}, {"color", "Colour"}, {"art", "Art"}, {"walkable", "Walkable"}}};
    for (const std::string& art : village::artIds()) {
        table.choices.push_back({art, art});
    }
    for (const TileClass& terrain : terrains) {
        const JsonPath path = village::terrainPath(terrain);
        const std::string art = findById(table.choices, terrain.art) != nullptr ? terrain.art : "plain";
        table.cells.push_back(storedCell(project.sections(), path / "name", terrain.name, {CellType::Name}));
        table.cells.push_back(
            storedCell(project.sections(), path / "color", terrain.color.hex(), {CellType::Color}));
        table.cells.push_back(storedCell(project.sections(), path / "art", art, {CellType::Choice}));
        table.cells.push_back(
            storedCell(project.sections(), path / "walkable", terrain.walkable, {CellType::Flag}));
    }
    return table;
}

/// " (r 3)", with a range where the biomes' steps differ. Empty if no step lays it.
std::string clumpRadiusText(const village::Rules& rules, village::Terrain deposit) {
    int least = std::numeric_limits<int>::max();
    int most = -1;
    for (const village::Biome& biome : rules.biomes) {
        for (const village::Step& step : biome.steps) {
            if (step.enabled && step.type == village::StepType::Clumps && step.terrain() == deposit) {
                least = std::min(least, step.whole(village::Setting::Radius));
                most = std::max(most, step.whole(village::Setting::Radius));
            }
        }
    }
    return most < 0        ? ""
           : least == most ? fmt::format(" (r {})", most)
                           : fmt::format(" (r {} to {})", least, most);
}

Table clumpsTable(const Project& project, const Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    Table table{"Deposit clumps", "Biome", biomeHeadings(rules), terrainHeadings(rules, rules.deposits)};
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        table.columns[column].fullName =
            table.columns[column].label + clumpRadiusText(rules, rules.deposits[column]);
    }
    for (const village::Biome& biome : rules.biomes) {
        for (const village::Terrain deposit : rules.deposits) {
            table.cells.push_back({static_cast<double>(clumpsOf(deposit, biome.steps, rules.generator))});
        }
    }
    return table;
}

Table ratesTable(const Project& project, const Conditions& conditions) {
    const village::Rules& rules = project.village();
    Table table{fmt::format("Output {} ({})", conditions.per(), describe(conditions)), "Building",
                headingsOf(rules.buildings), biomeHeadings(rules)};
    table.columns.insert(table.columns.begin(), {"neutral", "Neutral"});
    table.decimals = 1 + periodInfo(conditions.period).moreDecimals;
    for (const village::Building& building : rules.buildings) {
        if (building.outputs.empty()) {
            table.cells.insert(table.cells.end(), table.columns.size(), {.note = "It makes nothing"});
            continue;
        }
        table.cells.push_back({conditions.shown(rateOf(rules, building, nullptr, conditions).output.perHour),
                               {},
                               building.rateAssumed});
        for (const village::Biome& biome : rules.biomes) {
            const economy::Rate rate = rateOf(rules, building, &biome, conditions);
            table.cells.push_back(
                rate.buildable() ? TableCell{conditions.shown(rate.output.perHour), {}, building.rateAssumed}
                                 : TableCell{.note = cannotStand(building, biome, *rate.refusal)});
        }
    }
    return table;
}

Table goodsTable(const Project& project, const Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    Table table{"Goods",
                "Good",
                headingsOf(rules.goods),
                {{"name", "Name"}, {"color", "Colour"}, {"worth", "Worth"}}};
    for (const village::Good& good : rules.goods) {
        const JsonPath path = goodPath(good);
        table.cells.push_back(storedCell(project.sections(), path / "name", good.name, {CellType::Name}));
        table.cells.push_back(
            storedCell(project.sections(), path / "color", good.color.hex(), {CellType::Color}));
        table.cells.push_back(storedCell(project.sections(), path / "worth", good.worth,
                                         {CellType::Number, village::worthRange}));
    }
    return table;
}

Table modifiersTable(const Project& project, const Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    Table table{"Modifier sets", "Set", headingsOf(rules.modifierSets)};
    table.neutral = 1;
    for (const village::ModifierInfo& modifier : village::modifierInfos) {
        table.columns.push_back({std::string(modifier.id), std::string(modifier.name)});
    }
    table.columns.push_back({"goods", "For single goods"});
    table.choices = headingsOf(rules.goods);
    for (const village::ModifierSet& set : rules.modifierSets) {
        const JsonPath path = village::rulesPath() / "modifier_sets" / set.id;
        for (const village::ModifierInfo& modifier : village::modifierInfos) {
            table.cells.push_back(storedCell(project.sections(), path / modifier.id,
                                             set.modifiers.*modifier.value,
                                             {CellType::Number, village::modifierRange}));
        }
        table.cells.push_back(storedCell(
            project.sections(), path / "goods",
            CellFormat{.type = CellType::Amounts, .range = village::modifierRange, .sparse = true}));
    }
    return table;
}

Table scoresTable(const Project& project, const Conditions& conditions) {
    const village::Rules& rules = project.village();
    Table table{fmt::format("Worth made {} by one building for each good ({})", conditions.per(),
                            describe(conditions)),
                "Biome",
                biomeHeadings(rules),
                {{"score", "Score"}, {"percent_of_neutral", "% of neutral"}}};
    table.decimals = 1;
    const double neutral = economy::scoreOf(rules, nullptr, conditions);
    const bool assumed = project.isAssumed(village::rulesPath() / "goods") ||
                         std::ranges::any_of(rules.buildings, &village::Building::rateAssumed);
    for (const village::Biome& biome : rules.biomes) {
        const double score = economy::scoreOf(rules, &biome, conditions);
        table.cells.push_back({conditions.shown(score), {}, assumed});
        table.cells.push_back(neutral > 0 ? TableCell{100 * score / neutral, {}, assumed}
                                          : TableCell{.note = "Nothing of any worth is made"});
    }
    return table;
}

Table spreadTable(const Project& project, const Conditions& conditions) {
    const village::Rules& rules = project.village();
    Table table{fmt::format("Best and worst biomes{} ({})",
                            conditions.period == economy::Period::Hour ? "" : ", " + conditions.per(),
                            describe(conditions)),
                "Good",
                headingsOf(rules.goods),
                {{"best", "Best"},
                 {"best_rate", "Best rate"},
                 {"worst", "Worst"},
                 {"worst_rate", "Worst rate"},
                 {"spread", "Spread"}}};
    table.decimals = 2;
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        const auto extremes = economy::goodExtremes(rules, good, conditions);
        if (!extremes) {
            table.cells.insert(table.cells.end(), table.columns.size(), {.note = "Nobody can make it"});
            continue;
        }
        const auto rateCell = [&](const economy::RateExtreme& end) {
            return TableCell{conditions.shown(end.perHour),
                             {},
                             economy::makerIn(rules, good, end.biomes.front(), conditions)->rateAssumed};
        };
        table.cells.insert(table.cells.end(),
                           {{economy::idOrTie(rules, extremes->best.biomes)},
                            rateCell(extremes->best),
                            {economy::idOrTie(rules, extremes->worst.biomes)},
                            rateCell(extremes->worst),
                            extremes->worst.perHour > 0 ? TableCell{extremes->spread()}
                                                        : TableCell{.note = "The worst rate is 0"}});
    }
    return table;
}

Table biomesTable(const Project& project, const Conditions& /*conditions*/) {
    const village::Rules& rules = project.village();
    Table table{"Biomes",
                "Biome",
                biomeHeadings(rules),
                {{"name", "Name"},
                 {"short_name", "Short name"},
                 {"color", "Colour"},
                 {"ground", "Ground"},
                 {"description", "Description"}}};
    constexpr std::array types{CellType::Name, CellType::Name, CellType::Color, CellType::Color,
                               CellType::Text};
    for (const village::Biome& biome : rules.biomes) {
        const std::array values{biome.name, biome.shortName, biome.color.hex(), biome.ground.hex(),
                                biome.description};
        for (std::size_t column = 0; column < values.size(); ++column) {
            table.cells.push_back(storedCell(project.sections(), biomePath(biome) / table.columns[column].id,
                                             values[column], {types[column]}));
        }
    }
    return table;
}

std::vector<TableInfo> withTablesOfKinds(std::vector<TableInfo> tables) {
    for (const KindModule& kind : kindModules()) {
        for (const KindModule::OwnTable& table : kind.tables) {
            const auto build = [id = kind.id, table](const Project& project, const Conditions&) {
                return table.build(project.rulesOf(id), project.sections());
            };
            tables.push_back({table.id, build, kind.id});
        }
        if (kind.settlementGround) {
            const auto build = [id = kind.id](const Project& project, const Conditions&) {
                return settlementsTable(project, id);
            };
            tables.push_back({kind.id + "-sites", build, kind.id});
        }
    }
    return tables;
}

Table withoutStandIns(Table table) {
    const auto isStandIn = [](const TableHeading& heading) { return heading.id == village::standInId; };
    std::erase_if(table.choices, isStandIn);
    if (std::ranges::none_of(table.rows, isStandIn) && std::ranges::none_of(table.columns, isStandIn)) {
        return table;
    }
    std::vector<TableCell> cells;
    for (std::size_t index = 0; index < table.cells.size(); ++index) {
        if (!isStandIn(table.rows[index / table.columns.size()]) &&
            !isStandIn(table.columns[index % table.columns.size()])) {
            cells.push_back(std::move(table.cells[index]));
        }
    }
    table.cells = std::move(cells);
    std::erase_if(table.rows, isStandIn);
    std::erase_if(table.columns, isStandIn);
    return table;
}

/// Makes each table show what the project lists: no stand-ins, and the studio's own columns.
std::vector<TableInfo> asListed(std::vector<TableInfo> tables) {
    for (TableInfo& info : tables) {
        info.build = [id = info.id, build = info.build](const Project& project,
                                                        const Conditions& conditions) {
            return withOwnColumns(withoutStandIns(build(project, conditions)), id, project.sections());
        };
    }
    return tables;
}

} // namespace

std::span<const TableInfo> tableInfos() {
    static const std::vector<TableInfo> tables = asListed(withTablesOfKinds({
        {"multipliers", multipliersTable},
        {"terrain", terrainTable},
        {"terrains", terrainsTable},
        {"clumps", clumpsTable},
        {"rates", ratesTable},
        {"buildings", buildingsTable},
        {"civic", civicTable},
        {"biomes", biomesTable},
        {"goods", goodsTable},
        {"modifiers", modifiersTable},
        {"scores", scoresTable},
        {"spread", spreadTable},
        {"outputs", outputsTable},
        {"ranks", ranksTable},
        {"spawns", spawnsTable},
        {"baskets", basketsTable},
        {"foods", foodsTable},
        {"planning", planningTable},
        {"ledger", ledgerTable},
    }));
    return tables;
}

std::vector<std::string> everyTableId() {
    std::vector<std::string> ids = idsOf(tableInfos());
    ids.insert(ids.end(), plannedTableIds.begin(), plannedTableIds.end());
    return ids;
}

Result<Table> buildTable(const Project& project, std::string_view id, const Conditions& conditions) {
    if (const TableInfo* table = findById(tableInfos(), id)) {
        return table->build(project, conditions);
    }
    if (auto planned = plannedTable(project, id, conditions)) {
        return std::move(*planned);
    }
    return fail("", unknownName("table", id, everyTableId()));
}

} // namespace lw
