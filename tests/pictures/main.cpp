// Takes the manual's screenshots of the real window, into the folder that is its argument.
#include "app/paint/headless.h"
#include "app/ui/appearance.h"
#include "app/ui/map/map_canvas.h"
#include "core/base/ids.h"
#include "core/project/annotated_maps.h"
#include "core/project/templates.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

namespace lw::test {
namespace {

/// Long enough for surveys and plans to end.
constexpr int settleMilliseconds = 2500;

void savePicture(QWidget& widget, const QString& name) {
    QTest::qWait(settleMilliseconds);
    const QString path = QDir(QApplication::arguments().at(1)).filePath(name + ".png");
    if (!widget.grab().save(path, "PNG", 0)) {
        qFatal("%s can't be written.", qPrintable(path));
    }
}

/// The marker of that type that is nearest to the map's middle.
Tile centralMarker(const Map& map, std::string_view type) {
    const Tile middle{map.size.width / 2, map.size.height / 2};
    return std::ranges::min_element(map.markers, {},
                                    [&](const Marker& marker) {
                                        return std::pair(marker.type != type,
                                                         squaredDistance(marker.tile, middle));
                                    })
        ->tile;
}

void pictureVillage() {
    Editor editor;
    editor.find<QComboBox>("Biome").setCurrentIndex(1);
    editor.workspace.setSeed(7);
    auto& canvas = editor.find<app::MapCanvas>("Map");
    canvas.select(centralMarker(*canvas.map(), "outcrop"));
    savePicture(editor.window, "editor");
    onNextDialog([](QDialog& dialog) {
        savePicture(dialog, "export-dialog");
        dialog.close();
    });
    editor.choose("Export Figure");
}

void pictureAnnotations() {
    Editor editor;
    const Map map = editor.workspace.map().map();
    using Type = Annotation::Type;
    std::size_t index = 0;
    for (const Annotation& annotation :
         {Annotation{Type::Area, {16, 16}, {32, 32}, "Room for the hall", Annotation::Ink::Yellow},
          Annotation{Type::Arrow, {17, 42}, {9, 39}, "The only iron", Annotation::Ink::Red},
          Annotation{Type::Label, {38, 12}, {38, 12}, "Best farmland"}}) {
        if (!editor.workspace.document().apply(
                "Annotate", editsToAnnotate(editor.workspace.project(), {{map.kind, map.variant}, map.seed},
                                            map.size, index++, annotation))) {
            qFatal("The annotation was refused.");
        }
    }
    editor.click("Annotate");
    savePicture(editor.window, "annotations");
}

void pictureSteps() {
    Editor editor;
    editor.workspace.document().startNew(frontierProject());
    editor.find<QComboBox>("Biome").setCurrentIndex(
        static_cast<int>(indexOfId(frontierProject().village().biomes, "coast", "biome").value()));
    editor.workspace.setSeed(7);
    editor.click("Steps of the generator");
    auto& steps = editor.find<QListWidget>("Steps, in");
    steps.setCurrentItem(steps.findItems("Clay", Qt::MatchExactly).at(0));
    savePicture(editor.window, "steps");
}

void pictureSurvey() {
    Editor editor("survey");
    editor.type("Seeds to survey", "1..10000");
    editor.find<QComboBox>("Metric").setCurrentText("Iron");
    QTest::qWait(settleMilliseconds);
    QTest::keyClick(&editor.find("Chart"), Qt::Key_Right);
    savePicture(editor.window, "survey");
}

void pictureLayout() {
    Editor editor("layout");
    editor.workspace.setSeed(7);
    for (const auto& [building, count] : {std::pair{"Wheat Farm", "4"}, {"Bakery", "3"}, {"Windmill", "2"}}) {
        editor.find<QComboBox>("Building").setCurrentText(building);
        editor.type("How many to place", count);
        editor.click("Place on best sites");
    }
    savePicture(editor.window, "layout");
}

void pictureWorldEditing() {
    Editor editor("layout");
    editor.click("Hex");
    editor.workspace.setSeed(7);
    auto& canvas = editor.find<app::MapCanvas>("Layout map");
    const std::vector<Marker> markers = canvas.map()->markers;
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.centreOf(markers[0].tile));
    const QPoint beside = canvas.centreOf(markers[1].tile + Tile{0, 4});
    QTest::mouseMove(&canvas, beside);
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, beside);
    editor.click("Paint");
    editor.click("Feature");
    savePicture(editor.window, "world-editing");
}

