#include "core/kinds/classic/tables.h"

#include "core/base/text.h"
#include "core/kinds/classic/city_spots.h"

namespace lw::classic {
namespace {

Table tableOfTerrains(const Rules& rules, const Sections& project, const char* title,
                      const std::vector<StoredColumn>& columns) {
    Table table{title, "Terrain"};
    for (std::size_t i = 0; i < terrainCount; ++i) {
        const TerrainRules& terrain = rules.terrains.values[i];
        table.rows.push_back({terrainIds[i], terrain.plain.name,
                              terrain.plain.name + ", special " + terrain.special.name, terrain.color});
    }
    table.choices = table.rows;
    return withStoredColumns(std::move(table), project, rulesPath() / "terrains", columns);
}

/// The columns, and then the same again for the special.
std::vector<StoredColumn> withSpecialColumns(const std::vector<StoredColumn>& columns) {
    std::vector<StoredColumn> both = columns;
    for (const StoredColumn& column : columns) {
        const TableHeading& plain = column.heading;
        both.push_back({{"special_" + plain.id, "Special " + lowerAscii(plain.label),
                         plain.fullName.empty() ? "" : "Special " + lowerAscii(plain.fullName)},
                        "special." + column.place,
                        column.format});
    }
    return both;
}

const CellFormat amountCell{CellType::Whole, amountRange};
const CellFormat byteCell{CellType::Whole, byteRange};
const CellFormat terrainOrNoneCell{.type = CellType::Choice, .nullable = true};

} // namespace

Table terrainTable(const Rules& rules, const Sections& project) {
    std::vector<StoredColumn> columns{{{"move", "Move", "Move cost"}, "move", {CellType::Whole, moveRange}},
                                      {{"defence", "Defence halves", "Defence"}, "defence", amountCell}};
    for (const Output& output : outputs) {
        columns.push_back({{output.id, output.name}, output.id, amountCell});
    }
    return tableOfTerrains(rules, project, "Classic terrain", withSpecialColumns(columns));
}

Table recordsTable(const Rules& rules, const Sections& project) {
    std::vector<StoredColumn> columns =
        withSpecialColumns({{{"name", "Name"}, "name", {CellType::Name}},
                            {{"f5", "f5"}, "f5", byteCell},
                            {{"f6", "f6", "Code in map files"}, "f6", byteCell}});
    columns.push_back({{"color", "Colour"}, "color", {CellType::Color}});
    columns.push_back({{"ages_into", "Ages into"}, "ages_into", terrainOrNoneCell});
    return tableOfTerrains(rules, project, "Classic names and codes", columns);
}

Table improvementsTable(const Rules& rules, const Sections& project) {
    std::vector<StoredColumn> columns;
    for (const auto& [name, gain] :
         {std::pair<std::string, std::string>{"Irrigation", "food"}, {"Mine", "shields"}}) {
        const std::string id = lowerAscii(name);
        columns.push_back({{id + "_bonus", join({name, gain}, " ")}, id + ".bonus", amountCell});
        columns.push_back({{id + "_becomes", name + " makes"}, id + ".becomes", terrainOrNoneCell});
        columns.push_back({{id + "_cost", name + " work"}, id + ".cost", byteCell});
    }
    columns.push_back({{"road_trade", "Road trade"}, "road_trade", amountCell});
    Table table = tableOfTerrains(rules, project, "Classic improvements", columns);
    table.columns.insert(table.columns.end(), {{"weight", "Weight", "Weight in land value"},
                                               {"special_weight", "Special weight"}});
    auto rowEnd = table.cells.begin();
    for (const Terrain terrain : allTerrains) {
        rowEnd += std::ssize(columns);
        for (const bool special : {false, true}) {
            rowEnd = table.cells.insert(rowEnd, TableCell{1.0 * weightOf(rules, terrain, special)}) + 1;
        }
    }
    return table;
}

Table governmentsTable(const Rules& rules, const Sections& project) {
    Table table{"Classic governments", "Government"};
    for (const Government& government : rules.governments) {
        table.rows.push_back({government.id, government.name});
    }
    return withStoredColumns(
        std::move(table), project, rulesPath() / "governments",
        {{{"name", "Name"}, "name", {CellType::Name}},
         {{"penalty", "Penalty", "Takes 1 from any yield above 2"}, "penalty", {CellType::Flag}},
         {{"trade_bonus", "Trade bonus", "Adds 1 to any trade"}, "trade_bonus", {CellType::Flag}},
         {{"trade_bonus_celebrating", "Bonus if celebrating"}, "trade_bonus_celebrating", {CellType::Flag}}});
}

} // namespace lw::classic
