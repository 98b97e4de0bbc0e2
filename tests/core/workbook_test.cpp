#include "core/io/sheets/link/sheet_updates.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/io/sheets/workbook/workbook_writer.h"
#include "core/io/sheets/workbook/zip_archive.h"
#include "core/project/entries.h"
#include "core/project/templates.h"
#include "tests/core/imports.h"
#include "tests/support/needs.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/workbooks.h"

#include <QtTest>

namespace lw::test {

class WorkbookTest : public QObject {
    Q_OBJECT

    const Project& game_ = Project::defaults();

    static Imported colony(const char* suffix) {
        return {blankProject(), "workbook", colonyWorkbook(suffix),
                withColumnAnswer(addingAll(), "Sell price", "worth")};
    }

private slots:
    void anotherGameGoesIntoABlankProject() {
        const Imported xlsx = colony("xlsx");
        const QString recipe =
            "inputs output amount by_products cycle_seconds workers build_cost upkeep power_kw";
        QCOMPARE(xlsx.cells("buildings", "electrolyser", recipe),
                 "3 ice|oxygen|2|4 hydrogen|60|2|20 steel + 5 glass|60 credits|120");
        QCOMPARE(xlsx.cells("buildings", "kiln", recipe),
                 "3 sand + 1 hydrogen|glass|1||120|2|25 steel|60 credits|150");
        QCOMPARE(xlsx.cells("buildings", "habitat", "output build_cost"), "|40 steel + 20 glass");
        QCOMPARE(xlsx.cells("buildings", "ice_drill", "cycle_seconds"), "90");
        QCOMPARE(xlsx.cells("goods", "ice", "worth mass_kg stackable notes"),
                 "2|1.125|TRUE|Melts\nin transit");
        QCOMPARE(xlsx.cells("goods", "hydrogen", "tier notes"), "Refined|Keep  cold");
        QCOMPARE(xlsx.cells("goods", "oxygen", "worth"), "6.6");
        QCOMPARE(xlsx.cells("multipliers", "sand", "polar_cap dune_sea canyon"), "0.5|1.62|1");
        QCOMPARE(xlsx.cells("multipliers", "ore", "canyon"), "1.1");
        QCOMPARE(xlsx.project.village().goods.size(), 8U);
        QVERIFY(xlsx.project.village().goods[0].color != xlsx.project.village().goods[1].color);
        QCOMPARE(xlsx.project.village().biomes.size(), 3U);
        QCOMPARE(xlsx.project.village().buildings.size(), 7U);
        LW_VERIFY_CONTAINS(xlsx.notices, "Skipped sheets: Read me.");
        QCOMPARE(QString::fromStdString(colony("ods").project.text()),
                 QString::fromStdString(xlsx.project.text()));
    }

    void aStudiosResourcesAreItsGoods() {
        for (const Project& before : {game_, blankProject()}) {
            for (const char* cells : {"Resource|Stack\nIron|50\nLog|20",
                                      "Name|Kind|Stack\nIron|Raw|50\nBread|Food|20\nLog|Raw|20"}) {
                const Imported read(before, "workbook", xlsxOf({{"Resources", cells}}), addingAll());
                QCOMPARE(read.cells("goods", "iron", "stack"), "50");
                QCOMPARE(read.cells("goods", "log", "stack"), "20");
            }
        }
        const Imported yields(game_, "workbook",
                              xlsxOf({{"Resources", "Resource|Food|Production\nIron|2|3"}}));
        QCOMPARE(yields.cells("hex-resources", "iron", "food production"), "2|3");
    }

    void aCellIsReadAsItIsShown_data() {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* cell, const char* expected) {
            QTest::newRow(cell) << cell << expected;
        };
        add("1.125", "1.125");
        add("<c><f>B9*3</f><v>132.99999999999997</v></c>", "133");
        add(R"(<c s="1"><v>0.10416666666666667</v></c>)", "150");
        add(R"(<c t="inlineStr"><is><r><t>9</t></r><r><t>0s</t></r><rPh><t>x</t></rPh></is></c>)", "90");
        add(R"(<c s="2"><v>45413</v></c>)",
            "Buildings, B2 (Cycle (s)): must be a number from 1 to 1000000, not \"2024-05-01\"");
        add(R"(<c t="e"><f>1/0</f><v>#DIV/0!</v></c>)", "Buildings, B2 (Cycle (s)): holds the error #DIV/0!");
        add("<c><f>2*3</f><v/></c>", "Buildings, B2 (Cycle (s)): this formula was saved without its value");
        add("1,200", "Buildings, B2 (Cycle (s)): \"1,200\" could be 1.2 or 1200");
    }

