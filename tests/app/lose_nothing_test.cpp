#include "app/document/autosave.h"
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

#include <csignal>
#include <ranges>
#include <sys/resource.h>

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

std::size_t anyBelow(std::size_t limit) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

Edits anyEdits(const Project& project) {
    const auto kind = static_cast<EntryKind>(anyBelow(4));
    const std::vector<std::string> ids = entryIds(project, kind);
    const EntryName name{suggestedId(project, kind, "other"), "Other"};
    switch (ids.empty() ? 0 : anyBelow(6)) {
    case 0:
        return addEntry(project, kind, name).value();
    case 1:
        return duplicateEntry(project, kind, ids[anyBelow(ids.size())], name).value();
    case 2:
        return renameEntry(project, kind, ids[anyBelow(ids.size())], name).value();
    case 3:
        return removeEntry(project, kind, ids[anyBelow(ids.size())]).value_or(Removal()).edits;
    default:
        break;
    }
    const Table table = *buildTable(project, std::array{"multipliers", "buildings", "goods"}[anyBelow(3)]);
    const std::size_t row = anyBelow(table.rows.size());
    const std::size_t column = anyBelow(table.columns.size());
    const TableCell& cell = table.at(row, column);
    const auto value =
        std::holds_alternative<double>(cell.value) ? CellValue(1.0 + anyBelow(9)) : blankValue(table, cell);
    return value ? cellEdits(project, table, {{row, column, *value}}).value() : Edits();
}

} // namespace

class LoseNothingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString file_ = folder_.filePath("game.landwright");

private slots:
    /// In the process that editsSurviveAKill starts, this edits a project and waits to be killed.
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
                const auto applied = document.apply("Edit", anyEdits(document.project()));
                RC_ASSERT(describe(problemsOf(applied)) == std::string());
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

    void editsSurviveAKill() {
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
        {
            Editor editor;
            answerNextQuestion("Recover");
            editor.window.resumeLastRun();
            QTRY_VERIFY(editor.workspace.project() == withMaxVillages(3));
            QCOMPARE(editor.workspace.document().path(), file_);
            QVERIFY(editor.window.isWindowModified());
        }
        QVERIFY(app::Autosave::recoveries().empty());
    }

    void anOutsideChangeReloadsOrAsks() {
        Editor editor;
        app::Document& document = editor.workspace.document();
        editor.window.openFile(file_);
        QVERIFY(io::saveProject(file_, withMaxVillages(4)));
        QTRY_VERIFY(document.project() == withMaxVillages(4));
        QVERIFY(!document.isModified());

        document.replace("Edit", withMaxVillages(5));
        answerNextQuestion("Keep My Edits");
        QVERIFY(io::saveProject(file_, withMaxVillages(6)));
        QTRY_VERIFY(document.savedProject() == withMaxVillages(6));
        QVERIFY(document.project() == withMaxVillages(5) && document.isModified());

        answerNextQuestion("Reload");
        QVERIFY(io::saveProject(file_, withMaxVillages(7)));
        QTRY_VERIFY(document.project() == withMaxVillages(7));
        document.undoStack().undo();
        QVERIFY(document.project() == withMaxVillages(5));

        QString message;
        answerNextQuestion("OK", &message);
        putFile(file_, "<<<<<<< ours\n");
        QTRY_VERIFY(message.contains("merge conflict"));
        QVERIFY(document.project() == withMaxVillages(5));
    }
};

LW_TEST(LoseNothingTest)
#include "lose_nothing_test.moc"
