#include "app/map_art/game/game_art.h"
#include "app/shell/art/art_copies.h"
#include "app/shell/art/art_draft.h"
#include "app/ui/map/map_canvas.h"
#include "tests/app/editor.h"
#include "tests/support/painted_tileset.h"
#include "tests/support/registry.h"

#include <QDialog>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace lw::test {

class ArtDialogTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString pathOf(const QString& name) const { return folder_->filePath(name); }

    void open(Editor& editor, const std::vector<std::string>& assignments = {}) const {
        putFile(pathOf("game/p.landwright"), QByteArray::fromStdString(projectWith(assignments).text()));
        QVERIFY(editor.workspace.document().open(pathOf("game/p.landwright")));
    }

    void openWithArt(Editor& editor) const {
        open(editor, {R"(game_art={"village": {"tileset": "land.tsx",
                         "tiles": {"terrain": {"meadow": 0, "stone": "", "iron": "", "pitch": ""}}}})"});
    }

    static bool showsGrassOfTheGame(Editor& editor) {
        const QImage image =
            editor.find<app::MapCanvas>("Map").grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(first, first + image.sizeInBytes() / 4, paintedGrass) > 10000;
    }

private slots:
    void init() {
        folder_.emplace();
        putPaintedArt(pathOf("game"));
    }

    void choosingArtIsOneUndoStep() {
        Editor editor;
        open(editor);
        QVERIFY(!showsGrassOfTheGame(editor));
        onNextDialog([&](QDialog& /*dialog*/) {
            chooseFileInNextDialog(pathOf("game/land.tsx"));
            editor.click("Choose the tileset");
            QCOMPARE(editor.find<QTreeWidget>("Terrains and buildings").currentItem()->text(0), "Meadow");
            QTableWidget& sheet = editor.find<QTableWidget>("Single tiles");
            QTest::mouseClick(sheet.viewport(), Qt::LeftButton, {},
                              sheet.visualItemRect(sheet.item(0, 3)).center());
            QCoreApplication::processEvents();
            editor.click("OK");
        });
        editor.choose("Use the Game's Art");
        const io::TileChoices expected{
            "land.tsx",
            {{"terrain", {{"grass", "Grass"}, {"meadow", 3}, {"trees", "Trees"}, {"water", "Water"}}}}};
        QVERIFY(io::artSettingsOf(editor.workspace.project(), "village").common == expected);
        QVERIFY(showsGrassOfTheGame(editor));
        QTRY_VERIFY(editor.visibleText().contains("No tile is matched to Stone, Iron and Pitch"));
        editor.workspace.document().undoStack().undo();
        QVERIFY(!editor.workspace.document().isModified() && !showsGrassOfTheGame(editor));
        QTRY_VERIFY(!editor.visibleText().contains("No tile"));
    }

    void aPictureThatGoesAndComesBackIsFollowed() {
        Editor editor;
        openWithArt(editor);
        QVERIFY(showsGrassOfTheGame(editor));
        QFile::rename(pathOf("game/land.png"), pathOf("land.png"));
        QTRY_VERIFY(
            editor.visibleText().contains("The picture land.png can't be used: there is no such file"));
        QVERIFY(!showsGrassOfTheGame(editor));
        QFile::rename(pathOf("land.png"), pathOf("game/land.png"));
        QTRY_VERIFY(!editor.visibleText().contains("land.png"));
        QVERIFY(showsGrassOfTheGame(editor));
    }

    void aTilesetThatHasMovedKeepsItsMatches() {
        Editor editor;
        openWithArt(editor);
        putPaintedArt(pathOf("game/art"));
        app::ArtDraft draft(editor.workspace);
        draft.setTileset("art/land.tsx");
        QVERIFY(*draft.settings().common.find("terrain", "meadow") == io::TileChoice(0));
        draft.setTileset("art/snow.tsx");
        QVERIFY(draft.settings().common.tiles.empty());
    }

    void saveAsOffersToBringTheArt() {
        Editor editor;
        openWithArt(editor);
        QDir(folder_->path()).mkdir("copy");
        QVERIFY(editor.workspace.document().saveAs(pathOf("copy/p.landwright")));
        QTRY_VERIFY(editor.visibleText().contains("The game's art is still in"));
        editor.click("Copy It Here");
        QVERIFY(showsGrassOfTheGame(editor));
        QCOMPARE(contentsOf(pathOf("copy/land.png")), contentsOf(pathOf("game/land.png")));
        QTRY_VERIFY(!editor.visibleText().contains("still in"));
    }

    void artIsCopiedInWithoutReplacingOrLeavingAnything() {
        const Project project = Project::defaults().inFolder(pathOf("game").toStdString());
        putPaintedArt(pathOf("other"), edgeTiles());
        QVERIFY(!app::pathInProject(project, pathOf("other/land.tsx")));
        QDir(pathOf("game")).mkdir("art");
        QFile::link(pathOf("elsewhere.png"), pathOf("game/art/land.png"));
        putPaintedArt(pathOf("game/art-2"));
        QCOMPARE(app::copyArtIn(project, pathOf("other/land.tsx")).value(), "art-3/land.tsx");
        QCOMPARE(contentsOf(pathOf("game/art-3/land.png")), contentsOf(pathOf("other/land.png")));
        QVERIFY(!QFile::exists(pathOf("elsewhere.png")));
    }

    void aBiomeMayHaveATilesetOfItsOwn() {
        putPaintedArt(pathOf("game/fen"), blobTiles());
        const auto art = app::gameArtOf(
            projectWith(
                {R"(game_art={"village": {"tileset": "land.tsx", "biomes": {"fenland": {"tileset": "fen/land.tsx"}}}})"})
                .inFolder(pathOf("game").toStdString()),
            "village");
        // Each has a tree as well.
        QCOMPARE(art->tilesOf("plains")->files->images.size(), 17U);
        QCOMPARE(art->tilesOf("fenland")->files->images.size(), 48U);
    }
};

LW_TEST(ArtDialogTest)

} // namespace lw::test

#include "art_dialog_test.moc"
