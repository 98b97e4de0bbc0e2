#include "core/project/realm_tables.h"

#include "core/project/biome_headings.h"

namespace lw {

Table settlementsTable(const Project& project, std::string_view kind) {
    Table table{"Biome points of the ground around a site", "Ground", {}, biomeHeadings(project.village())};
    table.columns.push_back({"open", "Open", "Sites may stand on it"});
    const auto rules = std::ranges::find(project.realm().settlements, kind, &realm::SettlementRules::kind);
    if (rules == project.realm().settlements.end()) {
        return table;
    }
    for (const realm::Surrounding& ground : rules->grounds) {
        const JsonPath path = realm::settlementsPath(kind) / "ground" / ground.tiles.id;
        table.rows.push_back({ground.tiles.id, ground.tiles.name, "", ground.tiles.color});
        for (const village::Biome& biome : project.village().biomes) {
            const JsonPath place = path / "points" / biome.id;
            const std::optional<double> points = project.numberAt(place);
            table.cells.push_back(storedCell(
                project.sections(), place, points ? CellValue(*points) : CellValue(),
                {.type = CellType::Whole, .range = realm::settlementPointsRange, .nullable = true}));
        }
        table.cells.push_back(storedCell(project.sections(), path / "open", ground.open, {CellType::Flag}));
    }
    return table;
}

Table ranksTable(const Project& project, const economy::Conditions& /*conditions*/) {
    const realm::Rules& rules = project.realm();
    Table table{
        "Villages by rank", "Title", headingsOf(rules.titles), {{"rank", "Rank"}, {"villages", "Villages"}}};
    for (const realm::Title& title : rules.titles) {
        table.cells.push_back(storedCell(project.sections(), JsonPath("realm.ranks") / title.id / "rank",
                                         static_cast<double>(title.rank),
                                         {CellType::Whole, realm::rankRange}));
        table.cells.push_back({static_cast<double>(rules.villagesAt(title.rank))});
    }
    return table;
}

Table spawnsTable(const Project& project, const economy::Conditions& /*conditions*/) {
    const std::vector<village::Biome>& biomes = project.village().biomes;
    Table table{"Wild spawns", "Spawn", headingsOf(project.realm().spawns), biomeHeadings(project.village())};
    table.columns.push_back({"percent", "% of sites", "The share of those biomes' sites that have one near"});
    for (const realm::Spawn& spawn : project.realm().spawns) {
        const JsonPath path = JsonPath("realm.spawns") / spawn.id;
        for (std::size_t biome = 0; biome < biomes.size(); ++biome) {
            table.cells.push_back(storedCell(project.sections(), path / "biomes" / biomes[biome].id,
                                             spawn.livesIn(biome), {CellType::Flag}));
        }
        table.cells.push_back(storedCell(project.sections(), path / "percent",
                                         static_cast<double>(spawn.percent),
                                         {CellType::Whole, realm::percentRange}));
    }
    return table;
}

} // namespace lw
