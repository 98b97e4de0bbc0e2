#include "app/charts/chart_view.h"
#include "app/cli/command.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/table/sheet_view.h"
#include "tests/app/editor.h"
#include "tests/fourth_kind/app/face.h"
#include "tests/fourth_kind/core/isles.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

/// Nothing outside this folder knows of the kind, but for the two lines in main.cpp.
class IslesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// The path of what the command wrote.
    QString written(std::vector<std::string> words, const QString& name,
                    const Project& project = Project::defaults()) {
        words.insert(words.end(), {"-o", folder_.filePath(name).toStdString()});
        const auto status = app::runCommand(words, project);
        if (!status) {
            qWarning("%s", describe(status.error()).c_str());
        }
        return folder_.filePath(name);
    }

    static int landOn(const Editor& editor) {
        return tileCounts(editor.workspace.map().map().terrain())[isles::Land];
    }

private slots:
    void projectsThatLackItsSectionGetTheDefault() {
        const Project old =
            Project::parse(contentsOf(SOURCE_DIR "/tests/data/format-1.landwright").toStdString()).value();
        QCOMPARE(old.numberAt(JsonPath("isles.land")), 0.4);
        QVERIFY(!Json::parse(old.text()).contains("isles"));
        QCOMPARE(Project::parse(projectWith({"isles.land=0.7"}).text())->numberAt(JsonPath("isles.land")),
                 0.7);
        QCOMPARE(old.with({Edit::setNumber(JsonPath("isles.land"), 2)}).error().front().place, "isles.land");
    }

    void itHasSlidersAndArt() {
        Editor editor;
        editor.click("Isles");
        editor.drag("Dry share", {0});
        QCOMPARE(landOn(editor), 0);
        editor.drag("Dry share", {1000});
        QCOMPARE(landOn(editor), 400);

        auto& canvas = editor.find<app::MapCanvas>("Map");
        QCOMPARE(canvas.grab().toImage().pixel(canvas.centreOf({5, 5})), isles::beaconColor);
        editor.click("Flat");
        QCOMPARE(canvas.grab().toImage().pixel(canvas.centreOf({5, 5})), qRgb(0x70, 0xA0, 0x40));
    }

    void itHasItsOwnTablesAndNoOthers() {
        Editor editor("balance");
        editor.click("Isles");
        auto& sheet = editor.find<app::SheetView>("Shores");
        QVERIFY(sheet.model()->setData(sheet.model()->index(1, 0), "Skerry"));
        QCOMPARE(editor.workspace.map().map().terrain().classes[isles::Land].name, "Skerry");
        QVERIFY(!editor.visibleText().contains("Findings"));
    }

    void itIsSurveyed() {
        const QString file =
            written({"survey", "isles", "--seeds", "1..200", "--format", "json"}, "survey.json");
        // 400 tiles, each land with a chance of 0.4: the mean of 200 maps has a standard error of 0.7.
        QVERIFY(
            std::abs(Json::parse(contentsOf(file).toStdString())["metrics"]["land"]["mean"].get<double>() -
                     160) < 3);

        Editor editor("survey");
        editor.click("Isles");
        QTRY_VERIFY(app::headingOf(editor.find<app::ChartView>("").spec()).title.contains("Land"));
    }

    void itIsExported() {
        const Project dry = projectWith({"isles.land=1"});
        const QImage picture(written({"map", "isles", "--tile-size", "8"}, "isles.png", dry));
        QCOMPARE(picture.size(), QSize(160, 160));
        QCOMPARE(picture.pixel(4, 4), isles::beaconColor);
        LW_VERIFY_CONTAINS(contentsOf(written({"map", "isles"}, "isles.tmx")), R"(width="20" height="20")");
    }

    void itsFiguresLeadBackToIt() {
        const QString picture = written({"table", "shores"}, "shores.png");
        Editor editor;
        chooseFileInNextDialog(picture);
        editor.choose("Restore View");
        QCOMPARE(editor.workspace.kind().id(), "isles");
        QVERIFY(editor.find<app::SheetView>("Shores").isVisible());
    }

    void itCanHaveVillageSites() {
        QVERIFY(!Project::defaults().kind("isles").value()->hasSettlements());
        const Project settled = projectWith({R"(realm.sites.isles={"spacing": 4, "reach": 1, "ground": {
            "land": {"open": true, "points": {"fenland": 1}}}})"});
        const Map map = settled.kind("isles").value()->generator(0)->generate(1, StageIndex::Last);
        QVERIFY(std::ranges::count(map.markers, "fenland", &Marker::biome) > 3);
    }
};

LW_TEST(IslesTest)

} // namespace lw::test

#include "isles_test.moc"
