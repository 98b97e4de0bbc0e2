#include "app/ui/table/import/import_dialog.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

class PatchNotesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    /// 3 iron in 143 seconds, times 1.9 and then 2.09.
    const QString words_ = "iron mines make 10% more (143.5 to 157.8 an hour)";

    static void press(QDialog& dialog, const QString& text) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&').startsWith(text)) {
                button->click();
            }
        }
    }

    static QString shownIn(QDialog& dialog) {
        return dialog.findChild<QTextBrowser*>()->toPlainText().trimmed();
    }

private slots:
    void unsavedEditsAreShownAndCopied() {
        Editor editor;
        editor.workspace.document().replace("Edit",
                                            projectWith({"village.biomes.mountains.productivity.iron=2.09",
                                                         "village.goods.salt.color=#aabbcc"}));
        QString forPlayers;
        QString forAll;
        onNextDialog([&](QDialog& dialog) {
            forPlayers = shownIn(dialog);
            press(dialog, "Wikitext");
            press(dialog, "Copy");
            press(dialog, "Also");
            forAll = shownIn(dialog);
            dialog.reject();
        });
        editor.choose("Patch Notes");
        QCOMPARE(forPlayers, "Production\nMountains: " + words_);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "=== Production ===\n* '''Mountains:''' " + words_ + '\n');
        LW_VERIFY_CONTAINS(forAll, "Salt: colour changed");
    }

    void theChangesSinceAnotherProjectAreSaved() {
        putFile(folder_.filePath("old.landwright"),
                QByteArray::fromStdString(projectWith({"village.goods.salt.name=<b>Brine</b>"}).text()));
        Editor editor;
        QString shown;
        onNextDialog([&](QDialog& dialog) {
            chooseFileInNextDialog(folder_.filePath("old.landwright"));
            auto* since = dialog.findChild<QComboBox*>();
            emit since->activated(since->count() - 1);
            shown = shownIn(dialog);
            chooseFileInNextDialog(folder_.filePath("notes.md"));
            press(dialog, "Save As");
            dialog.reject();
        });
        editor.choose("Patch Notes");
        QCOMPARE(shown, "Renamed\n<b>Brine</b>: now called Salt");
        QCOMPARE(contentsOf(folder_.filePath("notes.md")),
                 "### Renamed\n\n- **&lt;b&gt;Brine&lt;/b&gt;:** now called Salt\n");
    }

    void theImportPreviewHasTheSameWords() {
        Editor editor;
        app::ImportDialog dialog(editor.workspace.document(), "pass.csv", "Good,Mountains\nIron,2.09\n",
                                 std::nullopt, &editor.window);
        dialog.show();
        press(dialog, "All Changes");
        QCOMPARE(shownIn(dialog), "Production\nMountains: " + words_);
    }
};

LW_TEST(PatchNotesTest)

} // namespace lw::test

#include "patch_notes_test.moc"
