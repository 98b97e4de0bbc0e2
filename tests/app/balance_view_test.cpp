#include "core/project/tables.h"
#include "tests/app/balance_editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

using namespace lw;
using namespace lw::test;

class BalanceViewTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void anEditShowsBeforeAndAfterUntilReverted() {
        BalanceEditor bench;
        const QModelIndex iron = bench.multiplier("mountains", "iron");
        bench.typeInto(iron, "x2.125");
        QCOMPARE(bench.sheet.currentIndex().row(), iron.row() + 1);
        QVERIFY(iron.data(app::TableModel::changedRole).toBool());
        QCOMPARE(*bench.bars().series[0].bars[3].value, 2.125 * 3 * 3600 / 143);
        QCOMPARE(*bench.bars().series[0].bars[3].before, 1.9 * 3 * 3600 / 143);
        bench.workspace.setModifierSet("hard_winter");
        QCOMPARE(*bench.bars().series[0].bars[3].value, 0.7 * 2.125 * 3 * 3600 / 143);
        bench.select(iron);
        bench.choose("Revert to Baseline");
        QVERIFY(bench.workspace.project() == Project::defaults());

        bench.typeInto(iron, "-1");
        LW_VERIFY_CONTAINS(bench.visibleText(), "Iron, Mountains: must be a number from 0 to 100");
        QCOMPARE(bench.steps(), 2);
    }

    void eachRangeOperationIsOneStep() {
        BalanceEditor bench;
        bench.select(bench.multiplier("plains", "apples"));
        bench.paste("2\t1,5\r\n\t110%\r\n");
        QCOMPARE(bench.copied(), "2\t1.5\n1\t1.1\n");
        acceptNextDialogWith("110");
        bench.choose("Scale");
        bench.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window));
        QCOMPARE(bench.copied(), "2.2\t1.65\n1.1\t1.21\n");
        bench.choose("Fill Down");
        QCOMPARE(bench.copied(), "2.2\t1.65\n2.2\t1.65\n");
        bench.choose("Fill Right");
        QCOMPARE(bench.copied(), "2.2\t2.2\n2.2\t2.2\n");
        bench.sheet.setFocus();
        QTest::keyClick(&bench.sheet, Qt::Key_Delete);
        QCOMPARE(bench.copied(), "1\t1\n1\t1\n");
        bench.paste("3\tlots");
        QCOMPARE(bench.steps(), 5);
    }

    void pastingWithHeadingsPreviewsAnImport() {
        BalanceEditor bench;
        QString preview;
        onNextDialog([&preview](QDialog& dialog) {
            const QAbstractItemModel* sheet =
                static_cast<QTableView*>(dialog.findChild<QStackedWidget*>()->currentWidget())->model();
            preview = sheet->index(1, 1).data(Qt::AccessibleDescriptionRole).toString();
            dialog.accept();
        });
        bench.paste("\tFish\nFenland\t1.4\n");
        QCOMPARE(preview, "Fish, Fenland: 1.4 (was 1.3)");
        QVERIFY(bench.workspace.project() == projectWith({"village.biomes.fenland.productivity.fish=1.4"}));
    }

    void aGermanDesignerTypesCommasAndSavesDots() {
        QLocale::setDefault(QLocale::German);
        BalanceEditor bench;
        bench.typeInto(bench.multiplier("plains", "meat"), "1,35");
        QCOMPARE(bench.multiplier("plains", "meat").data().toString(), "1.35");
        bench.select(bench.multiplier("plains", "meat"));
        QCOMPARE(bench.copied().trimmed(), "1,35");
        LW_VERIFY_CONTAINS(bench.workspace.project().text().c_str(), "\"meat\": 1.35,");
    }

    void aGermanSpreadsheetsNumbersGoBothWays() {
        QLocale::setDefault(QLocale::German);
        BalanceEditor bench;
        bench.click("Terrain");
        bench.choose("Copy Table with Headings");
        LW_VERIFY_CONTAINS(QApplication::clipboard()->text(), "Plains\t0,35\t0,12\t0,04\t0,02\t0,005\t0\n");
        bench.click("Buildings");
        bench.select(bench.cell("buildings.dairy.cycle_seconds"));
        bench.paste("1.500");
        onNextDialog([](QDialog& dialog) { dialog.accept(); });
        bench.paste("Building\tCycle (s)\nVineyard\t1.200\n");
        QVERIFY(bench.workspace.project() == projectWith({"village.buildings.dairy.cycle_seconds=1500",
                                                          "village.buildings.vineyard.cycle_seconds=1200"}));
    }

    void aShortPastedRowClearsNothing() {
        BalanceEditor bench;
        bench.click("Buildings");
        bench.select(bench.cell("buildings.brewery.cycle_seconds")
                         .siblingAtRow(bench.cell("buildings.brewery.inputs").row() - 1));
        bench.paste("70\t1 wood\n80\n");
        QCOMPARE(bench.cell("buildings.brewery.cycle_seconds").data().toString(), "80");
        QCOMPARE(bench.cell("buildings.brewery.inputs").data().toString(), "2 hops*");
    }

    void thePreviewOffersOtherEncodings() {
        const QTemporaryDir folder;
        putFile(folder.filePath("names.csv"), "id,Name\niron,\xCC\xFA\xBF\xF3\n");
        BalanceEditor bench;
        QString remarks;
        chooseFileInNextDialog(folder.filePath("names.csv"), [&remarks] {
            onNextDialog([&remarks](QDialog& dialog) {
                remarks = dialog.findChild<QPlainTextEdit*>()->toPlainText();
                for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
                    const int index = std::max(box->findData("GBK"), box->findData("goods"));
                    box->setCurrentIndex(index);
                }
                dialog.accept();
            });
        });
        bench.choose("Import…");
        LW_VERIFY_CONTAINS(remarks, "read as Windows-1252");
        QVERIFY(bench.workspace.project() == projectWith({"village.goods.iron.name=铁矿"}));
    }

    void buildingsAreEditedAndLoseTheirAssumedMarks() {
        BalanceEditor bench;
        bench.click("Buildings");
        QCOMPARE(bench.cell("buildings.orchard.amount").data().toString(), "4*");
        bench.typeInto(bench.cell("buildings.orchard.amount"), "4");
        bench.typeInto(bench.cell("buildings.orchard.inputs"), "2 Wood, stone 0.5");
        bench.typeInto(bench.cell("buildings.orchard.boost.good"), "ale");
        bench.select(bench.cell("buildings.orchard.amount"), bench.cell("buildings.orchard.boost.factor"));
        QCOMPARE(bench.copied(), "4\t120\t2 wood + 0.5 stone\tale\t1\t1.5\n");
        QCOMPARE(bench.cell("buildings.orchard.amount").data().toString(), "4");
        bench.choose("Revert to Baseline");
        QVERIFY(bench.workspace.project() == Project::defaults());
    }

    void aFindingLeadsToItsCellAndCanBeAccepted() {
        BalanceEditor bench;
        bench.click("Terrain");
        auto& list = bench.find<QListWidget>("Findings");
        QTRY_VERIFY(list.count() > 0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QCOMPARE(bench.model.cellAt(bench.sheet.currentIndex()).path.text(),
                 "village.biomes.plains.productivity.pitch");
        acceptNextDialogWith("Kept for later");
        bench.click("Accept");
        QTRY_VERIFY(bench.visibleText().contains("2 accepted"));
        QCOMPARE(list.findItems("Kept for later", Qt::MatchContains).size(), 1);
    }

    void anEighthBiomeAppearsEverywhere() {
        BalanceEditor bench;
        const QAbstractItemModelTester tester(&bench.model);
        acceptNextDialogWith("Salt Flats");
        bench.choose("Add biome");
        QCOMPARE(bench.bars().categories.back().label, "Salt Flats");
        QCOMPARE(bench.workspace.map().map().variant, "salt_flats");
        QVERIFY(bench.window.showView("survey"));
        QCOMPARE(bench.find<QComboBox>("Biome").currentText(), "Salt Flats");

        const QTemporaryDir folder;
        QVERIFY(bench.workspace.document().saveAs(folder.filePath("eight.landwright")));
        for (const QString command :
             {"map village", "survey village --seeds 1..20", "rate bakery", "chart radar -o radar.png"}) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start(PROGRAM_DIR "/landwright-cli",
                          (command + " --biome salt_flats --project eight.landwright").split(' '));
            QVERIFY2(process.waitForFinished() && process.exitCode() == 0, process.readAllStandardError());
        }
    }

    void everyTableIsAConsistentModel() {
        app::Workspace workspace;
        // Without a working building the ledger has no rows.
        workspace.document().replace(
            "Build",
            projectWith({R"(village.layouts.a={"name": "A", "biome": "plains", "seed": "7", "paint": [],)"
                         R"( "buildings": [{"building": "bakery", "x": 33, "y": 20}]})"}));
        app::TableModel model(workspace, "multipliers");
        const QAbstractItemModelTester tester(&model);
        for (const TableInfo& info : tableInfos()) {
            model.showTable(std::string(info.id));
            QVERIFY(model.rowCount() > 0);
        }
    }
};

LW_TEST(BalanceViewTest)
#include "balance_view_test.moc"
