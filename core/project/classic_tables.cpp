#include "core/project/classic_tables.h"

#include "core/base/text.h"
#include "core/kinds/classic/city_spots.h"
#include "core/project/table_parts.h"

namespace lw {
namespace {

Table tableOfTerrains(const Project& project, const char* title, const std::vector<StoredColumn>& columns) {
    Table table{title, "Terrain"};
    for (std::size_t i = 0; i < classic::terrainCount; ++i) {
        const classic::TerrainRules& terrain = project.classic().terrains.values[i];
        table.rows.push_back({classic::terrainIds[i], terrain.plain.name,
                              terrain.plain.name + ", special " + terrain.special.name, terrain.color});
    }
    table.choices = table.rows;
    return withStoredColumns(std::move(table), project, classic::rulesPath() / "terrains", columns);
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

const CellFormat amountCell{CellType::Whole, classic::amountRange};
const CellFormat byteCell{CellType::Whole, classic::byteRange};
const CellFormat terrainOrNoneCell{.type = CellType::Choice, .nullable = true};

} // namespace

Table classicTerrainTable(const Project& project, const economy::Conditions& /*conditions*/) {
    std::vector<StoredColumn> columns{
        {{"move", "Move", "Move cost"}, "move", {CellType::Whole, classic::moveRange}},
        {{"defence", "Defence halves", "Defence"}, "defence", amountCell}};
    for (const classic::Output& output : classic::outputs) {
        columns.push_back({{output.id, output.name}, output.id, amountCell});
    }
    return tableOfTerrains(project, "Classic terrain", withSpecialColumns(columns));
}

Table classicRecordsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    std::vector<StoredColumn> columns =
        withSpecialColumns({{{"name", "Name"}, "name", {CellType::Name}},
                            {{"f5", "f5"}, "f5", byteCell},
                            {{"f6", "f6", "Code in map files"}, "f6", byteCell}});
    columns.push_back({{"color", "Colour"}, "color", {CellType::Color}});
    columns.push_back({{"ages_into", "Ages into"}, "ages_into", terrainOrNoneCell});
    return tableOfTerrains(project, "Classic names and codes", columns);
}

Table classicImprovementsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    std::vector<StoredColumn> columns;
    for (const auto& [name, gain] :
         {std::pair<std::string, std::string>{"Irrigation", "food"}, {"Mine", "shields"}}) {
        const std::string id = lowerAscii(name);
        columns.push_back({{id + "_bonus", join({name, gain}, " ")}, id + ".bonus", amountCell});
        columns.push_back({{id + "_becomes", name + " makes"}, id + ".becomes", terrainOrNoneCell});
        columns.push_back({{id + "_cost", name + " work"}, id + ".cost", byteCell});
    }
    columns.push_back({{"road_trade", "Road trade"}, "road_trade", amountCell});
    Table table = tableOfTerrains(project, "Classic improvements", columns);
    table.columns.insert(table.columns.end(), {{"weight", "Weight", "Weight in land value"},
                                               {"special_weight", "Special weight"}});
    auto rowEnd = table.cells.begin();
    for (const classic::Terrain terrain : classic::allTerrains) {
        rowEnd += std::ssize(columns);
        for (const bool special : {false, true}) {
            rowEnd =
                table.cells.insert(rowEnd, TableCell{1.0 * weightOf(project.classic(), terrain, special)}) +
                1;
        }
    }
    return table;
}

Table classicGovernmentsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    Table table{"Classic governments", "Government"};
    for (const classic::Government& government : project.classic().governments) {
        table.rows.push_back({government.id, government.name});
    }
    return withStoredColumns(
        std::move(table), project, classic::rulesPath() / "governments",
        {{{"name", "Name"}, "name", {CellType::Name}},
         {{"penalty", "Penalty", "Takes 1 from any yield above 2"}, "penalty", {CellType::Flag}},
         {{"trade_bonus", "Trade bonus", "Adds 1 to any trade"}, "trade_bonus", {CellType::Flag}},
         {{"trade_bonus_celebrating", "Bonus if celebrating"}, "trade_bonus_celebrating", {CellType::Flag}}});
}

} // namespace lw
