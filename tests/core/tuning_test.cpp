#include "core/base/text.h"
#include "core/planner/study.h"
#include "core/planner/tuning/sensitivity.h"
#include "core/planner/tuning/tune.h"
#include "core/planner/worth/figures.h"
#include "core/project/checks.h"
#include "core/project/values.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class TuningTest : public QObject {
    Q_OBJECT

    static double figure(const Project& project, const std::string& expression) {
        return evaluateValue(project, expression).value().number;
    }

    /// Nothing if the project refuses the value.
    static std::optional<double> difference(const std::string& expression,
                                            const planner::ProjectNumber& number, double factor) {
        const auto edited = Project::defaults().with({Edit::setNumber(number.path, number.value * factor)});
        return edited ? std::optional(figure(*edited, expression) - figure(Project::defaults(), expression))
                      : std::nullopt;
    }

    /// Tunes, and judges the result as a file that is read afresh.
    static planner::Proposal tuned(const planner::TuneRequest& request,
                                   const Project& project = Project::defaults(), int threads = 2) {
        planner::Proposal proposal = planner::tune(project, request, {threads}).value();
        const Project read = Project::parse(project.with(proposal.edits())->text()).value();
        const auto passes = [&read](const Check& check) { return runCheck(read, check, {}).passed; };
        if (read != proposal.project || (figure(read, request.goal) != 0) != proposal.reached ||
            !std::ranges::all_of(read.checks(), passes)) {
            QTest::qFail("the tuned project isn't what the proposal says", __FILE__, __LINE__);
        }
        return proposal;
    }

    static QString obstaclesOf(const planner::Proposal& proposal) {
        return QString::fromStdString(join(proposal.obstacles, "\n"));
    }

    /// The greatest loss without a biome: of the means over ranks and baskets, and in any one case.
    static std::pair<double, double> mostLost(const Project& project) {
        const planner::Study study =
            *planner::studyBiomes(planner::Planner(project), planner::defaultRequest(project, 1), {2});
        std::pair<double, double> most;
        for (std::size_t biome = 0; biome < project.village().biomes.size(); ++biome) {
            most = {std::max(most.first, study.worthOf(biome).meanLost),
                    std::max(most.second, study.worthOf(biome).mostLost)};
        }
        return most;
    }

