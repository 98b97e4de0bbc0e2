#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace lw::test {

class WindowTest : public QObject {
    Q_OBJECT

    static void answerNextQuestion(QMessageBox::StandardButton answer, QString* text = nullptr) {
        onNextDialog([answer, text](QDialog& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            if (text != nullptr) {
                *text = box.text();
            }
            box.button(answer)->click();
        });
    }

private slots:
    void saveAndReopenAreEqual() {
        const QTemporaryDir folder;
        Editor editor;
        editor.type("Stone value", "0.061");
        const Project edited = editor.workspace.project();
        const Map map = editor.workspace.map().map();
        chooseFileInNextDialog(folder.filePath("pass"));
        editor.choose("Save As");
        QVERIFY(!editor.window.isWindowModified());
        QVERIFY(editor.window.windowTitle().startsWith("pass.landwright"));

        editor.choose("New Default Game");
        QVERIFY(editor.workspace.project() == Project::defaults());
        chooseFileInNextDialog(folder.filePath("pass.landwright"));
        editor.choose("Open…");
        QCOMPARE(editor.workspace.project().text(), edited.text());
        QCOMPARE(editor.workspace.map().map(), map);
    }

    void aLinkInTheManualOpensAtItsSection() {
        Editor editor;
        editor.choose("Manual");
        auto* manual = editor.window.findChild<QDialog*>()->findChild<QTextBrowser*>();
        QVERIFY(manual != nullptr);
        manual->setSource(QUrl("docs/steps.md#the-frontier-template"));
        const auto headingInSight = [manual] {
            for (int y = 0; y < manual->viewport()->height(); y += 5) {
                if (manual->cursorForPosition({40, y}).block().text() == "The Frontier template") {
                    return true;
                }
            }
            return false;
        };
        QVERIFY(headingInSight());
        manual->verticalScrollBar()->setValue(0);
        QVERIFY(!headingInSight());
    }

    void editsAreNotDroppedWithoutAsking() {
        Editor editor;
        editor.type("Stone value", "0.061");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        QVERIFY(editor.window.isWindowModified());
        answerNextQuestion(QMessageBox::Discard);
        editor.choose("New Default Game");
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void aBrokenFileChangesNothing() {
        const QTemporaryDir folder;
        const QByteArray broken =
            QByteArray::fromStdString(Project::defaults().text()).replace("\"size\": 48", "\"size\": 4800");
        putFile(folder.filePath("broken.json"), broken);
        Editor editor;
        editor.type("Stone value", "0.061");
        QVERIFY(editor.workspace.document().saveAs(folder.filePath("good.json")));
        QString message;
        answerNextQuestion(QMessageBox::Ok, &message);
        editor.window.openFile(folder.filePath("broken.json"));
        LW_VERIFY_CONTAINS(message,
                           "village.generator.size: must be a whole number from 32 to 256, not 4800");
        QVERIFY(editor.workspace.project() == projectWith({"village.biomes.plains.terrain.stone=0.061"}));
        QCOMPARE(editor.workspace.document().path(), folder.filePath("good.json"));
        QCOMPARE(contentsOf(folder.filePath("broken.json")), broken);
    }

    void aShortcutWorksInAFieldAndTakesWhatWasTyped() {
        for (const char* name : {"Stone value", "Seed or village id"}) {
            Editor editor;
            const Map before = editor.workspace.map().map();
            QLineEdit& field = editor.find<QLineEdit>(name);
            field.setFocus();
            field.selectAll();
            QTest::keyClicks(&field, "0");
            QString opened;
            onNextDialog([&](QDialog& dialog) {
                opened = dialog.windowTitle();
                dialog.reject();
            });
            QTest::keyClick(&field, Qt::Key_E, Qt::ControlModifier);
            LW_VERIFY_CONTAINS(opened, "Export");
            QVERIFY(editor.workspace.map().map() != before);
        }
    }

    void theWheelScrollsPastAListWithoutChoosing() {
        Editor editor;
        editor.click("Hex");
        QComboBox& type = editor.find<QComboBox>("Map type");
        type.setFocus();
        QWheelEvent wheel(QPoint(8, 8), type.mapToGlobal(QPoint(8, 8)), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&type, &wheel);
        QVERIFY(!wheel.isAccepted());
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void aFieldKeepsTheKeysThatEditItsText() {
        Editor editor;
        QLineEdit& field = editor.find<QLineEdit>("Seed or village id");
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, "grp");
        QCOMPARE(field.text(), "grp");
        QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(field.text() != "grp");
        QCOMPARE(editor.workspace.seed(), 1U);

        QLineEdit& number = editor.find<QLineEdit>("Stone value");
        number.setFocus();
        QTest::keyClick(&number, Qt::Key_BracketRight);
        QCOMPARE(editor.workspace.seed(), 2U);
    }
};

LW_TEST(WindowTest)

} // namespace lw::test

#include "window_test.moc"
