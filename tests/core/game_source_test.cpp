#include "core/io/game/game_biomes.h"
#include "core/io/game/game_source.h"
#include "core/io/game/game_update.h"
#include "core/io/sheets/import.h"
#include "core/project/entries.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class GameSourceTest : public QObject {
    Q_OBJECT

    static Project edited(const Project& project, const QString& assignments) {
        Edits edits;
        for (const QString& assignment : assignments.split(';', Qt::SkipEmptyParts)) {
            edits.push_back(Edit::parse("village.biomes." + assignment.toStdString()).value());
        }
        return project.with(edits).value();
    }

    /// The file read into the built-in project, without the biomes that the file lacks.
    static Project projectOf(const QString& source) {
        Project project = io::importTable(Project::defaults(), "game", source.toStdString()).value().project;
        for (const village::Biome& biome : Project::defaults().village().biomes) {
            if (!source.contains(QString::fromStdString(biome.id))) {
                project =
                    project.with(removeEntry(project, EntryKind::Biome, biome.id).value().edits).value();
            }
        }
        return project;
    }

    static io::GameUpdate updated(const Project& project, const QString& source) {
        return io::updatedGameSource(project, source.toStdString(), io::SourceFormat::TypeScript).value();
    }

    static QString plainsWith(const QString& members, const QString& before = {}) {
        return before + "\nexport const biomes = [{ id: 'plains', " + members + " }];\n";
    }

