#include "core/base/ids.h"
#include "core/kinds/hex/rules.h"
#include "tests/app/editor.h"
#include "tests/support/hex_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

/// The controls that decide how a world is made.
class HexInputsTest : public QObject {
    Q_OBJECT

    static const hexworld::Rules& rulesOf(Editor& editor) {
        return editor.workspace.project().rules<hexworld::Rules>();
    }

    static double metricOf(Editor& editor, const char* id) {
        return hexMetric(editor.workspace.project(), editor.workspace.map().map(), id);
    }

    static void chooseIn(Editor& editor, const QString& button, const QString& entry) {
        QMenu* menu = editor.find<QToolButton>(button).menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, entry, &QAction::text))->trigger();
        QTest::qWait(1);
    }

private slots:
    void theTypeLeadsAndWhatItIgnoresIsDisabled() {
        Editor editor;
        editor.click("Hex");
        editor.click("Generator constants");
        const auto top = [&](const char* name) {
            return editor.find(name).mapTo(&editor.window, QPoint()).y();
        };
        QVERIFY(top("Map type") < top("Coastal starts") && top("Coastal starts") < top("Size"));
        QVERIFY(editor.find("Resources: Regional luxuries value").isEnabled() &&
                !editor.find("Resources: Use the expansions").isEnabled());
        editor.find<QComboBox>("Map type").setCurrentText("Archipelago");
        QVERIFY(metricOf(editor, "landmasses") > 30);
        QVERIFY(editor.find<QCheckBox>("Coastal starts").isChecked() &&
                !editor.find("Coastal starts").isEnabled());
        QVERIFY(!editor.find("Terrain: Continents value").isEnabled() &&
                !editor.find("Resources: Regional luxuries value").isEnabled());
        editor.click("Undo");
        QVERIFY(!editor.find<QCheckBox>("Coastal starts").isChecked() &&
                editor.find("Terrain: Continents value").isEnabled());
    }

    void aSizeLeavesTheContinentsThatWereSet() {
        Editor editor;
        editor.click("Hex");
        editor.click("Generator constants");
        editor.type("Terrain: Continents value", "6");
        editor.find<QComboBox>("Size").setCurrentText("Tiny");
        QCOMPARE(rulesOf(editor).generator.extent.continents, 6);
    }

    void wondersMoveApartAsTheirSliderMovesRight() {
        Editor editor;
        editor.click("Hex");
        editor.click("Generator constants");
        QCOMPARE(editor.find<QLineEdit>("Spacing: Between wonders value").text(), "10");
        editor.drag("Spacing: Between wonders", {12, 16});
        LW_VERIFY_CONTAINS(editor.visibleText(), "at least 17 apart");
    }

    void noOpenGeneratorIsWiderThanItsPanel() {
        for (const char* kind : {"Hex", "Classic"}) {
            Editor editor("map", {1093, 600});
            editor.click(kind);
            editor.click("Generator constants");
            QTest::qWait(1);
            QWidget* area = &editor.find("Generator constants");
            while (qobject_cast<QScrollArea*>(area) == nullptr) {
                area = area->parentWidget();
            }
            const auto* scroll = static_cast<QScrollArea*>(area);
            QTRY_COMPARE(scroll->widget()->width(), scroll->viewport()->width());
            QVERIFY(scroll->width() <= 272);
        }
    }

    void theSidePanelFitsASmallWindow() {
        Editor editor("map", {1093, 600});
        editor.click("Hex");
        QTest::qWait(1);
        QTRY_VERIFY(editor.window.minimumSizeHint().height() <= 600);
        const QWidget& tabs = editor.find("Side panel");
        QTRY_VERIFY(tabs.width() >= std::min(tabs.minimumSizeHint().width(), tabs.parentWidget()->width()));
    }

    void aResourcesGroundsAreEditedInTheWindow() {
        Editor editor;
        editor.click("Hex");
        editor.find("Side panel").findChild<QButtonGroup*>()->button(3)->click();
        auto& table = editor.find<QTableWidget>("Resources on the map");
        const int row = table.findItems("Cattle", Qt::MatchExactly).at(0)->row();
        const double before = metricOf(editor, "resource.cattle");
        QCOMPARE(table.item(row, 1)->text().toDouble(), before);
        table.setCurrentCell(row, 0);
        editor.click("Edit the resource's grounds");
        chooseIn(editor, "Add a ground", "Desert");
        QCOMPARE(table.item(row, 2)->text(), "Grass, Desert");
        QVERIFY(metricOf(editor, "resource.cattle") > before);
        editor.click("Try Desert earlier");
        QTest::qWait(1);
        editor.type("Desert: Most radius", "5");
        QCOMPARE(findById(rulesOf(editor).resources, "cattle")->deposits.front().radius.most, 5);
        editor.click("Remove Grass");
        QCOMPARE(table.item(row, 2)->text(), "Desert");
        for (int step = 0; step < 4; ++step) {
            editor.workspace.document().undoStack().undo();
        }
        QVERIFY(editor.workspace.project() == Project::defaults());
    }
};

LW_TEST(HexInputsTest)

} // namespace lw::test

#include "hex_inputs_test.moc"
