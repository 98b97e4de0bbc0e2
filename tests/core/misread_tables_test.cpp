#include "core/base/text.h"
#include "core/io/sheets/import.h"
#include "core/io/sheets/table_writer.h"
#include "core/project/tables.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>

namespace lw::test {

class MisreadTablesTest : public QObject {
    Q_OBJECT

    struct Reading {
        /// The project's text, or what is wrong.
        QString result;
        QString notices;
    };

    static Reading read(const char* table, const QByteArray& bytes, const io::ImportOptions& options = {}) {
        const auto imported = io::importTable(Project::defaults(), table, bytes.toStdString(), options);
        if (!imported) {
            return {QString::fromStdString(describe(imported.error()))};
        }
        return {QString::fromStdString(imported->project.text()),
                QString::fromStdString(join(imported->notices, "\n"))};
    }

    static QString with(std::vector<std::string> assignments) {
        for (std::string& assignment : assignments) {
            assignment.insert(0, "village.");
        }
        return QString::fromStdString(projectWith(assignments).text());
    }

private slots:
    void anotherTableIsSkippedAndListed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("lines");
        const auto add = [](const char* name, const QByteArray& bytes, const char* lines) {
            QTest::newRow(name) << bytes << lines;
        };
        const QByteArray ours = "Resource,Plains,Fenland\nIron,0.55,0.65\n";
        add("below", ours + "\nResource,Price,Stack\nWood,12,50\n", "Lines 4 to 5");
        add("no gap", ours + "Resource,Price,Stack\nWood,12,50\n", "Lines 3 to 4");
        add("other corner", ours + ",,\nItem,Price,Stack\nWood,12,50\nIron,3,4\n", "Lines 4 to 6");
        add("no corner", ours + "\n,Price,Stack\nWood,12,50\n", "Lines 4 to 5");
        add("ids", ours + "\nid,Price,Stack\nwood,12,50\n", "Lines 4 to 5");
        add("titled", ours + "Market\nItem,Price,Stack\nWood,12,50\n", "Lines 4 to 5");
        add("subtitled", ours + "\nItem,Price,Stack\nRaw goods\nSalt,,\nWood,12,50\n", "Lines 4 to 7");
        add("narrower", ours + "\nItem,Price\nWood,12\n", "Lines 4 to 5");
        add("numbers as headings", ours + "\nResource,1,2\nWood,12,50\n", "Lines 4 to 5");
        add("above", "Resource,Price,Stack\nWood,12,50\n\n" + ours, "Lines 1 to 2");
        add("between", "Resource,Plains,Fenland\n\nResource,Price,Stack\nWood,12,50\n\n" + ours,
            "Lines 3 to 4");
        add("markdown",
            "# Notes\n\n| Resource | Plains | Fenland |\n|---|---|---|\n| Iron | 0.55 | 0.65 |\n\nWood\n\n"
            "| Ware | Price | Stack |\n|---|---|---|\n| Wood | 12 | 50 |\n| Salt | 30 | 20 |\n",
            "Lines 9 to 12");
    }

