#include "core/io/files/files.h"
#include "core/project/bookmarks.h"
#include "core/project/layouts.h"
#include "core/project/worlds.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class PackCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QByteArray file(const QString& name) const { return contentsOf(folder_->filePath(name)); }
    Json levels() const { return parseJson(file("out/index.json").toStdString()).value()["levels"]; }
    Finished cli(const QString& command) const {
        return runCli((command + " --project p.landwright").split(' '), folder_->path());
    }

private slots:
    void init() {
        folder_.emplace();
        Project project = Project::defaults();
        project = project.with(editsToSave(project, {{"village", "fenland"}, 7, "=wet, \"very\""})).value();
        const MapSource world{"classic", project.kind("classic").value()->variants().front().id};
        project = project.with(editsToSave(project, {world, 3, ""})).value();
        project = project.with(layoutEdits(project.village(), newLayout(project, "Start", 0, 9))).value();
        QVERIFY(io::saveProject(folder_->filePath("p.landwright"), project));
    }

    void thePackHoldsWhatMapGives() {
        const Finished run = cli("pack -o out");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
        QCOMPARE(levels().size(), 3U);
        const QStringList commands{"village --biome fenland --seed 7", "classic --seed 3",
                                   "village --layout layout_1"};
        for (int i = 0; i < commands.size(); ++i) {
            const Finished map = cli("map " + commands[i] + " --format json");
            QCOMPARE(file(QString::fromStdString("out/" + levels()[i]["file"].get<std::string>())),
                     map.out.toUtf8());
            QVERIFY(levels()[i]["metrics"] == map.json()["metrics"]);
        }
        QVERIFY(levels()[0]["note"] == "=wet, \"very\"");
        LW_VERIFY_CONTAINS(file("out/index.csv"), "village,fenland,7,,\"'=wet, \"\"very\"\"\",false,");
    }

    void editedWorldsArePackedToo() {
        const Project project = io::loadProject(folder_->filePath("p.landwright")).value();
        EditedWorld world = newWorld(
            project, project.kind("classic").value()->generator(0)->generate(5, StageIndex::Last), nullptr);
        makeDistinct(project, world);
        worldEditingOf(project, "classic")->paint(world, {"terrain", "desert"}, {{{1, 1}, {2, 1}, {9, 9}}});
        QVERIFY(io::saveProject(folder_->filePath("p.landwright"),
                                project.with(worldEdits(project, world)).value()));
        QCOMPARE(cli("pack -o out --format csv").status, 0);
        QCOMPARE(levels().size(), 4U);
        QCOMPARE(file("out/classic-world_1.csv"),
                 cli("map classic --layout world_1 --format csv").out.toUtf8());
    }

    void aChangedMapIsNamed() {
        const Finished run = cli("pack -o out --set village.biomes.fenland.terrain.trees=0.5");
        LW_VERIFY_CONTAINS(run.errors, "seed 7 has changed since it was bookmarked");
        QVERIFY(levels()[0]["changed"] == true && levels()[1]["changed"] == false);
        QCOMPARE(cli("pack -o out --set village.biomes.fenland.productivity.wood=3").errors, "");
    }

    void seedsMayBeListed() {
        QCOMPARE(cli("pack -o out --format csv").status, 0);
        const Finished run = cli("pack -o out --format tmx --biome fenland --seeds 7,20..21");
        LW_VERIFY_CONTAINS(run.errors, "classic-3.csv");
        QCOMPARE(levels().size(), 3U);
        LW_VERIFY_CONTAINS(file("out/village-fenland-21.tmx"), "<map ");
    }

    void anotherIndexIsKept() {
        putFile(folder_->filePath("index.json"), "{}");
        QCOMPARE(cli("pack -o .").status, 2);
        QCOMPARE(file("index.json"), "{}");
        QCOMPARE(runCli({"pack", "-o", "none"}, folder_->path()).status, 2);
    }
};

LW_TEST(PackCommandTest)

} // namespace lw::test

#include "pack_command_test.moc"
