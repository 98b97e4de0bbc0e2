#include "core/project/hex_tables.h"

#include "core/kinds/hex/rules.h"
#include "core/project/table_parts.h"

#include <fmt/format.h>

namespace lw {
namespace {

StoredColumn keyedColumn(const char* key, const char* label, CellFormat format, const char* fullName = "") {
    return {{key, label, fullName}, key, std::move(format)};
}

StoredColumn wholeColumn(const char* key, const char* label, NumberRange range, const char* fullName = "") {
    return keyedColumn(key, label, {CellType::Whole, range}, fullName);
}

StoredColumn optionalChoiceColumn(const char* key, const char* label, const char* fullName) {
    return keyedColumn(key, label, {.type = CellType::Choice, .nullable = true}, fullName);
}

std::vector<StoredColumn> yieldColumns(std::span<const hexworld::Output> outputs) {
    std::vector<StoredColumn> columns;
    columns.reserve(outputs.size());
    for (const hexworld::Output& output : outputs) {
        columns.push_back(wholeColumn(output.id, output.name, hexworld::yieldRange));
    }
    return columns;
}

void addNameAndColor(std::vector<StoredColumn>& columns) {
    columns.insert(columns.end(), {keyedColumn("name", "Name", {CellType::Name}),
                                   keyedColumn("color", "Colour", {CellType::Color})});
}

StoredColumn fileIdColumn() {
    return keyedColumn("file_id", "File id", {CellType::Text}, "Its name in .Civ5Map files");
}

void addChoices(Table& table, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        table.choices.push_back({id, id});
    }
}

} // namespace

Table hexWondersTable(const Project& project, const economy::Conditions& /*conditions*/) {
    std::vector<StoredColumn> columns = yieldColumns(hexworld::outputs);
    columns.insert(columns.begin(),
                   wholeColumn("weight", "Weight", hexworld::weightRange, "Weight in the draw"));
    columns.push_back(keyedColumn("effect", "Effect", {CellType::Text}));
    addNameAndColor(columns);
    columns.push_back(fileIdColumn());
    return withStoredColumns({"Natural wonders", "Wonder", headingsOf(project.hex().wonders)}, project,
                             hexworld::rulesPath() / "wonders", columns);
}

Table hexWonderChangesTable(const Project& project, const economy::Conditions& /*conditions*/) {
    using namespace hexworld;
    Table table{"What wonders change", "Wonder", headingsOf(project.hex().wonders)};
    addChoices(table, traitIdsFrom(Trait::Grass, terrainCount + elevationCount));
    addChoices(table, sideIds);
    return withStoredColumns(
        std::move(table), project, rulesPath() / "wonders",
        {optionalChoiceColumn("terrain", "Terrain", "The terrain that its tile becomes"),
         optionalChoiceColumn("elevation", "Elevation", "The elevation that its tile gets"),
         optionalChoiceColumn("second_tile", "Second tile", "The side on which it covers a second tile"),
         keyedColumn("coast_around", "Coast around", {CellType::Flag}, "Turns the sea beside it into coast"),
         keyedColumn("mountain_beside", "Mountain beside", {CellType::Flag},
                     "Turns one land neighbour into a mountain"),
         wholeColumn("clearance", "Clearance", radiusRange,
                     "The radius kept free of city-states and resources"),
         wholeColumn("fish_clearance", "Fish clearance", radiusRange, "The radius kept free of fish")});
}

Table hexResourcesTable(const Project& project, const economy::Conditions& /*conditions*/) {
    using namespace hexworld;
    Table table{"Resources", "Resource", headingsOf(project.hex().resources)};
    table.choices = headingsOf(project.hex().grounds);
    addChoices(table, resourceKindIds);
    addChoices(table, shortageIds);
    std::vector<StoredColumn> columns = yieldColumns(groundOutputs);
    columns.insert(columns.begin(), keyedColumn("kind", "Kind", {CellType::Choice}));
    columns.insert(
        columns.end(),
        {wholeColumn("major", "Major", quantityRange, "Quantity of a major deposit"),
         wholeColumn("minor", "Minor", quantityRange, "Quantity of a minor deposit"),
         optionalChoiceColumn("relieves", "Relieves", "The shortage for which normalising adds it"),
         keyedColumn("balanced", "Balanced", {CellType::Flag},
                     "Given to every start under strategic balance"),
         optionalChoiceColumn("offshore", "Offshore", "The ground that gets half as much again")});
    addNameAndColor(columns);
    columns.push_back(fileIdColumn());
    return withStoredColumns(std::move(table), project, rulesPath() / "resources", columns);
}

