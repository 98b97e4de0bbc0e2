#include "tests/support/parsers.h"

#include "core/io/files/text_encoding.h"
#include "core/io/game/game_source.h"
#include "core/io/game/game_update.h"
#include "core/io/pages/page_marks.h"
#include "core/io/pages/recipe.h"
#include "core/io/sheets/import.h"
#include "core/io/sheets/table_writer.h"
#include "core/kinds/classic/saved_world.h"
#include "core/map/game_file.h"
#include "core/project/tables.h"
#include "core/project/values.h"
#include "core/project/worlds.h"
#include "core/survey/condition.h"
#include "core/survey/seed_range.h"
#include "tests/support/civ5_files.h"
#include "tests/support/classic_files.h"
#include "tests/support/classic_maps.h"
#include "tests/support/game_replies.h"
#include "tests/support/projects.h"
#include "tests/support/terrain_sets.h"
#include "tests/support/tile_maps.h"
#include "tests/support/workbooks.h"

#include <nlohmann/json.hpp>

namespace lw::test {
namespace {

using Samples = std::vector<std::string>;

constexpr auto discard = [](const auto& /*value*/) {};

/// The default project with two biomes and the smallest maps, so that a fuzzer gets many more runs.
const Project& smallProject() {
    static const Project small = [] {
        Json json = projectWith({"village.generator.size=32", "hex.generator.size=duel",
                                 "classic.generator.width=32", "classic.generator.height=20"})
                        .json();
        json.erase("realm");
        json["checks"] = Json::object();
        Json& biomes = json["village"]["biomes"];
        biomes = Json{{"plains", biomes["plains"]}, {"mountains", biomes["mountains"]}};
        return Project::parse(json.dump()).value();
    }();
    return small;
}

/// Whatever the reader lets through must be safe to generate from.
void generateChangedKinds(const Project& project) {
    for (const auto& kind : project.kinds()) {
        const JsonPath section(kind->id());
        if (project.find(section) != smallProject().find(section)) {
            kind->generator(0)->generate(1, StageIndex::Last);
        }
    }
}

void saveAndOpen(const Project& project) {
    Project::parse(project.text()).value();
}

Result<void> readProjectFile(std::string_view bytes) {
    return io::decodeText(bytes)
        .and_then([](const io::DecodedText& file) { return Project::parse(file.text); })
        .map([](const Project& project) {
            generateChangedKinds(project);
            saveAndOpen(project);
        });
}

Samples projectFiles() {
    return {smallProject().json().dump(),
            contentsOf(SOURCE_DIR "/tests/data/format-2-everything.landwright").toStdString()};
}

/// One assignment a line.
Result<void> readAssignments(std::string_view text) {
    Edits edits;
    for (const std::string& line : split(text, '\n')) {
        const auto edit = Edit::parse(line);
        if (!edit) {
            return fail(edit.error());
        }
        edits.push_back(*edit);
    }
    return smallProject().with(edits).map([text](const Project& project) {
        generateChangedKinds(project);
        // This costs many times the rest, so only some inputs get it.
        if (std::hash<std::string_view>()(text) % 16 == 0) {
            saveAndOpen(project);
        }
    });
}

void addNumberAssignments(Samples& samples, const Json& value, const JsonPath& path) {
    if (withoutAssumedMark(value).is_primitive()) {
        samples.push_back(path.text() + "=" + withoutAssumedMark(value).dump());
        return;
    }
    for (const auto& member : withoutAssumedMark(value).items()) {
        addNumberAssignments(samples, member.value(), path / member.key());
    }
}

Samples generatorAssignments() {
    Samples samples{"village.biomes.plains.name=Flat land\nvillage.biomes.plains.terrain.iron=0.5"};
    for (const auto& kind : smallProject().kinds()) {
        for (const Parameter& parameter : kind->parameters(0)) {
            // A step may leave a setting out.
            if (const Json* value = smallProject().find(parameter.path)) {
                addNumberAssignments(samples, *value, parameter.path);
            }
        }
    }
    return samples;
}

/// The first line names the table.
Result<void> readNamedTable(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    return io::importTable(smallProject(), bytes.substr(0, end),
                           bytes.substr(std::min(end + 1, bytes.size())))
        .map(discard);
}

Result<void> importAllOf(std::string_view bytes) {
    return io::importTable(smallProject(), io::workbookId, bytes,
                           {.answers = {.addRows = true, .addColumns = true}})
        .map(discard);
}

Samples newTables() {
    return {"Building,Input 1,Qty,Output,Cycle (min),Upkeep (gold/h),Tier\nLoom,Wool,2,3 cloth + 1 "
            "wool,2:30,1,a\n",
            "{| class=\"wikitable\"\n! Building !! Input !! Cycle\n|-\n| [[Mill|Windmill]] || "
            "{{Icon|Wheat|5}}<br>1 salt\n"
            "| rowspan=\"2\" | 90s <!-- c -->\n|-\n| Bakery || <nowiki>2 flour</nowiki>\n|}\n"};
}

// A checksum keeps a fuzzer out of an archive, so these two pack its input themselves.

Result<void> readXlsxSheet(std::string_view xml) {
    return importAllOf(xlsxOfXml({{"Goods", std::string(xml)}}));
}

Result<void> readOdsContent(std::string_view xml) {
    return importAllOf(odsOfXml(std::string(xml)));
}

Samples xlsxSheets() {
    return {xlsxSheetXml("Good|Worth|Share\nIron|"
                         R"(<c r="B2"><f>1+1</f><v>2</v></c>|<c s="3"><v>0.5</v></c>)")};
}

Samples odsContents() {
    return {odsContent(
        R"(<table-row><table-cell value-type="string"><p>Good</p></table-cell>)"
        R"(<table-cell value-type="string"><p>Worth</p></table-cell><table-cell number-columns-repeated="9"/>)"
        R"(</table-row><table-row><table-cell value-type="string"><p>Pig<s/><span>iron</span></p>)"
        R"(<annotation><p>note</p></annotation></table-cell>)"
        R"(<table-cell value-type="float" value="2" formula="of:=1+1" number-columns-spanned="2"/>)"
        R"(<covered-table-cell/></table-row><table-row number-rows-repeated="3"><table-cell/></table-row>)")};
}

Samples namedTables() {
    Samples samples{R"(game
[{"id": "plains", "name": "Plains", "productivity": {"iron": 0.5}, "terrain": {"meadow": 0.35}}])"};
    for (const std::string id : {"multipliers", "terrain", "buildings", "biomes", "classic-improvements"}) {
        // Each row more makes every run longer, and reaches no more code.
        Table table = buildTable(smallProject(), id).value();
        table.rows.resize(2);
        table.cells.resize(2 * table.columns.size());
        for (const auto format :
             {io::TableFormat::Csv, io::TableFormat::Tsv, io::TableFormat::Markdown, io::TableFormat::Json}) {
            samples.push_back(id + "\n" + io::writeTable(table, format));
        }
    }
    return samples;
}

/// Whatever an update writes must be readable again.
Result<void> readGameSource(std::string_view bytes) {
    return io::decodeText(bytes).and_then([](const io::DecodedText& file) {
        if (const auto update =
                io::updatedGameSource(Project::defaults(), file.text, io::SourceFormat::TypeScript)) {
            io::sourceTokens(update->bytes).value();
        }
        std::vector<std::string> notices;
        return io::withGameSource(Project::defaults(), file.text, notices).map(discard);
    });
}

Samples gameSources() {
    return {
        "enum Id { A = 'deep-forest' }\nconst POOR = .5, BASE = { wood: 1_0 } as const, re = /[/']/;\n"
        "export const biomes: Array<Biome> = [ // `${x}`\n  { id: 'plains', name: `a\\u{41}` + \"b\",\n"
        "    productivity: { ...BASE, iron: POOR * 2, ['stone']: f(1) }, groundColor: 0x8fba5a, on() {} },\n"
        "  { id: Id.A, terrain: { meadow: 3e-1 } },\n] satisfies B[];\n"};
}

template <io::Markup PageMarkup>
Result<void> readPage(std::string_view bytes) {
    const std::string page(bytes);
    Diagnostics notices;
    return io::findPageMarks(page, PageMarkup, notices).map([&page](const std::vector<io::PageMark>& marks) {
        for (const io::PageMark& mark : marks) {
            const std::string written = page.substr(mark.begin, mark.end - mark.begin);
            mark.shows(written, io::escapeText(written, mark.markup));
            mark.shows(written, written + '\n');
        }
    });
}

Samples pages() {
    return {"# Iron\n\n> - <!-- landwright: table multipliers -->\r\n>   <!-- /landwright -->\n\n"
            "`<!--` <!-- landwright: value 'rate(iron_mine, \"plains\")' -->1<!-- /landwright -->\n"
            "```\n<!-- landwright: example -->\n```\n",
            "A {/* landwright: rate iron_mine biome=plains */}1{/* /landwright */}\n"};
}

Samples wikiPages() {
    return {"<nowiki><!-- /landwright --></nowiki><pre/>\n<!-- landwright: table clumps rows=plains -->\n"
            "{|\n! A !! B\n|-\n| a || 1\n|}\n<!-- /landwright -->\n"};
}

Result<void> readRecipe(std::string_view text) {
    return io::Recipe::parse(text).map([](const io::Recipe& recipe) {
        recipe.words();
        discard(Project::defaults().with(recipe.editsFor(Project::defaults())));
    });
}

Samples recipes() {
    io::Recipe recipe{"map", "village", "plains", 7, 1, {"--grid", "--style=flat"}};
    recipe.addValues(Project::defaults(), JsonPath("village.biomes.plains.terrain"));
    recipe.addContent("tiles");
    return {recipe.text()};
}

/// Conditions, values, guards and ranges share their tokens, so one input is offered to all four.
Result<void> readFormula(std::string_view text) {
    const Project& project = Project::defaults();
    const auto condition = Condition::parse(text, *project.kinds().front()).map([](const Condition& parsed) {
        parsed.holds(std::vector<double>(parsed.metrics.size(), 1));
    });
    const auto value = evaluateValue(project, text).map([](const ProjectValue& found) { found.text(); });
    const bool others = parseGuard(project, text).has_value() || SeedRange::parse(text).has_value();
    return value || others ? Result<void>() : condition;
}

Samples formulas() {
    return {"iron >= 20 and not (sites.windmill / 2 > -1.5e2 or water != 0)",
            "rate(iron_mine, mountains) * 2",
            "spread(iron) < 4 and best_biome(iron) == mountains",
            "village.biomes.plains.terrain.meadow",
            "1..1000",
            "max(abs(score - mean(rate(iron, biome)))) < min(1, 2)"};
}

Result<void> readWorldFile(std::string_view kindId, const NamedBytes& file,
                           const std::optional<NamedBytes>& companion = std::nullopt) {
    const auto kind = Project::defaults().kind(kindId).value();
    return kind->readFile(file, companion).map([&kind](const MapFile& read) {
        kind->generatorFor({.file = std::make_shared<MapFile>(read)})->generate(read.seed, StageIndex::Last);
    });
}

std::string classicFile(bool twoPixelsAByte) {
    return classicPicture(classicPixels(classicMap(Project::defaults(), 1)), twoPixelsAByte);
}

Result<void> readClassicMap(std::string_view bytes) {
    return readWorldFile("classic", {"A.MAP", std::string(bytes)}, NamedBytes{"A.SVE", classicSave(1)});
}

Result<void> readClassicSave(std::string_view bytes) {
    return classic::readSavedSeed(bytes).map(discard);
}

/// The project's section of edited worlds.
Result<void> readEditedWorlds(std::string_view text) {
    return parseJson(text)
        .and_then([](const Json& worlds) {
            return smallProject().with({Edit::setJson(JsonPath(worldsKey), worlds)});
        })
        .map([](const Project& project) {
            for (const auto& kind : project.kinds()) {
                for (const WorldEntry& entry : worldsOf(project, kind->id())) {
                    const auto file = asMapFile(findWorld(project, kind->id(), entry.id).value());
                    const Map map =
                        kind->generatorFor({.file = file})->generate(entry.seed, StageIndex::Last);
                    worldEditingOf(project, kind->id())->flags(*editedWorldIn(file.get()));
                    discard(gameFormatOf(kind->id())
                                ->write(project.rulesOf(kind->id()), {map, entry.name, file.get()}));
                }
            }
        });
}

Samples editedWorlds() {
    const Project& small = smallProject();
    Samples samples;
    for (const char* kind : {"hex", "classic"}) {
        EditedWorld world =
            newWorld(small, small.kind(kind).value()->generator(0)->generate(1, StageIndex::Last), nullptr);
        worldEditingOf(small, kind)->paint(world, {"terrain", "desert"}, {{{1, 1}, {2, 1}, {9, 9}}});
        samples.push_back(small.with(worldEdits(small, world)).value().find(JsonPath(worldsKey))->dump());
    }
    return samples;
}

Samples civ5Files() {
    Samples samples;
    for (const int version : {7, 11, 12}) {
        hexworld::Civ5File file = civ5Empires();
        file.version = version;
        samples.push_back(civ5Bytes(file));
    }
    return samples;
}

} // namespace

const std::vector<Parser>& parsers() {
    static const std::vector<Parser> all{
        {"project", readProjectFile, projectFiles},
        {"assignment", readAssignments, generatorAssignments},
        {"table", readNamedTable, namedTables},
        {"new_table", importAllOf, newTables},
        {"workbook", importAllOf,
         [] {
             return Samples{colonyWorkbook("xlsx"), colonyWorkbook("ods")};
         }},
        {"xlsx_sheet", readXlsxSheet, xlsxSheets},
        {"ods_content", readOdsContent, odsContents},
        {"village", readVillageFile, villageFiles},
        {"tiled_map", readVillageFile, tiledMapFiles},
        {"tiled_world", readTiledWorldFile, tiledWorldFiles},
        {"tileset", readTilesetFile, tilesetFiles},
        {"terrain_sets", layTilesetFile, terrainSetFiles},
        {"ldtk", readVillageFile, ldtkFiles},
        {"game_source", readGameSource, gameSources},
        {"game_reply", readGameReply, gameReplies},
        {"page", readPage<io::Markup::Markdown>, pages},
        {"wiki_page", readPage<io::Markup::Wikitext>, wikiPages},
        {"recipe", readRecipe, recipes},
        {"formula", readFormula, formulas},
        {"classic_map", readClassicMap,
         [] {
             return Samples{classicFile(false), classicFile(true)};
         }},
        {"classic_save", readClassicSave, [] { return Samples{classicSave(1)}; }},
        {"civ5_map",
         [](std::string_view bytes) {
             return readWorldFile("hex", {"A.Civ5Map", std::string(bytes)});
         },
         civ5Files},
        {"worlds", readEditedWorlds, editedWorlds},
    };
    return all;
}

} // namespace lw::test
