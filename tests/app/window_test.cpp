#include "app/shell/views.h"
#include "app/views/view.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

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

    void everyViewFitsASmallScreenAndNamesItsControls() {
        for (const app::ViewInfo& view : app::viewInfos()) {
            const Editor editor(view.id, {1280, 720});
            QCOMPARE(editor.window.size(), QSize(1280, 720));
            for (const QWidget* widget : editor.window.findChildren<QWidget*>()) {
                const bool isControl = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                       widget->focusProxy() == nullptr;
                QVERIFY2(!isControl || !widget->accessibleName().isEmpty(),
                         qPrintable(QString("%1 in %2").arg(widget->metaObject()->className(), view.name)));
            }
        }
    }
};

LW_TEST(WindowTest)

} // namespace lw::test

#include "window_test.moc"