Table hexDepositsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    using namespace hexworld;
    const Rules& rules = project.hex();
    Table table{"Where resources lie",
                "Deposit",
                {},
                {{"tiles_per", "Tiles per deposit"},
                 {"share", "Share %", "Share of those deposits"},
                 {"least_radius", "Least radius"},
                 {"most_radius", "Most radius"}}};
    for (const Resource& resource : rules.resources) {
        for (const Deposit& deposit : resource.deposits) {
            const Ground& ground = rules.grounds[deposit.ground];
            table.rows.push_back(
                {resource.id + '.' + ground.id, resource.name + ": " + ground.name, "", resource.color});
            const std::array values{deposit.tilesPer, deposit.share, deposit.radius.least,
                                    deposit.radius.most};
            const std::array ranges{densityRange, shareRange, radiusRange, radiusRange};
            for (std::size_t column = 0; column < values.size(); ++column) {
                const JsonPath path = rulesPath() / "resources" / resource.id / "grounds" / ground.id /
                                      table.columns[column].id;
                table.cells.push_back(
                    resource.kind == ResourceKind::Luxury && column < 2
                        ? TableCell{.note = "Luxuries are counted by region and by the amount of land"}
                        : storedCell(project, path, 1.0 * values[column], {CellType::Whole, ranges[column]}));
            }
        }
    }
    return table;
}

Table hexTilesTable(const Project& project, const economy::Conditions& /*conditions*/) {
    Table table{"Hex tiles", "Tile", headingsOf(traitClasses(project.hex()))};
    table.rows.resize(hexworld::tunedTraitCount);
    std::vector<StoredColumn> columns = yieldColumns(hexworld::groundOutputs);
    columns.push_back(
        wholeColumn("fertility", "Fertility", hexworld::yieldRange, "Fertility, by which regions are cut"));
    addNameAndColor(columns);
    return withStoredColumns(std::move(table), project, hexworld::rulesPath() / "tiles", columns);
}

Table hexSizesTable(const Project& project, const economy::Conditions& /*conditions*/) {
    std::vector<StoredColumn> columns;
    columns.reserve(hexworld::extentFields().size());
    for (const hexworld::ExtentField& field : hexworld::extentFields()) {
        columns.push_back(wholeColumn(field.key, field.name, field.allowed));
    }
    return withStoredColumns({"World sizes", "Size", headingsOf(project.hex().generator.sizes)}, project,
                             hexworld::rulesPath() / "sizes", columns);
}

Table hexScoreTable(const Project& project, const economy::Conditions& /*conditions*/) {
    const hexworld::Scoring& scoring = project.hex().scoring;
    const JsonPath path = hexworld::rulesPath() / "score";
    Table table{"Weights in a start's score", "Counted", {}, {{"weight", "Weight"}}};
    for (const hexworld::Output& output : hexworld::outputs) {
        table.rows.push_back({output.id, output.name, "", output.color});
        table.cells.push_back(storedCell(project, path / output.id, 1.0 * scoring.weights.*output.amount,
                                         {CellType::Whole, hexworld::yieldRange}));
    }
    for (std::size_t ring = 0; ring < scoring.rings.size(); ++ring) {
        const std::string id = hexworld::ringIds[ring];
        table.rows.push_back({id, ring == 0 ? "Its own tile" : fmt::format("Ring {}", ring)});
        table.cells.push_back(storedCell(project, path / id, 1.0 * scoring.rings[ring],
                                         {CellType::Whole, hexworld::quantityRange}));
    }
    return table;
}

} // namespace lw
