#include "core/balance/conflict_markers.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/project/entries.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

using namespace lw;
using namespace lw::test;

/// Merging on request, by git, and when commands race for one file.
class MergeCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString game_;
    const std::string iron_ = "village.biomes.plains.productivity.iron=";
    const std::string stone_ = "village.biomes.plains.productivity.stone=";

    QString fileWith(const QString& name, const std::string& text) {
        putFile(folder_->filePath(name), text.c_str());
        return folder_->filePath(name);
    }

    Finished merge(const Project& ours, const Project& theirs, const QStringList& options = {}) {
        return runCli(QStringList{"merge", fileWith("base", Project::defaults().text()),
                                  fileWith("game.landwright", ours.text()),
                                  fileWith("theirs", theirs.text())} +
                      options);
    }

    bool gameIs(const Project& project) const { return contentsOf(game_).toStdString() == project.text(); }

    int git(const QStringList& arguments) {
        QProcess process;
        process.setEnvironment({"PATH=" PROGRAM_DIR ":" + qEnvironmentVariable("PATH"),
                                "HOME=" + folder_->path(), "GIT_CONFIG_NOSYSTEM=1"});
        process.setWorkingDirectory(folder_->path());
        process.start("git",
                      QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"} + arguments);
        return process.waitForFinished(120'000) ? process.exitCode() : -1;
    }

    /// Commits each on a branch of its own, and merges. Git's exit status.
    int gitMerge(const Project& ours, const Project& theirs) {
        git({"checkout", "-f", "-B", "theirs", "base"});
        fileWith("game.landwright", theirs.text());
        git({"commit", "-am", "Theirs"});
        git({"checkout", "-B", "ours", "base"});
        fileWith("game.landwright", ours.text());
        git({"commit", "-am", "Ours"});
        return git({"merge", "--no-edit", "theirs"});
    }

    std::unique_ptr<QProcess> startImport(const QString& sheet) const {
        auto process = std::make_unique<QProcess>();
        process->start(PROGRAM_DIR "/landwright-cli", {"import", "multipliers", sheet, "--project", game_});
        process->waitForStarted();
        return process;
    }

private slots:
    void init() {
        folder_.emplace();
        game_ = fileWith("game.landwright", Project::defaults().text());
    }

    void aConflictIsNamedAndAllElseMerged() {
        QCOMPARE(merge(projectWith({iron_ + "2"}), projectWith({stone_ + "3"})).status, 0);
        QVERIFY(gameIs(projectWith({iron_ + "2", stone_ + "3"})));

        const Project theirs = projectWith({iron_ + "4", stone_ + "3"});
        const Finished conflict = merge(projectWith({iron_ + "2"}), theirs, {"--format", "json"});
        QCOMPARE(conflict.status, 1);
        QCOMPARE(
            conflict.json()["conflicts"].dump(),
            R"([{"path":"village.biomes.plains.productivity.iron","order":false,"base":0.5,"ours":2,"theirs":4}])");
        QVERIFY(gameIs(projectWith({iron_ + "2", stone_ + "3"})));

        QCOMPARE(merge(projectWith({iron_ + "2"}), theirs, {"--prefer", "theirs"}).status, 0);
        QVERIFY(gameIs(theirs));
    }

    void anInvalidResultOrInputWritesNothing() {
        const Project& base = Project::defaults();
        const Project ours = base.with(removeEntry(base, EntryKind::Good, "salt").value().edits).value();
        const Finished invalid =
            merge(ours, projectWith({"village.buildings.quarry.inputs.salt=1"}), {"--prefer", "ours"});
        QCOMPARE(invalid.status, 1);
        LW_VERIFY_CONTAINS(invalid.out, "conflict: village.buildings.quarry.inputs.salt");
        QCOMPARE(runCli({"merge", folder_->filePath("base"), game_, fileWith("theirs", "{")}).status, 2);
        QVERIFY(gameIs(ours));
    }

    void gitUsesItAsTheManualSays() {
        QCOMPARE(git({"init", "-b", "base"}), 0);
        git({"add", "."});
        git({"commit", "-m", "Base"});
        const auto withBiome = [](const Project& project, const char* id) {
            return project.with(addEntry(project, EntryKind::Biome, {id, id}).value()).value();
        };
        const Project ours = withBiome(projectWith({iron_ + "2"}), "tundra");
        const Project theirs = withBiome(projectWith({stone_ + "3"}), "desert");
        // By lines, these conflict. The editor can still read both sides, and the base where git shows it.
        git({"config", "merge.conflictStyle", "diff3"});
        QCOMPARE(gitMerge(ours, theirs), 1);
        const Merge byValue =
            mergeProjects(readMarkedConflict(contentsOf(game_).toStdString()).value().sides);
        const Project both =
            ours.with({*Edit::parse(stone_ + "3"), theirs.editToMatch(JsonPath("village.biomes.desert"))})
                .value();
        QVERIFY(byValue.isClean() && byValue.project == both);

        const QString manual = contentsOf(SOURCE_DIR "/docs/saving.md");
        const QString driver =
            QRegularExpression("git config merge.landwright.driver \"(.*)\"").match(manual).captured(1);
        git({"config", "merge.landwright.driver", driver});
        fileWith(
            ".gitattributes",
            QRegularExpression("echo \"(.*)\" >> .gitattributes").match(manual).captured(1).toStdString());
        QCOMPARE(gitMerge(ours, theirs), 0);
        QVERIFY(gameIs(both));

        QCOMPARE(gitMerge(projectWith({iron_ + "2"}), projectWith({iron_ + "4", stone_ + "3"})), 1);
        const Divergence marked = readMarkedConflict(contentsOf(game_).toStdString()).value().sides;
        QVERIFY(marked.ours == projectWith({iron_ + "2", stone_ + "3"}) &&
                marked.theirs == projectWith({iron_ + "4", stone_ + "3"}));
    }

    void anImportKeepsWhatChangedWhileItRan() {
        const QString pipe = folder_->filePath("slow.csv");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        const auto race = [&](const char* slow, const char* quick) {
            const auto process = startImport(pipe);
            // This waits for the import to open the pipe, by when it has loaded the project.
            QFile sheet(pipe);
            std::ignore = sheet.open(QIODevice::WriteOnly);
            startImport(fileWith("quick.csv", quick))->waitForFinished();
            sheet.write(slow);
            sheet.close();
            process->waitForFinished();
            return Finished{process->exitCode(), {}, process->readAllStandardError()};
        };
        QCOMPARE(race("Good,Plains\nIron,2\n", "Good,Plains\nStone,3\n").status, 0);
        QVERIFY(gameIs(projectWith({iron_ + "2", stone_ + "3"})));

        const Finished loser = race("Good,Plains\nIron,5\n", "Good,Plains\nIron,6\n");
        QCOMPARE(loser.status, 2);
        LW_VERIFY_CONTAINS(loser.errors, "productivity.iron: both changed it");
        QVERIFY(gameIs(projectWith({iron_ + "6", stone_ + "3"})));
    }

    void importsAtOnceAllLand() {
        std::vector<std::unique_ptr<QProcess>> imports;
        std::vector<std::string> expected;
        // Held until all are waiting, so that they go for the file at the same moment.
        QVERIFY(io::withProjectLock(game_, [&] {
            for (const village::Biome& biome : Project::defaults().village().biomes) {
                imports.push_back(startImport(fileWith(biome.id.c_str(), "Good," + biome.id + "\nIron,7\n")));
                expected.push_back("village.biomes." + biome.id + ".productivity.iron=7");
            }
            const bool waits = !imports.front()->waitForFinished(3000);
            return waits && gameIs(Project::defaults()) ? Result<void>() : fail("", "the lock was ignored");
        }));
        for (const auto& process : imports) {
            process->waitForFinished();
            QCOMPARE(process->exitCode(), 0);
        }
        QVERIFY(gameIs(projectWith(expected)));
    }

    void aKilledWriterLeavesNoLockInTheWay() {
        const auto isLocked = [this] {
            return !QDir(folder_->path(), "*lock", {}, QDir::Files | QDir::Hidden).entryList().isEmpty();
        };
        for (int tries = 2; tries < 50 && !isLocked(); ++tries) {
            const auto doomed =
                startImport(fileWith("iron.csv", "Good,Plains\nIron," + std::to_string(tries) + '\n'));
            while (!isLocked() && !doomed->waitForFinished(1)) {
            }
            doomed->kill();
            doomed->waitForFinished();
        }
        QVERIFY(isLocked());
        QCOMPARE(runCli({"import", "multipliers", fileWith("stone.csv", "Good,Plains\nStone,3\n"),
                         "--project", game_})
                     .status,
                 0);
        QCOMPARE(
            io::loadProject(game_).value().numberAt(JsonPath("village.biomes.plains.productivity.stone")), 3);
    }
};

LW_TEST(MergeCommandTest)
#include "merge_command_test.moc"