    void anotherTableIsSkippedAndListed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, lines);
        const Reading reading = read("multipliers", bytes);
        QCOMPARE(reading.result,
                 with({"biomes.plains.productivity.iron=0.55", "biomes.fenland.productivity.iron=0.65"}));
        LW_VERIFY_CONTAINS(reading.notices, lines + " are another table");
    }

    void buildCostsAreNotAmounts() {
        QCOMPARE(read("buildings",
                      "| Building | Amount | Cycle (s) |\n|---|---|---|\n| Bakery | 5 | 90 |\n\n## Costs\n\n"
                      "| Building | Planks | Coins |\n|---|---|---|\n| Quarry | 20 | 300 |\n")
                     .result,
                 with({"buildings.bakery.amount=5", "buildings.bakery.cycle_seconds=90"}));
    }

    void whatMayBeAnotherTableIsRefused() {
        const QByteArray ours = "Good,Plains,Fenland\nIron,2,3\n";
        LW_VERIFY_CONTAINS(read("multipliers", ours + "Item,Price,Stack\nWood,12,50\n").result,
                           "line 3, column 1 (Good): this could be a note, or the headings");
        LW_VERIFY_CONTAINS(read("multipliers", ours + "\nSource,Price,Stack\nWood,12,50\n").result, "line 4");
        LW_VERIFY_CONTAINS(read("multipliers", ours + "\nGood,Plains,\nSalt,2,\n").result, "a second table");
        LW_VERIFY_CONTAINS(read("multipliers", ours + "\nPrice,Stack\nWood,12,50\n").result, "line 4");
        LW_VERIFY_CONTAINS(read("multipliers", "Good,Plains,,Good,Fenland\nIron,2,,Wood,3\n").result,
                           "line 2, column 4 (Good): a second table");
    }

    void notesAndRepeatedHeadingsDontEndATable() {
        QCOMPARE(read("multipliers",
                      "Good,Plains,Fenland\n,factor,factor\nIron,2,3\n\nLuxuries\n# ask Ops,or not,maybe\n"
                      "Good,Plains,Fenland\nWine,4,5\n")
                     .result,
                 with({"biomes.plains.productivity.iron=2", "biomes.fenland.productivity.iron=3",
                       "biomes.plains.productivity.wine=4", "biomes.fenland.productivity.wine=5"}));
    }

    void aShortRowClearsNothing() {
        const QString expected = with({"buildings.brewery.amount=3", "buildings.dairy.amount=4"});
        for (const char* bytes :
             {"Building,Amount,Cycle (s),Inputs,Boost,Meadow bonus\nBrewery,3\nDairy,4\n",
              "| Building | Amount | Inputs | Boost |\n|-|-|-|-|\n| Brewery | 3 |\n| Dairy | 4 |\n",
              R"({"brewery": {"amount": 3}, "dairy": {"amount": 4, "inputs": ""}})"}) {
            QCOMPARE(read("buildings", bytes).result, expected);
        }
    }

    void whateverIsClearedIsSaid() {
        QCOMPARE(read("buildings", "Building,Inputs,Boost\nBrewery,,\nDairy,,-\n").notices,
                 "Brewery: blank, and so cleared: Inputs (was 2 hops).\nDairy: blank, and so cleared: Boost "
                 "(was salt).");
        const Reading multipliers = read("multipliers", "Good,Plains,Fenland\nIron,0.5\n");
        QCOMPARE(multipliers.result, with({"biomes.fenland.productivity.iron=1"}));
        QCOMPARE(multipliers.notices, "Iron: blank, and so set to 1: Fenland (was 0.6).");
        LW_VERIFY_CONTAINS(read("game", R"([{"id": "plains", "productivity": {"apples": 2}}])").notices,
                           "Plains: left out, and so set to 1: Cheese (was 1.3), ");
    }

    void thousands_data() {
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<int>("locale");
        QTest::addColumn<double>("cycle");
        constexpr double refused = 0;
        using enum io::DecimalMark;
        const auto add = [](const QByteArray& cells, io::DecimalMark locale, double cycle) {
            QTest::addRow("%s %d", cells.data(), static_cast<int>(locale))
                << cells << static_cast<int>(locale) << cycle;
        };
        add("\t1.200\t2", Comma, 1200);
        add("\t1,200\t2", Comma, 1.2);
        add("\t1.200\t2.5", Comma, 1.2);
        add("\t1,200\t2", Dot, 1200);
        add("\t1.125\t2", Dot, 1.125);
        add("\t1.200\t2", Dot, refused);
        add("\t1.200\t2", Unknown, refused);
        add("\t1.125\t2", Unknown, refused);
        add("\t1.200\t1.000,5", Unknown, 1200);
        add(",\"1,200\",2.5", Unknown, 1200);
        add(",\"1,200\",2", Unknown, refused);
        add(",1.200,2", Unknown, refused);
        add(",1.125,2", Unknown, 1.125);
        add(";1.200;2,5", Unknown, 1200);
        add(";1.200;2", Unknown, refused);
    }

    void thousands() {
        QFETCH(QByteArray, cells);
        QFETCH(int, locale);
        QFETCH(double, cycle);
        const QByteArray bytes =
            QByteArray("Building,Cycle (s),Amount\nVineyard").replace(',', cells[0]) + cells;
        const auto imported = io::importTable(Project::defaults(), "buildings", bytes.toStdString(),
                                              {.locale = static_cast<io::DecimalMark>(locale)});
        if (cycle == 0) {
            LW_VERIFY_CONTAINS(describe(problemsOf(imported)).c_str(), "could be 1.");
        } else {
            QCOMPARE(imported.value().project.numberAt(JsonPath("village.buildings.vineyard.cycle_seconds")),
                     cycle);
        }
    }

    void aCopiedTableComesBackInAnyLocale() {
        const Project source = projectWith({"village.goods.ale.worth=1.125"});
        for (const auto written : {io::DecimalMark::Dot, io::DecimalMark::Comma}) {
            for (const auto locale :
                 {io::DecimalMark::Dot, io::DecimalMark::Comma, io::DecimalMark::Unknown}) {
                const std::string text = io::tableForClipboard(*buildTable(source, "goods"), written);
                QCOMPARE(read("goods", text.c_str(), {.locale = locale}).result,
                         QString::fromStdString(source.text()));
            }
        }
    }

    void anEncodingIsNamedOrSaidToBeAssumed() {
        const QByteArray gbk = "id,Name\niron,\xCC\xFA\xBF\xF3\nwood,\xC4\xBE\xB2\xC4\n";
        LW_VERIFY_CONTAINS(read("goods", gbk).notices, "read as Windows-1252");
        const Reading named = read("goods", gbk, {"GBK"});
        QCOMPARE(named.result, with({"goods.iron.name=铁矿", "goods.wood.name=木材"}));
        QCOMPARE(named.notices, "");
        QCOMPARE(read("goods", "id,Name\niron,\x80\x8A\n").result, with({"goods.iron.name=€Š"}));
        QCOMPARE(read("goods", "\xEF\xBB\xBFid,Name\niron,é\n", {"GBK"}).result, with({"goods.iron.name=é"}));
        for (const auto unmarked : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(read("goods", QStringEncoder(unmarked).encode(u"id,Name\niron,铁\n")).result,
                     with({"goods.iron.name=铁"}));
        }
        LW_VERIFY_CONTAINS(read("goods", gbk, {"UTF-8"}).result, "line 2: isn't UTF-8 text");
        LW_VERIFY_CONTAINS(read("goods", "id,Name\niron,\x81\x20\n", {"Shift_JIS"}).result,
                           "line 2: isn't Shift_JIS");
        LW_VERIFY_CONTAINS(read("goods", gbk, {"Elvish"}).result, "unknown encoding \"Elvish\"");
        LW_VERIFY_CONTAINS(read("multipliers", "Good,Plains\nIron,1\n\xCC\xFA,2\n").result,
                           "read as Windows-1252");
    }

    void aGuessThatAFileStatesIsConfirmed() {
        const QString confirmed = with({"buildings.orchard.amount=4"});
        QVERIFY(confirmed != with({}));
        QCOMPARE(read("buildings", "Building,Amount,Width\nOrchard,4,\n").result, confirmed);
        QCOMPARE(read("buildings", "Building,Amount,Width\nOrchard,4,4*\n").result, confirmed);
        QCOMPARE(read("buildings", "Building,Orchard\nAmount,4\nWidth,4\nAssumed,width\n").result, confirmed);
        for (const std::string& id : io::editableTableIds(Project::defaults())) {
            const std::string page =
                io::writeTable(*buildTable(Project::defaults(), id), io::TableFormat::Markdown);
            QVERIFY2(read(id.c_str(), page.c_str()).result == with({}), id.c_str());
        }
        const JsonPath iron("village.biomes.plains.terrain.iron");
        const Project guessed = projectWith({iron.text() + R"(={"assumed": 0.005})"});
        QVERIFY(guessed.isAssumed(iron));
        QVERIFY(!io::importTable(guessed, "game", R"([{"id": "plains", "terrain": {"iron": 0.005}}])")
                     .value()
                     .project.isAssumed(iron));
    }

    void aJsonListMayBeAnyTablesRows() {
        const QByteArray list = R"([{"id": "bakery", "amount": 5, "cycle_seconds": 90}])";
        QCOMPARE(read("buildings", list).result,
                 with({"buildings.bakery.amount=5", "buildings.bakery.cycle_seconds=90"}));
        QCOMPARE(read("buildings", "```json\n" + list + "\n```\n").result, read("buildings", list).result);
        QCOMPARE(io::likeliestTable(Project::defaults(), list.toStdString()), "buildings");
        LW_VERIFY_CONTAINS(read("buildings", R"([{"amount": 5}])").result, "needs an \"id\"");
        LW_VERIFY_CONTAINS(read("buildings", R"([{"id": "plains", "productivity": {}}])").result,
                           "array of biomes");
    }

    void jsonMayHaveCommentsAndTrailingCommas() {
        const auto imported = io::importTable(Project::defaults(), "game",
                                              "/* a */ [\n // cold north\n {\"id\":\"tundra\",\"name\":\"T "
                                              "\\\" // ,]\",\"productivity\":{\"meat\":1.5,},}, // b\n]");
        QCOMPARE(biomeOf(imported.value().project, "tundra").name, "T \" // ,]");
        QCOMPARE(imported->project.numberAt(JsonPath("village.biomes.tundra.productivity.meat")), 1.5);
        LW_VERIFY_CONTAINS(read("game", "[ // c\n{id: 1}]").result, "line 2, column 2");
    }
};

LW_TEST(MisreadTablesTest)

} // namespace lw::test

#include "misread_tables_test.moc"
