#include "core/project/values.h"
#include "core/survey/condition.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ExpressionTest : public QObject {
    Q_OBJECT

    static Result<Condition> parsed(const QString& text) {
        return Condition::parse(text.toStdString(), **Project::defaults().kind("village"));
    }

    static QString shown(const QString& expression, std::optional<int> decimals = {}) {
        const auto value = evaluateValue(Project::defaults(), expression.toStdString());
        return QString::fromStdString(value ? value->text(decimals) : describe(value.error()));
    }

private slots:
    void operatorsBindAsUsual() {
        QCOMPARE(shown("2 + 3 * 4 - -1"), "15");
        QCOMPARE(shown("(2 + 3) * 4"), "20");
        QCOMPARE(shown("8 / 4 / 2 - 1 - 1e-1"), "-0.1");
        QCOMPARE(shown("1 < 2 or 1 > 2 and 1 > 2"), "true");
        QCOMPARE(shown("NOT 1 < 2 AND 1 > 2"), "false");
        QCOMPARE(shown("1" + QString("+1").repeated(50'000)), "50001");
    }

    void comparisonsWithNoValueAreFalse() {
        for (const char* sign : {"<", "<=", ">", ">=", "==", "!="}) {
            QCOMPARE(shown(QString("1 / 0 %1 1").arg(sign)), "false");
            QVERIFY(!parsed(QString("distance.iron + 1 %1 3").arg(sign))->holds(std::array{std::nan("")}));
        }
        QCOMPARE(shown("not 1 / 0 > 1"), "true");
    }

    void termsAreTheTopLevelAnds() {
        const auto termsOf = [](const char* text) {
            QStringList texts;
            const Condition condition = parsed(text).value();
            for (const Formula& term : condition.terms) {
                texts += QString::fromStdString(term.text);
            }
            return texts.join('|');
        };
        QCOMPARE(termsOf(" iron>0 and (trees < 5 and water > 1)  and not pitch == 2 "),
                 "iron>0|(trees < 5 and water > 1)|not pitch == 2");
        QCOMPARE(termsOf("iron > 0 and trees > 0 or water > 0"), "iron > 0 and trees > 0 or water > 0");
        QCOMPARE(termsOf("iron > 0 and (trees > 0 or water > 0)"), "iron > 0|(trees > 0 or water > 0)");
        QCOMPARE(parsed("iron > 0 and iron < trees")->metrics.size(), 2);
    }

    void mistakesGetTheirColumn() {
        const std::vector<std::pair<QString, QString>> cases{
            {"trees > 0 and irn > 2", R"(column 15: unknown metric "irn"; did you mean "iron"?)"},
            {"iron ≥ 1 and distance.irom < 2",
             R"(column 14: unknown metric "distance.irom"; did you mean "distance.iron"?)"},
            {"iron >", "column 7: expected a name, a number or \"(\", but found the end"},
            {"", "column 1: expected a name"},
            {"iron = 3", R"(column 6: write "==" instead of "=")"},
            {"(iron > 3", "to close the bracket at column 1"},
            {"iron > 3)", "column 9: this bracket was never opened"},
            {"1 < iron < 3", "column 10: comparisons can't be chained"},
            {"iron and trees > 0", R"(column 6: "and" needs a comparison on its left)"},
            {"iron + 1", "isn't true or false"},
            {"iron > 1e999", "column 8: \"1e999\" is not a number"},
            {QString(100'000, '('), "column 65: nested too deeply"},
            {QString("not ").repeated(100'000), "nested too deeply"},
            {QString(100'000, '-'), "nested too deeply"}};
        for (const auto& [text, message] : cases) {
            LW_VERIFY_CONTAINS(QString::fromStdString(describe(problemsOf(parsed(text)))), message);
        }
    }

    void figuresMatchTheRules() {
        // 3 iron each 143 seconds, times 1.9.
        QCOMPARE(shown("rate(iron_mine, mountains)", 1), "143.5");
        QCOMPARE(shown("rate(iron, neutral, haul=0, research=2)", 2), "154.29");
        QCOMPARE(shown("best_biome(iron)"), "Mountain Foothills");
        QCOMPARE(shown("worst_biome(pitch)"), "Riverlands");
        QCOMPARE(shown("best_biome(wine) == vinelands"), "true");
        QCOMPARE(shown("spread(iron) * worst_rate(iron)", 1), "143.5");
        QCOMPARE(shown("multiplier(iron, mountains)"), "1.9");
        QCOMPARE(shown("village.biomes.plains.terrain.meadow"), "0.35");
        QCOMPARE(shown("threshold(meadow, mountains)"), "0.944");
        QCOMPARE(shown("clumps(iron, mountains)"), "6");
        QCOMPARE(shown("villages(10)"), "4");
        QCOMPARE(shown("rate(pitch_rig, plains)"), "none");
        LW_VERIFY_CONTAINS(shown("rate(iron_mine, mountain)"),
                           R"(column 17: unknown biome "mountain"; did you mean "mountains"?)");
        LW_VERIFY_CONTAINS(shown("rate(iron_mine)"), "rate(BUILDING, BIOME)");
        LW_VERIFY_CONTAINS(shown("village.biomes.plain.terrain"), R"(did you mean "plains"?)");
        LW_VERIFY_CONTAINS(shown("best_biome(iron) > 1"), "needs a number on its left");
    }
};

LW_TEST(ExpressionTest)

} // namespace lw::test

#include "expression_test.moc"
