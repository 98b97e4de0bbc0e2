#include "core/base/text.h"
#include "core/io/files/files.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace lw::test {

class ProjectTest : public QObject {
    Q_OBJECT

    const QString text_ = QString::fromStdString(Project::defaults().text());

    static QString problemsIn(const QString& text) {
        return QString::fromStdString(describe(problemsOf(Project::parse(text.toStdString()))));
    }

    QString changed(const QString& from, const QString& to) const {
        return QString(text_).replace(text_.indexOf(from), from.size(), to);
    }

    QStringList linesThatDiffer(const Project& project) const {
        const QStringList before = text_.split('\n');
        const QStringList after = QString::fromStdString(project.text()).split('\n');
        QStringList differing;
        for (qsizetype i = 0; i < after.size(); ++i) {
            if (after[i] != before.value(i)) {
                differing += after[i].trimmed();
            }
        }
        return differing;
    }

private slots:
    void numbersAreWrittenInFullWhileTheyAreShort() {
        QCOMPARE(exactNumber(-0.0), "0");
        QCOMPARE(exactNumber(120), "120");
        QCOMPARE(exactNumber(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(exactNumber(0.000001), "0.000001");
        QCOMPARE(exactNumber(-1.25e-10), "-0.000000000125");
        QCOMPARE(exactNumber(123456789012345), "123456789012345");
        QCOMPARE(exactNumber(1e-50), "1e-50");
        QCOMPARE(exactNumber(1e20), "1e+20");
    }

    void theShippedFileIsWrittenBackByteForByte() {
        QCOMPARE(text_.toUtf8(), contentsOf(SOURCE_DIR "/resources/default.landwright"));
    }

    void oneEditChangesOneLine() {
        QCOMPARE(linesThatDiffer(projectWith({"village.biomes.mountains.productivity.iron=2.1"})),
                 QStringList{"\"iron\": 2.1,"});
        QCOMPARE(linesThatDiffer(projectWith({"village.biomes.plains.terrain.iron=0.000004"})),
                 QStringList{"\"iron\": 0.000004,"});
        QCOMPARE(linesThatDiffer(projectWith({"village.biomes.plains.terrain.meadow=0.350"})), QStringList{});
    }

    void settingAnAssumedValueDropsItsMark() {
        const JsonPath path("village.buildings.bakery.amount");
        QVERIFY(Project::defaults().isAssumed(path));
        QVERIFY(!Project::defaults().isAssumed(JsonPath("village.buildings.iron_mine.amount")));
        const Project set = projectWith({"village.buildings.bakery.amount=3"});
        QVERIFY(!set.isAssumed(path));
        QCOMPARE(linesThatDiffer(set), QStringList{"\"amount\": 3,"});
        QVERIFY(set.with({Project::defaults().editToMatch(path)}).value() == Project::defaults());
    }

    void unknownKeysSurviveEdits() {
        const QString extra = "\"x.studio\": {\n          \"owner\": \"Zoë\",\n          \"id\": "
                              "18446744073709551615,\n          \"w\": [2.0, null]\n        },\n        ";
        const QString text = changed("\"short_name\"", extra + "\"short_name\"");
        const auto edited = Project::parse(text.toStdString())
                                ->with({Edit::setNumber(JsonPath("village.generator.size"), 64)});
        QCOMPARE(QString::fromStdString(edited->text()),
                 QString(text).replace("\"size\": 48", "\"size\": 64"));
    }

    void everyProblemIsListedWithItsPlace() {
        QString text = changed("\"meadow\": 0.35", "\"meadow\": 1.5");
        text.replace("\"size\": 48", "\"size\": \"big\"")
            .replace("\"output\": \"wine\"", "\"output\": \"whine\"")
            .replace("\"pond_base\": 2,", "");
        const QStringList problems = problemsIn(text).split('\n');
        QCOMPARE(problems.size(), 4);
        QCOMPARE(problems[0],
                 "village.generator.size: must be a whole number from 32 to 256, not the text \"big\"");
        QCOMPARE(problems[1],
                 "village.generator.pond_base: is missing; it must be a whole number from 1 to 32");
        QCOMPARE(problems[2], "village.biomes.plains.terrain.meadow: must be a number from 0 to 1, not 1.5");
        LW_VERIFY_CONTAINS(
            problems[3], "village.buildings.vineyard.output: unknown good \"whine\"; did you mean \"wine\"?");
    }

    void brokenTextIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << ""
                               << "the file is empty";
        QTest::newRow("truncated") << text_.left(900) << "cut short";
        QTest::newRow("newer") << changed("\"format\": 1", "\"format\": 3")
                               << "format: 3 is from a newer Landwright";
        QTest::newRow("newer generator")
            << changed("\"version\": 1", "\"version\": 9") << "generator 9 is from a newer";
        QTest::newRow("NaN") << changed("0.35", "NaN")
                             << "(at village.biomes.plains.terrain.meadow): not valid JSON: NaN";
        QTest::newRow("overflow") << changed("0.35", "1e999") << "(at village.biomes.plains.terrain.meadow)";
        QTest::newRow("more after a zero byte")
            << QString::fromLatin1("{}\0{}", 5)
            << "line 1, column 3: not valid JSON: a zero byte follows its end";
        QTest::newRow("repeated key") << changed("\"size\": 48", "\"size\": 48, \"size\": 64")
                                      << "village.generator.size: this key appears twice";
        QTest::newRow("conflict") << changed("\"size\"", "<<<<<<< HEAD\n\"size\"") << "merge conflict";
        QTest::newRow("not a project") << "[1, 2]"
                                       << "isn't a Landwright project";
        QTest::newRow("too deep") << QString(1'000'000, '[') << "nested more than 64 levels";
        QTest::newRow("too large") << text_ + QString(16 << 20, ' ') << "limit of 16 MB";
        QTest::newRow("no room") << changed("\"clear_radius\": 9", "\"clear_radius\": 19")
                                 << "no room for the starter";
    }

    void brokenTextIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        LW_VERIFY_CONTAINS(problemsIn(text), message);
    }