    void aCellIsReadAsItIsShown() {
        QFETCH(QString, cell);
        QFETCH(QString, expected);
        const Imported read(game_, "workbook",
                            xlsxOf({{"Buildings", "Building|Cycle (s)\nBakery|" + cell.toStdString()}}));
        const QString found = read.cells("buildings", "bakery", "cycle_seconds");
        QCOMPARE(read.problems.isEmpty() ? found : found.left(expected.size()), expected);
    }

    void repeatedCellsOfAnOdsFileCount() {
        const auto sheets = io::readWorkbook(odsOfXml(odsContent(
            R"(<table-row number-rows-repeated="3"><table-cell number-columns-repeated="9999"/></table-row>)"
            R"(<table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"/>)"
            R"(<table-cell number-columns-repeated="2" value-type="float" value="7"/></table-row>)")));
        const io::Sheet& sheet = sheets.value().front().cells.value();
        QCOMPARE(sheet.size(), 2U);
        QCOMPARE(sheet.back().line, 5U);
        QVERIFY(sheet.back().at(1).empty() && sheet.back().at(2) == "7" && sheet.back().at(3) == "7");
    }

    void badFilesAreRefusedWithTheirCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const std::string& bytes, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << message;
        };
        using namespace std::string_literals;
        const std::string sound = xlsxOf({{"Goods", "Good|Worth\nIron|3"}});
        std::string changed = sound;
        changed[changed.find("xl/2.xml") + 20] ^= 1;
        add("cut short", sound.substr(0, sound.size() / 2), "is a damaged workbook");
        add("one bit", changed, "is a damaged workbook (xl/2.xml");
        add("unfinished", xlsxOfXml({{"Goods", "<worksheet><sheetData><row>"}}), "is a damaged workbook");
        add("entities", xlsxOfXml({{"Goods", R"(<!DOCTYPE a [<!ENTITY b "c">]><worksheet/>)"}}),
            "document type");
        add("deep", xlsxOfXml({{"Goods", QByteArray("<a>").repeated(100).toStdString()}}),
            "nested too deeply");
        add("password", "\xD0\xCF\x11\xE0...E\0n\0c\0r\0y\0p\0t\0e\0d\0"s, "protected by a password");
        add("ods password", zipOf({{"META-INF/manifest.xml", "<manifest:encryption-data/>"}}),
            "protected by a password");
        add("xls", "\xD0\xCF\x11\xE0....", "save it as .xlsx");
        add("other archive", zipOf({{"a.txt", "a"}}), "has no sheets");
        add("large", xlsxOfXml({{"Goods", std::string(io::maxUnpackedBytes, ' ')}}), "limit of 64 MB");
        add("filled",
            odsOfXml(odsContent(
                R"(<table-row number-rows-repeated="999999"><table-cell number-columns-repeated="9999" )"
                R"(value-type="float" value="1"/></table-row>)")),
            "more than 100000 cells");
        add("no table", xlsxOf({{"Todo", "Call|Ops\nBuy|milk"}}), "no sheet is a table");
    }

    void badFilesAreRefusedWithTheirCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        LW_VERIFY_CONTAINS(Imported(game_, "workbook", bytes.toStdString()).problems, message);
    }

    void sheetsThatShareRowsAreToldApart() {
        const Imported both(game_, "workbook",
                            xlsxOf({{"Selling", "Good|Plains|Fenland\nIron|12|50"},
                                    {"Multipliers", "Good|Plains|Fenland\nIron|2|3"},
                                    {"Farms", "Building|Workers\nOrchard|2"},
                                    {"Mines", "Building|Workers\nQuarry|5"}}));
        QCOMPARE(both.cells("multipliers", "iron", "plains"), "2");
        QCOMPARE(both.cells("buildings", "orchard", "workers") + both.cells("buildings", "quarry", "workers"),
                 "25");
        LW_VERIFY_CONTAINS(both.notices, "Skipped sheets: Selling.");
        LW_VERIFY_CONTAINS(Imported(game_, "workbook",
                                    xlsxOf({{"Buildings", "Building|Workers\nQuarry|2"},
                                            {"Old", "Building|Workers\nQuarry|5"}}))
                               .problems,
                           "Old, B2 (Workers): Quarry, Workers has another value in Buildings!B2");
    }

    void anExportImportsUnchanged() {
        LW_NEEDS(WorkbookWriter);
        const Project awkward = projectWith({"village.goods.ale.name==1+1", "village.goods.wine.name=\"007\"",
                                             "village.goods.ale.worth=0.30000000000000004",
                                             "village.biomes.plains.description= a_x000D_b\r\n<c>",
                                             "village.buildings.bakery.cycle_seconds=1.125"});
        for (const Project& project : {game_, awkward, colony("ods").project}) {
            const std::string bytes = io::writeWorkbook(project, {}).value();
            const Imported back(project, "workbook", bytes);
            QCOMPARE(back.problems, "");
            QCOMPARE(QString::fromStdString(back.project.text()), QString::fromStdString(project.text()));
            QVERIFY(io::isUntouchedExport(bytes));
        }
        const std::string bytes = io::writeWorkbook(awkward, {}, {"goods", "buildings"}).value();
        QVERIFY(
            !io::ZipArchive::open(bytes).value().unpack("xl/worksheets/sheet1.xml").value().contains("<f>"));
        io::Answers renamed;
        renamed.names[{"good", "=1+1"}] = {io::Verdict::Match, "ale"};
        renamed.names[{"good", "007"}] = {io::Verdict::Match, "wine"};
        const Imported other(game_, "workbook", bytes, renamed);
        QCOMPARE(other.cells("goods", "ale", "name") + other.cells("goods", "wine", "name"), "=1+1007");
        QCOMPARE(other.cells("buildings", "bakery", "cycle_seconds"), "1.125");
    }

    void anExportThatWasSavedAgainIsTheStudios() {
        LW_NEEDS(WorkbookWriter);
        const std::string exported = io::writeWorkbook(game_, {}, {"goods"}).value();
        const std::string saved = colonyWorkbook("xlsx");
        const auto mixed = [](const std::string& author, const std::string& program) {
            const auto part = [](const std::string& bytes, const std::string& name) {
                return std::pair(name,
                                 io::ZipArchive::open(bytes).value().unpack(name).value().toStdString());
            };
            return zipOf({part(author, "docProps/core.xml"), part(program, "docProps/app.xml")});
        };
        QVERIFY(io::isUntouchedExport(mixed(exported, exported)));
        QVERIFY(!io::isUntouchedExport(mixed(exported, saved)));
        QVERIFY(!io::isUntouchedExport(mixed(saved, exported)));
    }

    void valuesGoBackInTheSheetsOwnTerms() {
        const Project imported = colony("xlsx").project;
        Edits edits = addEntry(imported, EntryKind::Building, {"mint", "Mint"}).value();
        for (const char* change :
             {"ice_drill.cycle_seconds=100", "ice_drill.upkeep.credits=45", R"(ore_rig.inputs={"ice": 2})",
              "electrolyser.by_products.hydrogen=5", R"(kiln.build_cost={"steel": 25, "ore": 1})"}) {
            edits.push_back(Edit::parse(std::string("village.buildings.") + change).value());
        }
        const Project edited = imported.with(edits).value();
        const io::LinkedSource linked{"colony.xlsx", io::readImportSource(colonyWorkbook("xlsx")).value(),
                                      withColumnAnswer({}, "Sell price", "worth")};
        const io::SheetUpdate update = io::sheetUpdates(edited, linked, "buildings").value().front();
        QStringList cells;
        for (const io::ChangedCell& cell : update.changed) {
            cells += QString::fromStdString(cell.address + '=' + cell.inProject.text);
        }
        cells.sort();
        QCOMPARE(
            cells.join(' '),
            "A14=Mint B7=Ice C7=2 F10=2 Oxygen + 5 Hydrogen F14=1 Credits G14=1 H14=120 H6=100s L6=0.75");
        LW_VERIFY_CONTAINS(join(update.notices, " ").c_str(),
                           "Kiln, Build cost is 25 steel + 1 ore, and the sheet has no place");
        const std::string pasted = io::sheetAsText(update, '\t', io::DecimalMark::Dot);
        QVERIFY(pasted.starts_with("Colony recipes\t"));
        const Imported back(edited, "buildings", pasted);
        QCOMPARE(back.problems, "");
        for (const char* building : {"ice_drill", "ore_rig", "electrolyser", "kiln"}) {
            const QString all = "inputs output amount by_products cycle_seconds upkeep build_cost";
            QCOMPARE(back.cells("buildings", building, all), cellsOf(edited, "buildings", building, all));
        }
        QVERIFY(io::changedCellsTable(io::sheetUpdates(imported, linked, "workbook").value()).rows.empty());
    }

    void answersFollowRenamesAndRemovals() {
        const Project linked =
            withWorkbookLink(game_, WorkbookLink{.file = "a.xlsx", .names = {{"good", {{"grain", "wheat"}}}}})
                .value();
        QCOMPARE(linked.numberAt(JsonPath("format")), 2);
        const Project renamed =
            linked.with(renameEntry(linked, EntryKind::Good, "wheat", {"corn", "Corn"}).value()).value();
        QCOMPARE(workbookLinkOf(renamed)->names["good"]["grain"], "corn");
        const Project removed =
            linked.with(removeEntry(linked, EntryKind::Good, "wheat").value().edits).value();
        QVERIFY(workbookLinkOf(removed)->names["good"].empty());
        QCOMPARE(withWorkbookLink(linked, std::nullopt).value().text(), game_.text());
    }
};

LW_TEST(WorkbookTest)

} // namespace lw::test

#include "workbook_test.moc"
