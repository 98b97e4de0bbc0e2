#include "app/charts/chart_view.h"
#include "app/ui/map/map_gallery.h"
#include "core/project/bookmarks.h"
#include "tests/app/editor.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/walk/hands.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

/// The tour's first job, with a real mouse and keyboard. Its steps run in order, in one window.
class LevelDesignTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    QTemporaryDir folder_;
    const QString project_ = folder_.filePath("game.landwright");
    Editor editor_{"map", {1280, 720}};

    void click(const QString& button) { hands::click(editor_.find<QAbstractButton>(button)); }

    void fill(const QString& field, const QString& text) {
        hands::click(editor_.find<QLineEdit>(field));
        hands::enter(text);
    }

    static void typeInNextDialog(const QString& path) {
        onNextDialog([path](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog, patience));
            hands::enter(path);
        });
    }

    int ironShown() const {
        return tileCounts(editor_.workspace.map().map().terrain())[village::indexOf(terrains::iron)];
    }

private slots:
    void findHowOftenPlainsHasNoIron() {
        click("Survey");
        fill("Seeds to survey", "1..2000");
        hands::click(editor_.find<QComboBox>("Metric"));
        hands::press("i r o n Return");
        QTRY_VERIFY_WITH_TIMEOUT(editor_.visibleText().contains("\n2,000 maps"), patience);
        const QWidget& chart = *editor_.find<app::ChartView>("Chart").viewport();
        hands::click(chart, {chart.width() / 8, chart.height() / 2});

        const Finished search =
            runCli({"search", "village", "--seeds", "1..2000", "--where", "iron == 0", "--format", "json"});
        const int without = search.json()["matched"];
        QVERIFY(without > 100 && without < 200);
        LW_VERIFY_CONTAINS(editor_.visibleText(), QString("Iron: 0 · %1 of 2,000 maps").arg(without));
    }

    void lookAtSuchAMap() {
        const auto& gallery = editor_.find<app::MapGallery>("Maps of the chosen bar");
        QTRY_VERIFY_WITH_TIMEOUT(gallery.items().size() > 2, patience);
        hands::click(gallery, gallery.rectOf(0).center());
        QTRY_VERIFY(editor_.visibleText().contains("No iron: its one clump fell in the clearing"));
        QCOMPARE(ironShown(), 0);
    }

    void fixItAndBookmarkTheSeed() {
        click("Redraw what falls in the clearing");
        QTRY_VERIFY(ironShown() > 0);
        click("Bookmark");
        QTRY_COMPARE(editor_.workspace.project().bookmarks().size(), 1U);
    }

    void guardItWithACheck() {
        hands::press("ctrl+4");
        click("Checks");
        click("Add map check");
        hands::enter("Plains nearly always has iron");
        fill("Statement", "iron > 0");
        fill("Least share of seeds", "99.5");
        QTRY_VERIFY_WITH_TIMEOUT(editor_.visibleText().contains("5 checks, none failing"), patience);
        typeInNextDialog(project_);
        hands::press("ctrl+s");
        QTRY_VERIFY(!editor_.workspace.document().isModified());

        QCOMPARE(runCli({"check", "--project", project_}).status, 0);
        const Finished undone =
            runCli({"check", "--project", project_, "--set", "village.generator.redraw_vanished=false"});
        QCOMPARE(undone.status, 1);
        LW_VERIFY_CONTAINS(undone.out, "Plains nearly always has iron");
    }

    void openItInTiled() {
        const QString map = folder_.filePath("village.tmx");
        typeInNextDialog(map);
        hands::press("ctrl+1 alt+f m Return");
        QTRY_VERIFY(QFile::exists(map));
        const QString csv = folder_.filePath("village.csv");
        QCOMPARE(QProcess::execute("tiled", {"--export-map", "csv", map, csv}), 0);
        QCOMPARE(contentsOf(csv).count("Iron"), ironShown());
    }
};

LW_TEST(LevelDesignTest)

} // namespace lw::test

#include "level_design_test.moc"