private slots:
    void initTestCase() { planner::offerFigures(); }

    void aRatesEffectsAreItsFiniteDifferences() {
        const std::string expression = "rate(iron_mine, mountains) / best_rate(stone)";
        const planner::Sensitivity found =
            *planner::sensitivityOf(Project::defaults(), {expression, 100}, {2});
        std::size_t moving = 0;
        for (const planner::ProjectNumber& number : planner::numbersFor(Project::defaults(), expression)) {
            const double change = difference(expression, number, 1.1).value_or(0);
            const auto listed = std::ranges::find(found.effects, number.path,
                                                  [](const auto& effect) { return effect.number.path; });
            QVERIFY2(std::abs((listed != found.effects.end() ? listed->up : 0) - change) < 1e-12,
                     number.path.text().c_str());
            moving += change != 0 ? 1 : 0;
        }
        QCOMPARE(found.effects.size(), moving);
        QCOMPARE(moving, 7);
        QCOMPARE(found.assumedNames, (std::vector<std::string>{"Quarry: cycle seconds", "Quarry: amount",
                                                               "Production: haul seconds per tile"}));
    }

    void thePlannersEffectsAreFiniteDifferences_data() {
        QTest::addColumn<QString>("expression");
        QTest::newRow("strength") << "strength(fenland)";
        QTest::newRow("baskets") << "baskets(war, 1)";
    }

    void thePlannersEffectsAreFiniteDifferences() {
        QFETCH(QString, expression);
        const planner::Sensitivity found =
            *planner::sensitivityOf(Project::defaults(), {expression.toStdString(), 4}, {2});
        QCOMPARE(found.effects.size(), 4);
        double last = std::abs(found.effects.front().up);
        for (const planner::NumberEffect& effect : found.effects) {
            QVERIFY(std::abs(effect.up - difference(expression.toStdString(), effect.number, 1.1).value()) <
                    1e-7);
            QVERIFY(std::abs(effect.down - difference(expression.toStdString(), effect.number, 0.9).value()) <
                    1e-7);
            QVERIFY(std::abs(effect.up) <= std::exchange(last, std::abs(effect.up)) + 1e-7);
        }
        // No multiplier of the Fenland's that was passed over has more effect than the last one listed.
        for (const planner::ProjectNumber& number : planner::numbersFor(Project::defaults(), "")) {
            if (planner::matchesPattern(number.path, "fenland.productivity") &&
                std::ranges::count(found.effects, number.path,
                                   [](const auto& effect) { return effect.number.path; }) == 0) {
                QVERIFY2(std::abs(*difference(expression.toStdString(), number, 1.1)) <= last + 1e-7,
                         number.path.text().c_str());
            }
        }
    }

    void aFigureMustBeANumber() {
        LW_VERIFY_CONTAINS(
            describe(planner::sensitivityOf(Project::defaults(), {"score(plains) > 1"}).error()).c_str(),
            "is not a number");
        LW_VERIFY_CONTAINS(
            describe(planner::sensitivityOf(Project::defaults(), {"rate(pitch, plains)"}).error()).c_str(),
            "has no value");
    }

    void eveningStrengthLowersWhatARealmLoses() {
        const planner::Proposal proposal = tuned({planner::evenGoal(0.05)});
        QVERIFY(proposal.reached);
        QVERIFY(figure(proposal.project, "min(strength)") >= 0.95 &&
                figure(proposal.project, "max(strength)") <= 1.05);
        QVERIFY(proposal.changes.size() <= 20);
        for (const planner::TunedNumber& change : proposal.changes) {
            QCOMPARE(change.to, std::round(change.to * 20) / 20);
            QVERIFY(change.from == 1 || (change.from - 1) * (change.to - 1) > 0);
        }
        const auto before = mostLost(Project::defaults());
        const auto after = mostLost(proposal.project);
        QVERIFY2(after.first < 0.9 * before.first && after.second < 0.9 * before.second,
                 qPrintable(QString("%1 and %2").arg(after.first).arg(after.second)));
    }

    void theThreadsChangeNothing() {
        const planner::TuneRequest request{"strength(highlands) >= 0.9",
                                           {"highlands.productivity", "mountains.productivity"}};
        QVERIFY(tuned(request, Project::defaults(), 1).project ==
                tuned(request, Project::defaults(), 3).project);
    }

    void aRateTakesTheSmallestRoundChange() {
        // 75.52 an hour for a multiplier of 1.
        const planner::Proposal proposal = tuned({"rate(iron_mine, mountains) <= 120"});
        QCOMPARE(proposal.changes.size(), 1);
        QCOMPARE(proposal.changes.front().name, "Iron in Mountains");
        QCOMPARE(proposal.changes.front().to, 1.55);
        QCOMPARE(tuned({.goal = "rate(iron_mine, mountains) <= 120", .step = 0.25}).changes.front().to, 1.5);
        // 3 × 1.9 × 3600 / (168 + 3) is just 120.
        QCOMPARE(tuned({.goal = "rate(iron_mine, mountains) < 119.9", .vary = {"cycle_seconds"}, .step = 10})
                     .changes.front()
                     .to,
                 170);
        QVERIFY(tuned({"rate(iron_mine, mountains) <= 150"}).changes.empty());
    }

    void figuresThatMoveInStepsAreTunedToo() {
        const planner::Proposal proposal =
            tuned({.goal = "clumps(iron, plains) >= 2", .vary = {"plains.terrain"}, .step = 0.001});
        QVERIFY(proposal.reached);
        QCOMPARE(proposal.changes.size(), 1);
        const planner::TunedNumber& iron = proposal.changes.front();
        QCOMPARE(figure(*Project::defaults().with({Edit::setNumber(iron.path, iron.to - 0.001)}),
                        "clumps(iron, plains)"),
                 1);
    }

    void anUnreachableGoalGetsTheNearestAndTheCause() {
        const planner::Proposal guarded = tuned({"rate(iron_mine, mountains) >= 200"});
        QVERIFY(!guarded.reached);
        QCOMPARE(guarded.changes.front().to, 1.95);
        LW_VERIFY_CONTAINS(obstaclesOf(guarded),
                           "at 2 the check \"Mountain mines stay under 150 an hour\" would fail");

        const planner::Proposal weak = tuned({"rate(iron_mine, plains) >= 100"});
        QCOMPARE(weak.changes.front().to, 0.95);
        LW_VERIFY_CONTAINS(obstaclesOf(weak), "it would no longer be a weak good there");
        QCOMPARE(tuned({.goal = "rate(iron_mine, plains) >= 100", .keepCharacter = false}).changes.front().to,
                 1.35);

        const planner::Proposal locked =
            tuned({.goal = "rate(iron_mine, mountains) <= 120", .lock = {"iron"}});
        QVERIFY(locked.changes.empty());
        LW_VERIFY_CONTAINS(obstaclesOf(locked), "Lowering Iron in Mountains would help, but it is locked");

        LW_VERIFY_CONTAINS(obstaclesOf(tuned({"terrain(pitch, fenland) <= 0.005", {"fenland.terrain"}})),
                           "Fenland has plenty of pitch");
        LW_VERIFY_CONTAINS(obstaclesOf(tuned({"villages(10) > 5"})), "Nothing that may vary");
    }

    void badRequestsAreRefused() {
        const auto problem = [](const planner::TuneRequest& request) {
            return QString::fromStdString(describe(planner::tune(Project::defaults(), request).error()));
        };
        LW_VERIFY_CONTAINS(problem({"strength(plains)"}), "isn't true or false");
        LW_VERIFY_CONTAINS(problem({"1 > 2", {"fenlnd"}}), "--vary: \"fenlnd\" matches no number");
    }

    void aCancelledSearchClaimsNothing() {
        std::stop_source stop;
        const auto proposal = planner::tune(Project::defaults(), {planner::evenGoal(0.05)},
                                            {2, stop.get_token(), [&stop](double) { stop.request_stop(); }});
        QVERIFY(!proposal->reached && proposal->changes.empty());
    }
};

LW_TEST(TuningTest)

} // namespace lw::test

#include "tuning_test.moc"
