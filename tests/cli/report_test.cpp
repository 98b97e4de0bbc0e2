#include "core/base/text.h"
#include "tests/cli/program.h"
#include "tests/support/large_projects.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class ReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString iron_ = "village.biomes.mountains.productivity.iron=2.1";
    QString page_;
    /// What shows before any fold is opened.
    QString screen_;

    Finished cli(const QStringList& arguments) const { return runCli(arguments, folder_.path()); }

    static QString between(const QString& text, const QString& start, const QString& end) {
        return text.section(start, 1, 1).section(end, 0, 0);
    }

    QString strengthOfMountains(const QString& file) const {
        const QString table = cli({"table", "strength", "--project", file, "--format", "csv"}).out;
        return QString::fromStdString(fixedNumber(between(table, "Mountains,", ",").toDouble(), 2));
    }

private slots:
    void initTestCase() {
        QCOMPARE(cli({"new", "old.json"}).status, 0);
        QCOMPARE(
            cli({"new", "new.json", "--set", iron_, "--set", "village.biomes.mountains.productivity.stone=3",
                 "--set", "village.biomes.plains.short_name=<script>&Холм"})
                .status,
            0);
        page_ = cli({"report", "--project", "new.json", "--baseline", "old.json", "--rank", "4", "--basket",
                     "war"})
                    .out;
        screen_ = between(page_, "<body>", "<details>");
    }

    void itOpensWithTheChangesInWords() {
        // 3 iron in 143 seconds, times 1.9 and then 2.1.
        const QString words = "iron mines make 11% more (143.5 to 158.6 an hour)";
        LW_VERIFY_CONTAINS(screen_, "<b>Mountains:</b> " + words);
        LW_VERIFY_CONTAINS(screen_, "3 changes from old.json");
        LW_VERIFY_CONTAINS(cli({"notes", "old.json", "new.json"}).out, "Mountains: " + words);
        QVERIFY(!screen_.contains("village.biomes") && !screen_.contains("<img"));
    }

    void itOpensWithStrengthBeforeAndAfter() {
        const QString before = strengthOfMountains("old.json");
        const QString after = strengthOfMountains("new.json");
        QVERIFY(before.toDouble() > 0 && before < after);
        LW_VERIFY_CONTAINS(between(screen_, "Mountains</th>", "</tr>"),
                           QString(R"(>%1</td><td class="number"><b>%2</b>)").arg(before, after));
    }

    void itOpensWithTheFailingChecks() {
        LW_VERIFY_CONTAINS(screen_, "1 of 4 checks fails");
        LW_VERIFY_CONTAINS(screen_, "<b>Now fails:</b> Mountain mines stay under 150 an hour");
        QVERIFY(!screen_.contains("Fenland has plenty of pitch") &&
                page_.contains("Fenland has plenty of pitch"));
    }

    void itOpensWithThePlanThatPlanFinds() {
        const QString plan = cli({"plan", "--project", "new.json", "--rank", "4", "--basket", "war"}).out;
        const QString rate = QRegularExpression("[\\d.]+ baskets an hour").match(plan).captured();
        QVERIFY(!rate.isEmpty());
        LW_VERIFY_CONTAINS(screen_, '>' + rate + '<');
        LW_VERIFY_CONTAINS(screen_, "Rank 4 (Freeman), basket War");
    }

    void theRestIsFoldedIntoTheOneFile() {
        QCOMPARE(page_.count("<details>"), 9);
        QCOMPARE(page_.section("</details>", -1).trimmed(), "</body>\n</html>");
        for (const char* part : {"<del>143.5</del> <ins>158.6</ins>", "+10.5%",
                                 "village.biomes.plains.productivity.pitch", "&lt;script&gt;&amp;Холм"}) {
            QVERIFY2(page_.contains(part), part);
        }
        QVERIFY(!page_.contains("<script") && !page_.contains("url("));
        // Strength, the plan, scores, spread, and the 16 goods that have multipliers: light and dark.
        QCOMPARE(page_.count("src=\"data:image/svg+xml"), 20);
        QCOMPARE(page_.count("srcset=\"data:image/svg+xml"), 20);
        QCOMPARE(page_.count("src=\"data:image/png"), 1);
        QCOMPARE(page_.count("src=\""), 21);
        for (auto links = QRegularExpression("href=\"(.)([^\"]*)").globalMatch(page_); links.hasNext();) {
            const auto link = links.next();
            QCOMPARE(link.captured(1), "#");
            QCOMPARE(page_.count(" id=\"" + link.captured(2) + '"'), 1);
        }
    }

    void twentyBiomesKeepTheFirstScreenAndEveryColumn() {
        const Project large = largeProject(20, 21);
        putFile(folder_.filePath("large.json"), QByteArray::fromStdString(large.text()));
        const QString page = cli({"report", "--project", "large.json", "--rank", "1"}).out;
        QCOMPARE(between(page, "class=\"strength\"", "</table>").count("scope=\"row\""), 12);
        LW_VERIFY_CONTAINS(between(page, "<body>", "<details>"), "all 20 below");
        const QString multipliers = between(page, "<div id=\"tables\">", "</details>").section("<h3>", 1, 1);
        QCOMPARE(multipliers.count("<td"), 20 * 21);
        const QStringList pieces = multipliers.split("<table").mid(1);
        QVERIFY(pieces.size() > 1);
        for (const QString& piece : pieces) {
            QVERIFY(piece.count("scope=\"col\"") <= 11);
            QCOMPARE(piece.count("scope=\"row\""), 21);
        }
    }

    void notesComeForPlayersInEachFormat() {
        const QStringList notes{"notes", "defaults", "--set",
                                iron_,   "--set",    "village.goods.salt.color=#aabbcc"};
        const QString words = "iron mines make 11% more (143.5 to 158.6 an hour)\n";
        QCOMPARE(cli(notes + QStringList{"--format", "md"}).out,
                 "### Production\n\n- **Mountains:** " + words);
        QCOMPARE(cli(notes + QStringList{"--format", "wiki"}).out,
                 "=== Production ===\n* '''Mountains:''' " + words);
        LW_VERIFY_CONTAINS(cli(notes).out, "changes to 1 colour");
        LW_VERIFY_CONTAINS(cli(notes + QStringList{"--all", "--format", "md"}).out, "### For designers");
        QCOMPARE(cli(notes + QStringList{"--format", "json"}).json()["for_designers"].size(), 1U);
        QCOMPARE(cli({"notes", "absent.json", "new.json"}).status, 2);
    }

    void anImportIsPreviewedInTheSameWords() {
        putFile(folder_.filePath("iron.csv"), "Good,Mountains\nIron,2.1\n");
        QCOMPARE(cli({"import", "multipliers", "iron.csv", "--dry-run"}).out,
                 "Production\n  Mountains: iron mines make 11% more (143.5 to 158.6 an hour)\n");
    }
};

LW_TEST(ReportTest)

} // namespace lw::test

#include "report_test.moc"
