#include "app/document/autosave.h"
#include "core/balance/conflict_markers.h"
#include "core/io/files/files.h"
#include "core/project/entries.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>
#include <rapidcheck.h>
#include <sys/resource.h>

#include <csignal>
#include <ranges>

using namespace lw;
using namespace lw::test;

namespace {

constexpr const char* doomedProjectVariable = "LANDWRIGHT_TEST_DOOMED_PROJECT";

Project withMaxVillages(int count) {
    return projectWith({"realm.max_villages=" + std::to_string(count)});
}

void answerNextQuestion(const QString& buttonText, QString* question = nullptr) {
    onNextDialog([=](QDialog& dialog) {
        if (question != nullptr) {
            *question = static_cast<QMessageBox&>(dialog).text();
        }
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text().remove('&') == buttonText) {
                button->click();
                return;
            }
        }
        qFatal("No button says %s.", qPrintable(buttonText));
    });
}

void escapeFromNextDialog(bool& escaped) {
    escaped = false;
    onNextDialog([&escaped](QDialog& dialog) {
        QTest::keyClick(&dialog, Qt::Key_Escape);
        escaped = true;
    });
}

/// Clicks these in the next merge dialog, which must offer that many values, and then Merge.
void chooseInNextMerge(Editor& editor, int values, const QStringList& choices) {
    onNextDialog([=, &editor](QDialog& dialog) {
        const auto offered = dialog.findChildren<QRadioButton*>().size() / 2;
        const bool neededNoChoice = editor.find<QPushButton>("Merge").isEnabled();
        for (const QString& choice : choices) {
            editor.click(choice);
        }
        editor.click("Merge");
        dialog.close();
        QVERIFY(!neededNoChoice);
        QCOMPARE(offered, values);
    });
}

Project withVillagesAndIron(int villages, int iron) {
    return projectWith({"realm.max_villages=" + std::to_string(villages),
                        "village.biomes.plains.productivity.iron=" + std::to_string(iron)});
}

std::size_t anyBelow(std::size_t limit) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

struct AnyEdit {
    Edits edits;
    bool isOfCell = false;
};

AnyEdit anyEdit(const Project& project) {
    const auto kind = static_cast<EntryKind>(anyBelow(4));
    const std::vector<std::string> ids = entryIds(project, kind);
    const EntryName name{suggestedId(project, kind, "other"), "Other"};
    switch (ids.empty() ? 0 : anyBelow(6)) {
    case 0:
        return {addEntry(project, kind, name).value()};
    case 1:
        return {duplicateEntry(project, kind, ids[anyBelow(ids.size())], name).value()};
    case 2:
        return {renameEntry(project, kind, ids[anyBelow(ids.size())], name).value()};
    case 3:
        return {removeEntry(project, kind, ids[anyBelow(ids.size())]).value_or(Removal()).edits};
    default:
        break;
    }
    const Table table = *buildTable(project, std::array{"multipliers", "buildings", "goods"}[anyBelow(3)]);
    const std::size_t row = anyBelow(table.rows.size());
    const std::size_t column = anyBelow(table.columns.size());
    const TableCell& cell = table.at(row, column);
    const auto value =
        std::holds_alternative<double>(cell.value) ? CellValue(1.0 + anyBelow(9)) : blankValue(table, cell);
    return {value ? cellEdits(project, table, {{row, column, *value}}).value() : Edits(), true};
}

} // namespace

class LoseNothingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString file_ = folder_.filePath("game.landwright");

