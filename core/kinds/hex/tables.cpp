#include "core/kinds/hex/tables.h"

#include <fmt/format.h>

namespace lw::hexworld {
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

std::vector<StoredColumn> yieldColumns(std::span<const Output> outputs) {
    std::vector<StoredColumn> columns;
    columns.reserve(outputs.size());
    for (const Output& output : outputs) {
        columns.push_back(wholeColumn(output.id, output.name, yieldRange));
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

StoredColumn expansionColumn() {
    return keyedColumn("expansion", "Expansion", {CellType::Flag},
                       "From an expansion, so Plates never places it");
}

void addChoices(Table& table, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        table.choices.push_back({id, id});
    }
}

} // namespace

Table wondersTable(const Rules& rules, const Sections& project) {
    std::vector<StoredColumn> columns = yieldColumns(outputs);
    columns.insert(columns.begin(), wholeColumn("weight", "Weight", weightRange, "Weight in the draw"));
    columns.push_back(keyedColumn("effect", "Effect", {CellType::Text}));
    addNameAndColor(columns);
    columns.insert(columns.end(), {fileIdColumn(), expansionColumn()});
    return withStoredColumns({"Natural wonders", "Wonder", headingsOf(rules.wonders)}, project,
                             rulesPath() / "wonders", columns);
}

Table wonderChangesTable(const Rules& rules, const Sections& project) {
    Table table{"What wonders change", "Wonder", headingsOf(rules.wonders)};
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

Table resourcesTable(const Rules& rules, const Sections& project) {
    Table table{"Resources", "Resource", headingsOf(rules.resources)};
    table.choices = headingsOf(rules.grounds);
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
    columns.insert(columns.end(), {fileIdColumn(), expansionColumn()});
    return withStoredColumns(std::move(table), project, rulesPath() / "resources", columns);
}

Table depositsTable(const Rules& rules, const Sections& project) {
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

Table tilesTable(const Rules& rules, const Sections& project) {
    Table table{"Hex tiles", "Tile", headingsOf(traitClasses(rules))};
    table.rows.resize(tunedTraitCount);
    std::vector<StoredColumn> columns = yieldColumns(groundOutputs);
    columns.push_back(
        wholeColumn("fertility", "Fertility", yieldRange, "Fertility, by which regions are cut"));
    addNameAndColor(columns);
    return withStoredColumns(std::move(table), project, rulesPath() / "tiles", columns);
}

Table sizesTable(const Rules& rules, const Sections& project) {
    std::vector<StoredColumn> columns;
    columns.reserve(extentFields().size() + luxuryFields().size());
    for (const ExtentField& field : extentFields()) {
        columns.push_back(wholeColumn(field.key, field.name, field.allowed));
    }
    for (const LuxuryField& field : luxuryFields()) {
        columns.push_back(wholeColumn(field.key, field.name, luxuryCountRange, field.help));
    }
    return withStoredColumns({"World sizes", "Size", headingsOf(rules.generator.sizes)}, project,
                             rulesPath() / "sizes", columns);
}

Table scoreTable(const Rules& rules, const Sections& project) {
    const Scoring& scoring = rules.scoring;
    const JsonPath path = rulesPath() / "score";
    Table table{"Weights in a start's score", "Counted", {}, {{"weight", "Weight"}}};
    for (const Output& output : outputs) {
        table.rows.push_back({output.id, output.name, "", output.color});
        table.cells.push_back(storedCell(project, path / output.id, 1.0 * scoring.weights.*output.amount,
                                         {CellType::Whole, yieldRange}));
    }
    for (std::size_t ring = 0; ring < scoring.rings.size(); ++ring) {
        const std::string id = ringIds[ring];
        table.rows.push_back({id, ring == 0 ? "Its own tile" : fmt::format("Ring {}", ring)});
        table.cells.push_back(
            storedCell(project, path / id, 1.0 * scoring.rings[ring], {CellType::Whole, quantityRange}));
    }
    return table;
}

} // namespace lw::hexworld