private slots:
    void aTerrainThatIsLeftOutIsNamed() {
        const QString source = plainsWith("terrain: { meadow: 0.3, trees: 0.1, stone: 0, iron: rare() }");
        const io::ImportPreview imported =
            io::importTable(Project::defaults(), "game", source.toStdString()).value();
        QCOMPARE(std::ranges::count_if(imported.notices,
                                       [](const std::string& notice) {
                                           return notice.ends_with("an export adds them: Water 0.04.");
                                       }),
                 1);
    }

    void aMultiplierIsReadHoweverItIsWritten_data() {
        QTest::addColumn<QString>("source");
        const auto add = [](const QString& source) {
            QTest::newRow(qPrintable(source.simplified())) << source;
        };
        for (const char* member :
             {"iron: .25", "'iron': 2.5e-1,", "iron: (0.25 as Rate<A, B>)", "iron: +0.2_5",
              "iron: 1 - 0x3 / (1 + 3)", "iron: 2, /* iron: 3 */ iron: 0.25", "['iron']: 0.25",
              "IRON: 0.25 // }]\n"}) {
            add(plainsWith(QString("productivity: { %1 }").arg(member)));
        }
        add(plainsWith("productivity: { iron: POOR }", "const RICH = 2, POOR: number = 0.25 as const"));
        add(plainsWith("productivity: { iron }", "const iron = 0.25\nfunction f() { const iron = 9 }"));
        add(plainsWith("productivity: { iron: R.low * 2 }", "const R = Object.freeze({ low: 0.125 });"));
        add(plainsWith("productivity: { iron: 7, ...BASE }", "const BASE = { iron: 0.25 } satisfies Rates;"));
        add(plainsWith("productivity: { [Good.Iron]: 0.25 }",
                       "export const enum Good { Iron = 'iron', Other }"));
        add(plainsWith(
            "on(a, b) {}, f: (a, b): number => a, m: new Map<A, B>(), productivity: { iron: 0.25 }"));
        add(plainsWith("productivity: { iron: 0.25 }",
                       "const r = /['\"[{]\\//g, t = `}${`{${1 / 2}`}'`; // it's"));
        add("// const biomes = []\nconst s = 'const biomes = []'\n"
            "export const biomes: ReadonlyArray<Biome<A, B>> = <const>[{ id: `plains`, productivity: { iron: "
            "0.25 } }]");
        add("const plains: Biome = { id: \"plains\", productivity: { iron: 0.25 } }\nexport default "
            "[plains]");
        add("module.exports = { biomes: [{ id: 'plains', productivity: { iron: 0.25 } }] }");
        add("export const BIOME_LIST = [{ id: 'plains', productivity: { iron: 0.25 } }] as const satisfies "
            "readonly B[]");
    }

    void aMultiplierIsReadHoweverItIsWritten() {
        QFETCH(QString, source);
        QCOMPARE(io::likeliestTable(Project::defaults(), source.toStdString()), "game");
        const Project project = projectOf(source);
        QCOMPARE(project.numberAt(JsonPath("village.biomes.plains.productivity.iron")), 0.25);
        QCOMPARE(project.numberAt(JsonPath("village.biomes.plains.productivity.wheat")), 1);
        QCOMPARE(QString::fromStdString(updated(project, source).bytes), source);
        QVERIFY(updated(project, source).differences.empty());
    }

    void textsAndColoursAreRead() {
        const Project project = projectOf(plainsWith("name: 'Ælfred\\'s \\u{1F332}\\x21', description: "
                                                     "\"a\\n\" + 'b\\uD83C\\uDF32', groundColour: '#8B5'"));
        QCOMPARE(biomeOf(project, "plains").name, "Ælfred's 🌲!");
        QCOMPARE(biomeOf(project, "plains").description, "a\nb🌲");
        QCOMPARE(biomeOf(project, "plains").ground.rgb, 0x88BB55U);
    }

    void whatOnlyRunningWouldTellIsLeftAlone_data() {
        QTest::addColumn<QString>("source");
        for (const char* members :
             {"productivity: { iron: scale(2) }", "productivity: { iron: 2, ...IMPORTED }",
              "productivity: rates()", "productivity: { iron: hard ? 2 : 3 }",
              "productivity: { iron: 2 ** 3 }", "productivity: { iron: changing }",
              "productivity: { iron: 2 }, ...overrides", "productivity: { [IMPORTED]: 2 }"}) {
            QTest::newRow(members) << plainsWith(members, "let changing = 2;");
        }
    }

    void whatOnlyRunningWouldTellIsLeftAlone() {
        QFETCH(QString, source);
        const io::ImportPreview imported =
            io::importTable(Project::defaults(), "game", source.toStdString()).value();
        QCOMPARE(imported.project.numberAt(JsonPath("village.biomes.plains.productivity.iron")), 0.5);
        LW_VERIFY_CONTAINS(imported.notices.front().c_str(), "Line 2: ");
        const io::GameUpdate update = updated(projectOf(source), source);
        QCOMPARE(QString::fromStdString(update.bytes), source);
        QVERIFY(update.count(io::GameDifference::Outcome::ByHand) > 0);
    }

    void badFilesAreRefusedWithTheirLine_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("problem");
        const auto add = [](const QString& source, const char* problem) {
            QTest::newRow(problem) << source << problem;
        };
        add(plainsWith("productivity: { iron: 2\n stone: 1 }"),
            "line 3: a comma is missing before \"stone\"");
        add(plainsWith("name: 'open"), "line 2: the quote is never closed");
        add(plainsWith("terrain: {"), "line 2: the ] doesn't match the { of line 2");
        add(plainsWith("\n<<<<<<< HEAD\n"), "line 3: has a merge conflict");
        add(plainsWith("productivity: {\n irn: 2 }"), "line 3: biomes.0.productivity.irn");
        add(plainsWith("productivity: {\r\r iron: -2 }"), "line 4: biomes.0.productivity.iron");
        add(plainsWith("name: A", "const A = B, B = A;"), "defined by itself");
        add(plainsWith("x: " + QString("[").repeated(99) + QString("]").repeated(99)), "nested more than 64");
        add("const biomes = load();", "line 1: the biomes must be written out");
        add("const biomes = [make({ id: 'a' })];", "line 1: a biome must be an object");
        add("const biomes = [{ id: Ids.A }];", "line 1: a biome needs an id");
        add("const ranks = [];", "has no array called biomes");
        QString doubling = "const a0 = [1];";
        for (int i = 1; i < 30; ++i) {
            doubling += QString("const a%1 = [a%2, a%2];").arg(i).arg(i - 1);
        }
        add(plainsWith("x: a29", doubling), "past the limit of 500000 values");
    }

    void badFilesAreRefusedWithTheirLine() {
        QFETCH(QString, source);
        QFETCH(QString, problem);
        const auto imported = io::importTable(Project::defaults(), "game", source.toStdString());
        QVERIFY(!imported);
        LW_VERIFY_CONTAINS(describe(imported.error()).c_str(), problem);
    }

    void onlyWhatDiffersIsWritten_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("assignments");
        QTest::addColumn<QString>("after");
        const auto add = [](const char* before, const char* assignments, const char* after) {
            QTest::newRow(qPrintable(QString(before).simplified())) << before << assignments << after;
        };
        add("productivity: { iron: 0.50 /* a */, wood: 1.10 as M }", "plains.productivity.wood=1",
            "productivity: { iron: 0.50 /* a */, wood: 1 as M }");
        add("groundColor: 0x8FBA5A", "plains.ground=#00a0b0", "groundColor: 0x00A0B0");
        add("ground: 255", "plains.ground=#000100", "ground: 256");
        add("name: 'A', description: `B`", "plains.name=It's \"x\";plains.description=`${y}\\",
            "name: 'It\\'s \"x\"', description: `\\`\\${y}\\\\`");
        add("productivity: {}", "plains.productivity.iron=2", "productivity: { iron: 2 }");
        add("music: 1", "plains.productivity.iron=2", "music: 1, productivity: { iron: 2 }");
        add("productivity: { wood: 2 /* a */ }", "plains.productivity.iron=2",
            "productivity: { wood: 2 /* a */, iron: 2 }");
        add("productivity: {\r\n\twood: 2 // a \r\n}", "plains.productivity.iron=2",
            "productivity: {\r\n\twood: 2, // a \r\n\tiron: 2\r\n}");
        add("productivity: {\n   wood: 2,\n }", "plains.productivity.iron=2",
            "productivity: {\n   wood: 2,\n   iron: 2,\n }");
    }

    void onlyWhatDiffersIsWritten() {
        QFETCH(QString, before);
        QFETCH(QString, assignments);
        QFETCH(QString, after);
        const Project project = projectOf(plainsWith("productivity: {}"));
        const Project imported =
            io::importTable(project, "game", plainsWith(before).toStdString()).value().project;
        QCOMPARE(QString::fromStdString(updated(edited(imported, assignments), plainsWith(before)).bytes),
                 plainsWith(after));
    }

    void sharedValuesAreReportedAndKept_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("reason");
        const auto add = [](const QString& source, const char* reason) {
            QTest::newRow(reason) << source << reason;
        };
        add(plainsWith("productivity: { iron: POOR }", "const POOR = 0.5;"), "constant POOR");
        add(plainsWith("productivity: { iron: 1 / 2 }"), "expression 1 / 2");
        add(plainsWith("productivity: { ...BASE }", "const BASE = { iron: 0.5 };"), "spread ...BASE");
        add(plainsWith("productivity: USED", "const USED = { iron: 0.5 }; f(USED);"), "constant USED");
        add(plainsWith("productivity: OUT", "export const OUT = { iron: 0.5 };"), "constant OUT");
        add("const a = { id: 'plains', productivity: { iron: 0.5 } };\nconst biomes = [a, { ...a, id: "
            "'fenland' }];",
            "constant a");
    }

    void sharedValuesAreReportedAndKept() {
        QFETCH(QString, source);
        QFETCH(QString, reason);
        const io::GameUpdate update =
            updated(edited(projectOf(source), "plains.productivity.iron=3"), source);
        QCOMPARE(QString::fromStdString(update.bytes), source);
        QCOMPARE(update.differences.size(), 1U);
        QCOMPARE(update.differences.front().line, 2);
        QCOMPARE(QString::fromStdString(update.differences.front().words()),
                 "plains.productivity.iron is 0.5 in the file, and 3 in the project; it comes from the " +
                     reason);
    }

    void aBiomeWithANameOfItsOwnIsChangedThere() {
        const QString source =
            "const RATES = { iron: 0.5 };\nexport const a = { id: 'plains', productivity: RATES };\n"
            "export const biomes = [a];";
        QCOMPARE(QString::fromStdString(
                     updated(edited(projectOf(source), "plains.productivity.iron=3"), source).bytes),
                 QString(source).replace("0.5", "3"));
    }

    void aNewBiomeIsWrittenLikeItsNeighbours() {
        const QString first = "const biomes = [\n\t{\n\t\tid: 'plains',\n\t\tgroundColor: 0xABCDEF,\n"
                              "\t\tproductivity: { iron: 2 },\n\t\tmusic: 'x'\n\t}";
        const Project project =
            io::importTable(
                projectOf(first + "]"), "game",
                "[{\"id\": \"deep-forest\", \"productivity\": {\"wood\": 2}, \"groundColor\": \"#0a0b0c\"}]")
                .value()
                .project;
        const io::GameUpdate update = updated(project, first + " // starter\n];");
        QCOMPARE(QString::fromStdString(update.bytes),
                 first + ", // starter\n\t{\n\t\tid: 'deep-forest',\n\t\tgroundColor: 0x0A0B0C,\n"
                         "\t\tproductivity: { wood: 2 }\n\t}\n];");
        LW_VERIFY_CONTAINS(update.notices.front().c_str(), "also have music");
    }

    void theGamesIdsSurvive() {
        const std::string file = "[{\"id\": \"deep-forest\"}, {\"id\": \"saltFlats\"}, {\"id\": "
                                 "\"salt-flats\"}, {\"id\": \"stone\"}]";
        Project project = io::importTable(Project::defaults(), "game", file).value().project;
        QVERIFY(io::importTable(project, "game", file).value().project == project);
        QVERIFY(project.text().starts_with("{\n  \"format\": 2"));
        project =
            project.with(renameEntry(project, EntryKind::Biome, "deep_forest", {"dark", "Dark"}).value())
                .value();
        project =
            project.with(duplicateEntry(project, EntryKind::Biome, "salt_flats", {"copy", "Copy"}).value())
                .value();
        QStringList ids;
        for (const Json& biome :
             io::gameBiomes(Project::parse(project.text()).value(), io::Multipliers::Stated)) {
            ids += QString::fromStdString(biome["id"].get<std::string>());
        }
        QCOMPARE(ids.last(5).join(' '), "deep-forest saltFlats salt-flats stone copy");
    }

    void onlyAnUntouchedExportLosesABiome() {
        const Project& all = Project::defaults();
        const Project fewer = all.with(removeEntry(all, EntryKind::Biome, "fenland").value().edits).value();
        const QString untouched = QString::fromStdString(io::gameBiomesAsTypeScript(all));
        QCOMPARE(updated(fewer, untouched).bytes, io::gameBiomesAsTypeScript(fewer));
        const io::GameUpdate kept = updated(fewer, "// ours\n" + untouched);
        QCOMPARE(QString::fromStdString(kept.bytes), "// ours\n" + untouched);
        QCOMPARE(kept.count(io::GameDifference::Outcome::OnlyInFile), 1);
    }
};

LW_TEST(GameSourceTest)

} // namespace lw::test

#include "game_source_test.moc"