private slots:
    /// In the process that the test of a kill starts, this edits a project and waits to be killed.
    void initTestCase() {
        if (const QString doomed = qEnvironmentVariable(doomedProjectVariable); !doomed.isEmpty()) {
            qputenv("XDG_DATA_HOME", QFileInfo(doomed).path().toUtf8());
            Editor editor;
            editor.window.openFile(doomed);
            editor.workspace.document().replace("Edit", withMaxVillages(3));
            QTest::qWait(60'000);
        }
    }

    void init() { QVERIFY(io::saveProject(file_, Project::defaults())); }

    void aRenameFollowsOnlyItsOwnMentions() {
        Project project = projectWith({"checks.mountains_mine.guard=rate(iron_mine, mountains) > "
                                       "village.biomes.plains.productivity.iron"});
        QVERIFY(!renameEntry(project, EntryKind::Good, "wine", {"iron_mine", "Wine"}));
        QCOMPARE(suggestedId(project, EntryKind::Good, "Plains"), "plains_2");
        project = project.with(renameEntry(project, EntryKind::Good, "iron", {"ore", "Ore"}).value()).value();
        project = project.with(renameEntry(project, EntryKind::Biome, "plains", {"steppe", "Steppe"}).value())
                      .value();
        LW_VERIFY_CONTAINS(QString::fromStdString(project.text()),
                           "rate(iron_mine, mountains) > village.biomes.steppe.productivity.ore");
    }

    void aReloadWaitsForAnOpenDialog() {
        Editor editor;
        editor.window.openFile(file_);
        bool reloadedUnderDialog = true;
        onNextDialog([&](QDialog& dialog) {
            QVERIFY(io::saveProject(file_, withMaxVillages(4)));
            QTest::qWait(800);
            reloadedUnderDialog = editor.workspace.project() != Project::defaults();
            dialog.reject();
        });
        editor.choose("Export Figure");
        QVERIFY(!reloadedUnderDialog);
        QTRY_VERIFY(editor.workspace.project() == withMaxVillages(4));
    }

    void undoingAnyEditsRestoresTheSameBytes() {
        QVERIFY(rc::check([] {
            app::Document document;
            std::vector<std::string> states{document.project().text()};
            for (std::size_t steps = 1 + anyBelow(12); steps > 0; --steps) {
                const AnyEdit edit = anyEdit(document.project());
                const auto applied = document.apply("Edit", edit.edits);
                // A cell may be refused, as when a guard needs its building's product. Nothing then changes.
                if (edit.isOfCell && !applied) {
                    RC_ASSERT(document.project().text() == states.back());
                } else {
                    RC_ASSERT(describe(problemsOf(applied)) == std::string());
                }
                if (document.undoStack().count() == std::ssize(states)) {
                    states.push_back(document.project().text());
                }
            }
            for (const std::string& state : std::views::reverse(states)) {
                RC_ASSERT(document.project().text() == state);
                document.undoStack().undo();
            }
            RC_ASSERT(!document.isModified());
            document.undoStack().setIndex(document.undoStack().count());
            RC_ASSERT(document.project().text() == states.back());
        }));
    }

    void aFailedWriteKeepsTheFileAndTheEdits() {
        Editor editor;
        editor.window.openFile(file_);
        editor.workspace.document().replace("Edit", withMaxVillages(3));
        QString message;
        answerNextQuestion("OK", &message);

        // Writes now stop short, as on a full disk.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        editor.choose("Save");
        setrlimit(RLIMIT_FSIZE, &usual);

        LW_VERIFY_CONTAINS(message, "was not saved");
        QCOMPARE(contentsOf(file_).toStdString(), Project::defaults().text());
        QVERIFY(editor.window.isWindowModified());
    }

    void editsSurviveAKillAndAChangeFromOutside() {
        qputenv("XDG_DATA_HOME", folder_.path().toUtf8());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedProjectVariable, file_);
        environment.insert("TMPDIR", folder_.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"lose_nothing"});
        QTRY_VERIFY_WITH_TIMEOUT(
            !QDir(folder_.filePath("Landwright/recovery"), "*.landwright").entryList().isEmpty(), 30'000);
        QVERIFY(app::Autosave::recoveries().empty());
        doomed.kill();
        doomed.waitForFinished();
        QVERIFY(io::saveProject(file_, projectWith({"village.biomes.plains.productivity.iron=2"})));
        {
            Editor editor;
            answerNextQuestion("Recover");
            editor.window.resumeLastRun();
            QTRY_VERIFY(editor.workspace.project() == withVillagesAndIron(3, 2));
            QCOMPARE(editor.workspace.document().path(), file_);
            QVERIFY(editor.window.isWindowModified());
            editor.choose("Save");
            QVERIFY(io::loadProject(file_) == withVillagesAndIron(3, 2));
        }
        QVERIFY(app::Autosave::recoveries().empty());
    }

    void recoveryWithoutABaseAsksAboutEveryDifference() {
        Editor editor;
        QVERIFY(io::saveProject(file_, projectWith({"village.biomes.plains.productivity.iron=2"})));
        editor.workspace.document().recover(withMaxVillages(3), std::nullopt, file_);
        chooseInNextMerge(editor, 2, {"All: The file's", "Realm › Max villages, Mine"});
        editor.choose("Save");
        QVERIFY(io::loadProject(file_) == withVillagesAndIron(3, 2));
    }

    void anOutsideChangeIsReloadedOrMerged() {
        Editor editor;
        app::Document& document = editor.workspace.document();
        editor.window.openFile(file_);
        QVERIFY(io::saveProject(file_, withMaxVillages(4)));
        QTRY_VERIFY(document.project() == withMaxVillages(4));
        QVERIFY(!document.isModified());

        document.replace("Edit", withMaxVillages(5));
        QVERIFY(io::saveProject(file_, withVillagesAndIron(4, 2)));
        QTRY_VERIFY(document.project() == withVillagesAndIron(5, 2));
        QVERIFY(document.isModified());
        LW_VERIFY_CONTAINS(editor.visibleText(), "merged with your unsaved edits");

        document.undoStack().undo();
        QVERIFY(document.project() == withMaxVillages(5));
        answerNextQuestion("Keep Them");
        editor.choose("Save");
        QVERIFY(io::loadProject(file_) == withVillagesAndIron(5, 2));
    }

    void escapeNeverWrites() {
        Editor editor;
        editor.window.openFile(file_);
        editor.workspace.document().replace("Edit", withMaxVillages(5));
        bool escaped = false;
        for (const QByteArray& outside :
             {QByteArray("{\"format\": "), QByteArray(withVillagesAndIron(6, 2).text().c_str())}) {
            putFile(file_, outside);
            for (int saves = 0; saves < 2; ++saves) {
                escapeFromNextDialog(escaped);
                editor.choose("Save");
                QVERIFY(escaped && editor.window.isWindowModified());
                QCOMPARE(contentsOf(file_), outside);
            }
        }
        chooseInNextMerge(editor, 1, {"Realm › Max villages, Mine: 5"});
        editor.choose("Save");
        QVERIFY(io::loadProject(file_) == withVillagesAndIron(5, 2));
    }

    void aChangeWhileTheQuestionIsOpenIsKeptToo() {
        Editor editor;
        editor.window.openFile(file_);
        editor.workspace.document().replace("Edit", withMaxVillages(5));
        QVERIFY(io::saveProject(file_, withMaxVillages(6)));
        onNextDialog([&](QDialog&) {
            QVERIFY(io::saveProject(file_, withVillagesAndIron(6, 2)));
            editor.click("All: Mine");
            editor.click("Merge");
        });
        editor.choose("Save");
        QVERIFY(io::loadProject(file_) == withVillagesAndIron(5, 2));
    }

    void changesThatFailTogetherAreAskedAbout() {
        Editor editor;
        editor.window.openFile(file_);
        const Project mine = projectWith({"village.buildings.quarry.inputs.gold=1"});
        editor.workspace.document().replace("Edit", mine);
        const Project& base = Project::defaults();
        const Project goldless = base.with(removeEntry(base, EntryKind::Good, "gold").value().edits).value();
        QVERIFY(io::saveProject(file_, goldless));
        const auto differences = static_cast<int>(mergeProjects({base, mine, goldless}).differences.size());
        chooseInNextMerge(editor, differences, {"Buildings › Quarry › Inputs › Gold, The file's"});
        editor.choose("Save");
        QVERIFY(!editor.window.isWindowModified() && editor.workspace.project() == goldless);
    }

    void aGitConflictIsSettledAndNotOverwritten() {
        Editor editor;
        editor.window.openFile(file_);
        const QByteArray conflict =
            withConflictMarkers(Project::defaults().text(), withMaxVillages(6).text()).c_str();
        bool escaped = false;
        escapeFromNextDialog(escaped);
        putFile(file_, conflict);
        QTRY_VERIFY(escaped);
        LW_VERIFY_CONTAINS(editor.visibleText(), "holds a git conflict");
        editor.workspace.document().replace("Edit",
                                            projectWith({"village.biomes.plains.productivity.iron=2"}));
        escapeFromNextDialog(escaped);
        editor.choose("Save");
        QCOMPARE(contentsOf(file_), conflict);

        chooseInNextMerge(editor, 1, {"All: Theirs"});
        editor.choose("Save");
        QVERIFY(io::loadProject(file_) == withVillagesAndIron(6, 2));

        const QString other = folder_.filePath("other.landwright");
        putFile(other, conflict);
        chooseInNextMerge(editor, 1, {"All: Theirs"});
        editor.window.openFile(other);
        QVERIFY(editor.window.isWindowModified() && contentsOf(other) == conflict);
        editor.choose("Save");
        QVERIFY(io::loadProject(other) == withMaxVillages(6));
    }

    void anUnreadableFileIsReplacedOnlyOnRequest() {
        Editor editor;
        editor.window.openFile(file_);
        QString message;
        answerNextQuestion("OK", &message);
        putFile(file_, "<<<<<<< ours\n");
        QTRY_VERIFY(message.contains("merge conflict"));
        answerNextQuestion("Replace the File");
        editor.choose("Save");
        QVERIFY(io::loadProject(file_) == Project::defaults());
    }
};

LW_TEST(LoseNothingTest)
#include "lose_nothing_test.moc"
