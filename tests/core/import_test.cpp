#include "core/io/game/game_biomes.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/import.h"
#include "core/io/sheets/table_writer.h"
#include "core/project/tables.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>

using namespace lw;
using namespace lw::test;

namespace {

QString importProblems(const char* table, const QByteArray& bytes) {
    return QString::fromStdString(
        describe(problemsOf(io::importTable(Project::defaults(), table, bytes.toStdString()))));
}

QString importedText(const Project& project, std::string_view table, std::string_view bytes) {
    const auto imported = io::importTable(project, table, bytes);
    return QString::fromStdString(imported ? imported->project.text() : describe(imported.error()));
}

/// Differs from the default in every editable table, with text that formats tend to mangle.
Project awkwardProject() {
    return projectWith({"village.biomes.plains.productivity.iron=1.125",
                        "village.biomes.fenland.terrain.iron=0.000125",
                        "village.biomes.plains.name==SUM(A1), \"big\"; é",
                        "village.biomes.plains.description='-two\nlines\t|",
                        "village.biomes.fenland.description=", "village.goods.ale.name=@ale",
                        "village.goods.ale.worth=1.125", "village.buildings.vineyard.cycle_seconds=1200.5",
                        R"(village.buildings.vineyard.inputs={"wood": 0.5, "apples": 2})",
                        "village.buildings.dairy.boost=null",
                        R"(village.buildings.quarry.boost={"good": "ale", "amount": 2, "factor": 1.25})",
                        "village.buildings.quarry.width=3", "village.modifier_sets.late_game.fear=0.9",
                        "realm.ranks.bailiff.rank=8"});
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* kind, const QByteArray& bytes) { QTest::newRow(kind) << bytes; };
        const QString plain = "Good,Plains,Mountains\nIron,1.15,2.5\nWine,0.25,\n";
        add("plain", plain.toUtf8());
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(plain));
        add("Windows-1252", "Gut;Plains;Mountains\rIron\xA0;\xD7"
                            "1,15;2,5\rWine;0,25;\x96");
        add("semicolons", "\xEF\xBB\xBFsep=;\r\nGood;Plains;Mountains\r\nIron;1,15;2,5\r\nWine;0,25;\r\n");
        add("quoted commas",
            "\"Good\",\"Plains\",\"Mountains\"\nIron,\"1,15\",\"2,5\"\nWine,\"0,25\",\"\"\n");
        add("ragged tabs", "\tPlains\tMountains\nIron\t1.15\t2.5\nWine\t0.25");
        add("no corner", "Plains\tMountains\nIron\t1.15\t2.5\nWine\t0.25");
        add("names last", "Mountains,Plains,Good\n2.5,1.15,Iron\n,0.25,Wine\n");
        add("numbered", ",Good,Plains,Mountains\n1,Iron,1.15,2.5\n2,Wine,0.25,\n");
        add("turned", "Biome,wine,IRON\n mountain  foothills ,,250%\nplains,x0.25,115%\n");
        add("titles and notes", "Pass 3, "
                                "draft\n,,\n,Good,Plains,Mountains,Notes\n,Iron,1.15,2.5,up\n\n,Wine,0.25\n,"
                                "Total,1.4,3.5\nAsk first, please\n");
        add("markdown", "# Pass\n\n| Good | Plains | Mountains |\n|---|--:|--:|\n| **Iron** | 1.15 | 2.5 "
                        "|\n| Wine | 0.25 | |\n");
        add("json",
            R"({"iron": {"plains": 1.15, "mountains": 2.5}, "wine": {"plains": 0.25, "mountains": 1}})");
    }

    void readsTablesAsPeopleSaveThem() {
        QFETCH(QByteArray, bytes);
        const Project expected = projectWith(
            {"village.biomes.plains.productivity.iron=1.15", "village.biomes.mountains.productivity.iron=2.5",
             "village.biomes.plains.productivity.wine=0.25", "village.biomes.mountains.productivity.wine=1"});
        QCOMPARE(importedText(Project::defaults(), "multipliers", bytes.toStdString()),
                 QString::fromStdString(expected.text()));
    }

    void refusesWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << bytes << message;
        };
        add("Good,Fenlnad\nIron,1\n",
            R"(line 1, column 2: unknown heading "Fenlnad"; did you mean "Fenland"?)");
        add("Good,Fenland\nIron,2\nWnie,1\n",
            R"(line 3, column 1 (Good): unknown name "Wnie"; did you mean)");
        add("Good,Fenland\n\nIron,-2\n", "line 3, column 2 (Fenland): must be a number from 0 to 100");
        add("Good,Fenland\nIron,many\n", R"(not "many")");
        add("Good,Fenland\nIron,1\niron,2\n", "is repeated from line 2");
        add("Good,Fenland,fenland\nIron,1,2\n", "is repeated from column 2");
        add("Good,Fenland\nIron,1,5\n", "decimal commas");
        add("Good,Fenland\nIron,+25%\n", "a value or a change");
        add("Good,Fenland\nIron,\"1\n", "line 2, column 2: this quote is never closed");
        add("Good,Fenland,Plains\nIron,1,2\nGood,Plains,Fenland\nWine,1,2\n", "a second table");
        add("PK\x03\x04", "is a damaged workbook");
        add("a,b\n1,2\n", "no table found");
        add(QByteArray(maxInputBytes + 1, 'x'), "limit of 16 MB");
    }

    void refusesWithPlaceAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        LW_VERIFY_CONTAINS(importProblems("multipliers", bytes), message);
    }

    void doesNotGuessBetweenThousandsAndFractions() {
        LW_VERIFY_CONTAINS(importProblems("buildings", "Building\tCycle (s)\nVineyard\t1,200\n"),
                           "could be 1.2 or 1200");
        QCOMPARE(io::readNumber("1,200", village::cycleRange, {io::DecimalMark::Comma}).value(), 1.2);
        QCOMPARE(io::readNumber("1.200,5", village::cycleRange, {}).value(), 1200.5);
        QVERIFY(!io::readNumber("110%", village::cycleRange, {io::DecimalMark::Dot}));
    }

    void exportThenImportIsTheIdentity() {
        const Project source = awkwardProject();
        for (const auto format : {io::TableFormat::Csv, io::TableFormat::Tsv, io::TableFormat::Json}) {
            Project target = Project::defaults();
            for (const std::string& id : io::editableTableIds(source)) {
                const std::string exported = io::writeTable(*buildTable(source, id), format);
                QCOMPARE(importedText(source, id, exported), QString::fromStdString(source.text()));
                // The default project doesn't know the renamed good by its new name.
                const auto imported = io::importTable(
                    target, id, QString::fromStdString(exported).replace("\n'@ale", "\nale").toStdString());
                QVERIFY2(imported, describe(problemsOf(imported)).c_str());
                target = imported->project;
            }
            QCOMPARE(QString::fromStdString(target.text()), QString::fromStdString(source.text()));
        }
    }

    void namesStayTextAndStayApart() {
        const Project project = projectWith(
            {"village.biomes.plains.short_name==1+1", "village.biomes.fenland.short_name=Wildwood"});
        const std::string csv = io::writeTable(*buildTable(project, "multipliers"), io::TableFormat::Csv);
        QVERIFY(csv.starts_with("Good,'=1+1,"));
        QCOMPARE(importedText(project, "multipliers", csv), QString::fromStdString(project.text()));
    }

    void aChangedValueIsNoLongerAssumed() {
        const auto imported = io::importTable(Project::defaults(), "buildings",
                                              "Building,Amount,Width,Assumed\nOrchard,5,4,amount width\n");
        QVERIFY(!imported.value().project.isAssumed(JsonPath("village.buildings.orchard.amount")));
        QVERIFY(imported->project.isAssumed(JsonPath("village.buildings.orchard.width")));
    }

    void theAssumedColumnOnlyMarksValues() {
        QCOMPARE(importedText(Project::defaults(), "baskets", "Good,Feast,Assumed\nApples,40,FEAST\n"),
                 QString::fromStdString(Project::defaults().text()));
        LW_VERIFY_CONTAINS(importProblems("baskets", "Good,War,Feast,Assumed\n,4,,war\n,,40,feast\n"),
                           "no name");
    }

    void theGamesBiomesGoOutAndComeBack() {
        const Project source = projectWith(
            {"village.biomes.plains.productivity.iron=1", "village.biomes.plains.name=\"A \\\"B\\\"\"",
             "village.biomes.fenland.ground=#010203", "village.biomes.fenland.terrain.pitch=0.05"});
        QCOMPARE(importedText(Project::defaults(), "game", io::gameBiomesAsJson(source)),
                 QString::fromStdString(source.text()));
        LW_VERIFY_CONTAINS(io::gameBiomesAsTypeScript(source).c_str(),
                           "id: \"plains\",\n    name: \"A \\\"B\\\"\",");

        const auto added = io::importTable(
            source, "biomes",
            R"([{"id": "tundra", "name": "Tundra", "productivity": {"meat": 2}, "groundColor": 255}])");
        QCOMPARE(biomeOf(added.value().project, "tundra").ground.rgb, 255U);
        QCOMPARE(added->project.numberAt(JsonPath("village.biomes.tundra.productivity.meat")), 2);
        LW_VERIFY_CONTAINS(importProblems("game", R"([{"id": "plains", "productivity": {"irn": 2}}])"),
                           "biomes.0.productivity.irn");
    }
};

LW_TEST(ImportTest)
#include "import_test.moc"