    void sixtyFourLevelsAreAllowed() {
        const auto nested = [this](int levels) {
            return changed("\"format\"",
                           "\"x\": " + QString(levels - 1, '[') + QString(levels - 1, ']') + ", \"format\"");
        };
        QCOMPARE(problemsIn(nested(64)), "");
        LW_VERIFY_CONTAINS(problemsIn(nested(65)), "64 levels");
    }

    void noTruncationIsAccepted() {
        for (qsizetype length = 0; length < text_.size() - 1; length += 97) {
            QVERIFY(!problemsIn(text_.left(length)).isEmpty());
        }
    }

    void overridesOutsideTheSchemaAreErrors() {
        LW_VERIFY_CONTAINS(problemsWith({"village.biomes.plains.terrain.medow=1"}),
                           "did you mean \"meadow\"");
        LW_VERIFY_CONTAINS(problemsWith({"village.biomes.tundra.terrain.meadow=1"}),
                           "Valid: plains, riverlands");
        LW_VERIFY_CONTAINS(problemsWith({"village.biomes.plains.productivity.irn=1"}), "unknown good");
        LW_VERIFY_CONTAINS(problemsWith({"village.generator.size.x=1"}), "single value");
        LW_VERIFY_CONTAINS(problemsWith({"colour=1"}), "unknown key \"colour\"");
        LW_VERIFY_CONTAINS(problemsWith({"village.biomes.plains.terrain.meadow=NaN"}),
                           "must be a number from 0 to 1");
    }

    void filesOpenInAnyUsualEncoding() {
        const QTemporaryDir folder;
        const Project project = projectWith({"village.biomes.plains.name=Prés d’été"});
        const QString text = QString::fromStdString(project.text()).replace("\n", "\r\n");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
        for (const QByteArray& bytes : {QByteArray("\xEF\xBB\xBF" + text.toUtf8()), utf16, utf16.mid(2),
                                        QString(text).replace(u'’', QChar(0x92)).toLatin1()}) {
            putFile(folder.filePath("p"), bytes);
            QVERIFY(io::loadProject(folder.filePath("p")).value() == project);
        }
    }
};

LW_TEST(ProjectTest)

} // namespace lw::test

#include "project_test.moc"