void pictureBalanceAndRealm() {
    Editor editor("balance");
    const Edit weakerIron = Edit::setNumber(JsonPath("village.biomes.mountains.productivity.iron"), 1.2);
    if (!editor.workspace.document().apply("Weaken iron", {weakerIron})) {
        qFatal("The edit was refused.");
    }
    savePicture(editor.window, "balance");
    editor.click("Undo");
    editor.click("Tune");
    editor.click("Find the smallest change");
    if (!QTest::qWaitFor([&editor] { return editor.visibleText().contains("The goal is"); }, 120'000)) {
        qFatal("Tuning didn't end.");
    }
    savePicture(editor.window, "strength");
    editor.click("Realm");
    savePicture(editor.window, "realm");
    editor.click("Timeline");
    QTest::qWait(settleMilliseconds);
    savePicture(editor.window, "timeline");
}

void pictureOptions() {
    Editor editor("balance");
    const auto keep = [&editor](const char* name, const std::vector<std::string>& changes) {
        if (!editor.workspace.document().keepAsOption(name, projectWith(changes))) {
            qFatal("The option was refused.");
        }
    };
    keep("Less pitch", {"village.biomes.fenland.productivity.pitch=1.4"});
    keep("Rich hills", {"village.biomes.highlands.productivity.iron=1.8",
                        "village.biomes.highlands.productivity.cheese=1.5"});
    editor.click("Compare the options");
    const auto& table = editor.find<QTableWidget>("Options side by side");
    if (!QTest::qWaitFor([&table] { return table.rowCount() > 0; }, 120'000)) {
        qFatal("The comparison didn't end.");
    }
    savePicture(editor.window, "options");
}

void picturePages() {
    const QTemporaryDir folder;
    const QDir wiki(folder.filePath("wiki"));
    wiki.mkpath(".");
    putFile(
        wiki.filePath("Biomes.wiki"),
        "<!-- landwright: table multipliers rows=wood,stone,iron,pitch blank=1 -->\n<!-- /landwright -->\n");
    putFile(wiki.filePath("iron.md"),
            "It makes <!-- landwright: rate iron_mine biome=mountains --><!-- /landwright -->.\n\n"
            "<!-- landwright: chart production good=iron output=iron.png -->\n<!-- /landwright -->\n");
    putFile(wiki.filePath("terrain.md"), "<!-- landwright: table terrain -->\n<!-- /landwright -->\n");
    Editor editor;
    onNextDialog([&](QDialog& dialog) {
        chooseFileInNextDialog(wiki.path());
        editor.click("Add Folder");
        QTest::qWait(settleMilliseconds);
        editor.click("Refresh Pages");
        QTest::qWait(settleMilliseconds);
        editor.workspace.document().replace("Richer iron",
                                            projectWith({"village.biomes.mountains.productivity.iron=2.1"}));
        savePicture(dialog, "pages");
        dialog.close();
    });
    editor.choose("Refresh Pages");
}

void pictureWorlds() {
    Editor editor;
    auto& canvas = editor.find<app::MapCanvas>("Map");
    editor.workspace.setSeed(7);
    editor.click("Classic");
    canvas.select(centralMarker(*canvas.map(), "best_site"));
    savePicture(editor.window, "classic");

    editor.click("Hex");
    editor.click("Wonders");
    editor.find<QComboBox>("Wonder").setCurrentText("Grand Mesa");
    savePicture(editor.window, "wonders");
    editor.click("Villages");
    canvas.zoom(5);
    QTest::mouseMove(&canvas, canvas.centreOf(centralMarker(*canvas.map(), "site")));
    savePicture(editor.window, "sites");
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    // Nobody's saved settings may show.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, home.path().toUtf8());
    }
    lw::app::useOffscreenPlatform();
    const QApplication application(argc, argv);
    if (argc != 2) {
        qFatal("Usage: pictures FOLDER");
    }
    lw::app::applyAppearance(lw::app::ThemeChoice::Light);
    lw::test::pictureVillage();
    lw::test::pictureAnnotations();
    lw::test::pictureSteps();
    lw::test::pictureSurvey();
    lw::test::pictureLayout();
    lw::test::pictureWorldEditing();
    lw::test::pictureBalanceAndRealm();
    lw::test::pictureOptions();
    lw::test::picturePages();
    lw::test::pictureWorlds();
}
