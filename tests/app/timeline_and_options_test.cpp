#include "core/project/founding.h"
#include "core/project/options.h"
#include "tests/app/balance_editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

using namespace lw;
using namespace lw::test;

class TimelineAndOptionsTest : public QObject {
    Q_OBJECT

    const JsonPath iron_{"village.biomes.mountains.productivity.iron"};

    static QString stocksTitle(const Editor& editor) {
        for (const auto* chart : editor.window.findChildren<app::ChartView*>()) {
            if (const auto* stocks = std::get_if<app::StockSpec>(&chart->spec())) {
                return stocks->heading.title + ". " + stocks->heading.subtitle;
            }
        }
        return {};
    }

private slots:
    void editsGoToTheChosenOptionAndAreSaved() {
        BalanceEditor bench;
        app::Document& document = bench.workspace.document();
        QVERIFY(bench.model.type({bench.multiplier("mountains", "iron")}, "2.5"));
        acceptNextDialogWith("Rich hills");
        bench.choose("Move Unsaved Edits");
        QCOMPARE(document.option(), "rich_hills");
        QVERIFY(bench.model.type({bench.multiplier("plains", "wood")}, "3"));
        LW_VERIFY_CONTAINS(bench.visibleText(), "Edits change Rich hills only. It has 2 changes.");
        QVERIFY(withoutOptions(document.wholeProject()) == Project::defaults());

        const QTemporaryDir folder;
        QVERIFY(document.saveAs(folder.filePath("game.landwright")));
        QVERIFY(document.chooseOption({}));
        QVERIFY(!document.isModified());
        QCOMPARE(bench.multiplier("mountains", "iron").data().toString(), "1.9");
        QCOMPARE(withOption(*Project::parse(contentsOf(document.path()).toStdString()), "rich_hills")
                     ->numberAt(iron_),
                 2.5);

        document.undoStack().undo();
        QCOMPARE(document.option(), "rich_hills");
        LW_VERIFY_CONTAINS(bench.visibleText(), "It has 1 change.");
        document.undoStack().setIndex(0);
        QVERIFY(document.project() == Project::defaults());
        QVERIFY(!bench.visibleText().contains("Edits change"));
    }

    void optionsAreShownSideBySide() {
        Editor editor;
        QVERIFY(editor.workspace.document().keepAsOption("A", projectWith({iron_.text() + "=3.8"})));
        editor.click("Compare the options");
        editor.type("Rank of the plans", "1");
        const QTableWidget& table = editor.find<QTableWidget>("Options side by side");
        QTRY_VERIFY_WITH_TIMEOUT(table.isEnabled() && table.rowCount() > 7, 120'000);
        QCOMPARE(table.item(4, 0)->text().trimmed(), "Mountains");
        LW_VERIFY_CONTAINS(table.item(4, 2)->text(), "(+");
    }

    void aFoundOrderBecomesOnesOwnWhenItIsChanged() {
        Editor editor("realm");
        editor.click("Timeline");
        editor.type("Target", "20 Bows");
        QTRY_VERIFY_WITH_TIMEOUT(stocksTitle(editor).contains("20 Bows after"), 120'000);
        LW_VERIFY_CONTAINS(stocksTitle(editor), "not proven best");
        QVERIFY(!editor.workspace.document().isModified());

        auto& list = editor.find<QListWidget>("Buildings in order");
        const int found = list.count();
        list.setCurrentRow(found - 1);
        editor.click("Take it out of the order");
        QCOMPARE(std::ssize(*foundingOf(editor.workspace.project()).order), found - 1);
        editor.type("Starting stock", "1 wood");
        QTRY_VERIFY_WITH_TIMEOUT(stocksTitle(editor).contains("for lack of Wood"), 120'000);
        editor.type("Target", "20 bws");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Bows");
        QCOMPARE(editor.find<QLineEdit>("Target").text(), "20 bws");
    }
};

LW_TEST(TimelineAndOptionsTest)
#include "timeline_and_options_test.moc"
