#include "tests/cli/program.h"
#include "tests/support/needs.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/workbooks.h"

#include <QtTest>

#include <nlohmann/json.hpp>

namespace lw::test {

class WorkbookCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString project_ = folder_.filePath("game/game.landwright");

    Finished cli(const QString& words) const {
        return runCli(QProcess::splitCommand(words) + QStringList{"--project", project_}, folder_.path());
    }

    void saveWorkbook(const std::string& goods) const {
        putFile(folder_.filePath("studio.xlsx"),
                QByteArray::fromStdString(
                    xlsxOf({{"Buildings", "Building|Output|Cycle\nLoom|2 cloth|2:30"},
                            {"Wares", "Good|Base price|Stack\nIron ore|6|50\nCloth|10|20" + goods}})));
    }

    int importFirst() const {
        return cli(R"(import workbook studio.xlsx --add --column "Base price=worth" --row "Iron ore=iron")")
            .status;
    }

    double numberInProject(const char* path) const {
        return Project::parse(contentsOf(project_).toStdString())
            .value()
            .numberAt(JsonPath(path))
            .value_or(-1);
    }

private slots:
    void init() {
        QDir(folder_.path()).mkdir("game");
        putFile(project_, QByteArray::fromStdString(Project::defaults().text()));
        saveWorkbook("");
    }

    void withoutFlagsItSaysWhatIsNewAndChangesNothing() {
        const Finished run = cli("import workbook studio.xlsx");
        QCOMPARE(run.status, 2);
        LW_VERIFY_CONTAINS(run.errors, "Wares, A3 (Good): unknown name \"Cloth\"");
        LW_VERIFY_CONTAINS(run.errors, "--add adds them");
        LW_VERIFY_CONTAINS(run.errors, "--column \"Base price=worth\"");
        QCOMPARE(contentsOf(project_).toStdString(), Project::defaults().text());
    }

    void anAnswerThatFitsNothingIsAnError() {
        LW_VERIFY_CONTAINS(cli(R"(import workbook studio.xlsx --add --column "Base prize=worth")").errors,
                           "did you mean \"Base price\"");
        LW_VERIFY_CONTAINS(cli(R"(import workbook studio.xlsx --add --column "Base price=wort")").errors,
                           "did you mean \"worth\"");
        LW_VERIFY_CONTAINS(cli("import goods studio.xlsx --sheet Wars").errors, "did you mean \"Wares\"");
        QCOMPARE(contentsOf(project_).toStdString(), Project::defaults().text());
    }

    void oneSheetCanBePicked() {
        QCOMPARE(
            cli(R"(import goods studio.xlsx --sheet wares --add --ignore-unknown --column "Base price=worth")")
                .status,
            0);
        QCOMPARE(numberInProject("village.goods.cloth.worth"), 10);
        for (const char* absent : {"Loom", "Stack", "studio.xlsx"}) {
            QVERIFY2(!contentsOf(project_).contains(absent), absent);
        }
    }

    void theProjectRemembersTheFileAndTheAnswers() {
        QCOMPARE(importFirst(), 0);
        QCOMPARE(numberInProject("village.buildings.loom.cycle_seconds"), 150);
        QCOMPARE(numberInProject("own_columns.goods.stack.values.iron"), 50);
        LW_VERIFY_CONTAINS(contentsOf(project_), "\"../studio.xlsx\"");
        const QByteArray imported = contentsOf(project_);
        QCOMPARE(cli("import workbook --check").status, 0);
        QCOMPARE(cli("import workbook").out, "No changes.\n");
        QCOMPARE(contentsOf(project_), imported);

        saveWorkbook("\nSalt|44|5");
        QCOMPARE(cli("import workbook --check").status, 1);
        QCOMPARE(contentsOf(project_), imported);
        QCOMPARE(cli("import workbook").status, 0);
        QCOMPARE(numberInProject("village.goods.salt.worth"), 44);

        saveWorkbook("\nSilk|90|5");
        QCOMPARE(cli("import workbook").status, 2);
    }

    void anOptionTakesTheValuesButNoLink() {
        Json project = Json::parse(Project::defaults().text());
        project["format"] = 2;
        project["options"] = Json::parse(R"({"b": {"name": "B", "changes": {}}})");
        putFile(project_, QByteArray::fromStdString(project.dump()));
        const QString words = R"(import workbook studio.xlsx --option b --add --column "Base price=worth")";
        LW_VERIFY_CONTAINS(cli(words + " --link").errors, "conflicts with --option");
        QCOMPARE(cli(words).status, 0);
        QCOMPARE(numberInProject("options.b.changes.village.goods.cloth.worth"), 10);
        QCOMPARE(numberInProject("village.goods.cloth.worth"), -1);
        QVERIFY(!contentsOf(project_).contains("studio.xlsx"));
    }

    void valuesGoBackWithoutTouchingTheWorkbook() {
        LW_NEEDS(WorkbookWriter);
        QCOMPARE(importFirst(), 0);
        const QByteArray workbook = contentsOf(folder_.filePath("studio.xlsx"));
        const QString edit = " --set village.goods.cloth.worth=12.5";
        QVERIFY(cli("table goods --as-linked" + edit)
                    .out.startsWith("Good\tBase price\tStack\nIron ore\t6\t50\nCloth\t12.5\t20\nApples\t"));
        QCOMPARE(cli("table workbook --changed --format json" + edit).json()["Wares!B3"]["in_project"], 12.5);

        const QByteArray imported = contentsOf(project_);
        QCOMPARE(cli("table workbook -o all.xlsx").status, 0);
        QCOMPARE(cli("table workbook -o all.xlsx").errors, "");
        QCOMPARE(cli("import workbook all.xlsx").out, "No changes.\n");
        QCOMPARE(contentsOf(project_), imported);

        putFile(folder_.filePath("theirs.xlsx"), workbook);
        LW_VERIFY_CONTAINS(cli("table workbook -o studio.xlsx").errors, "is the linked workbook");
        LW_VERIFY_CONTAINS(cli("table goods -o theirs.xlsx").errors, "someone has saved");
        QCOMPARE(contentsOf(folder_.filePath("studio.xlsx")), workbook);
        QCOMPARE(contentsOf(folder_.filePath("theirs.xlsx")), workbook);
    }
};

LW_TEST(WorkbookCommandsTest)

} // namespace lw::test

#include "workbook_commands_test.moc"
