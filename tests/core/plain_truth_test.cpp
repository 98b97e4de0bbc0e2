#include "core/balance/findings.h"
#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/economy/chain.h"
#include "core/io/results/diff_writer.h"
#include "core/planner/comparison.h"
#include "core/project/checks.h"
#include "core/project/tables.h"
#include "core/project/values.h"
#include "core/survey/search.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

using namespace lw;
using namespace lw::test;

namespace {

/// As if the file had been edited by hand, which may add any key.
Result<Project> handEdited(const std::vector<std::string>& assignments) {
    Json json = Project::defaults().json();
    for (const std::string& assignment : assignments) {
        if (const auto applied = applyEdit(json, Edit::parse(assignment).value()); !applied) {
            return fail(applied.error());
        }
    }
    return Project::parse(formatJson(json));
}

/// Measures a seed's last digit, and throws at one seed.
class LastDigits final : public Generator {
public:
    explicit LastDigits(Seed fatal = 0) : fatal_(fatal) {}

    Map generate(Seed /*seed*/, StageIndex /*upTo*/) const override { return {}; }
    std::vector<TileStep> explain(Seed /*seed*/, StageIndex /*upTo*/, Tile /*tile*/) const override {
        return {};
    }
    std::unique_ptr<Meter> meter(std::span<const MetricIndex> /*metrics*/,
                                 StageIndex /*upTo*/) const override {
        return std::make_unique<DigitMeter>(fatal_);
    }

private:
    struct DigitMeter final : Meter {
        explicit DigitMeter(Seed seed) : fatal(seed) {}

        void measure(Seed seed, std::span<double> values) override {
            if (seed == fatal) {
                throw std::runtime_error("unlucky seed");
            }
            values[0] = static_cast<double>(seed % 10);
        }

        Seed fatal;
    };

    Seed fatal_;
};

} // namespace

/// Results and messages that would mislead if they said less.
class PlainTruthTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubtfulKeyIsKeptAndWarnedOf_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* place, const char* advice) {
            QTest::newRow(place) << place << advice;
        };
        row("village.buildings.iron_mine.site.at_lest", "did you mean \"at_least\"");
        row("village.buildings.iron_mine.site.at_mots", "did you mean \"at_most\"");
        row("village.buildings.iron_mine.site.minimum", "no effect on this rule");
        row("village.buildings.iron_mine.site.without", "no effect on this rule");
        row("hex.wonder_site.all.1.radius", "no effect on this rule");
        row("village.buildings.iron_mine.colour", "did you mean \"color\"");
        row("village.buildings.iron_mine.cycleSeconds", "did you mean \"cycle_seconds\"");
        row("village.goods.iron.wroth", "did you mean \"worth\"");
        row("Checks", "did you mean \"checks\"");
        row("village.goods.iron.note", "");
        row("village.goods.iron.studio_icon", "");
        row("our_tool", "");
    }

    void aDoubtfulKeyIsKeptAndWarnedOf() {
        QFETCH(QString, place);
        QFETCH(QString, advice);
        const JsonPath path(place.toStdString());
        const Project project = handEdited({path.text() + "=4"}).value();
        QCOMPARE(project.numberAt(path), 4);
        const std::vector<Finding> found = generalFindings(project);
        QCOMPARE(found.size(), advice.isEmpty() ? 0U : 1U);
        QCOMPARE(loadWarnings(project).size(), found.size());
        if (!found.empty()) {
            QCOMPARE(found.front().path, path);
            LW_VERIFY_CONTAINS(found.front().message.c_str(), advice);
            QCOMPARE(std::ranges::count(findings(project), found.front()), 1);
            QVERIFY(loadWarnings(project.with({acceptanceEdit(project, found.front().key, "Ours")}).value())
                        .empty());
        }
    }

    void aSlipIsFoundBehindAnAssumedMark() {
        const Project project =
            handEdited(
                {R"(village.buildings.quarry.site={"assumed": {"not": {"count": ["stone"], "witin": 2}}})"})
                .value();
        QCOMPARE(loadWarnings(project).at(0).place, "village.buildings.quarry.site.not.witin");
    }

    void oneExceededLimitIsOneLine() {
        for (const char* list : {"village.goods", "village.biomes", "village.buildings", "hex.grounds"}) {
            Json entries = *findJson(Project::defaults().json(), JsonPath(list));
            for (int extra = 0; extra < 1100; ++extra) {
                entries["x" + std::to_string(extra)] = Json(entries.front());
            }
            const Diagnostics problems = problemsOf(handEdited({list + ('=' + entries.dump())}));
            QVERIFY2(problems.size() == 1, describe(problems).substr(0, 500).c_str());
            QCOMPARE(problems.front().place, list);
        }
        Json strangers;
        for (int extra = 0; extra < 600; ++extra) {
            strangers["x" + std::to_string(extra)] = 1;
        }
        const Diagnostics problems =
            problemsOf(handEdited({"village.biomes.plains.productivity=" + strangers.dump()}));
        QCOMPARE(problems.size(), 11U);
        QCOMPARE(problems.back().message, "590 more of its keys are unknown too");
    }

    void aFailingGuardIsAnError() {
        QVERIFY(generalFindings(Project::defaults()).empty());
        const Finding first = findings(projectWith({"village.biomes.mountains.productivity.iron=2"})).front();
        QCOMPARE(first.severity, Severity::Error);
        QCOMPARE(first.path.text(), "checks.mountains_mine");
        // 3 iron every 143 seconds, doubled.
        LW_VERIFY_CONTAINS(first.message.c_str(), "<= 150, but rate(iron_mine, mountains) is 151.049");
    }

    void aTieHasNoWinner() {
        const Project project =
            projectWith({"village.biomes.highlands.productivity.iron=1.9",
                         "village.biomes.fenland.productivity.iron=0.5", "village.balance.spread_limit=3"});
        const auto text = [&](const char* expression) {
            return evaluateValue(project, expression).value().text();
        };
        QCOMPARE(text("best_biome(swords)"), "a tie between all 7 biomes");
        QCOMPARE(text("(best_biome(iron))"), "a tie between Highlands and Mountain Foothills");
        QCOMPARE(text("worst_biome(iron_mine)"), "a tie between Greenvale Plains and Fenland");
        QCOMPARE(text("best_biome(iron) == highlands or best_biome(iron) == mountains"), "false");
        QCOMPARE(text("best_biome(iron) != plains and best_biome(iron) != best_biome(swords)"), "true");
        QCOMPARE(text("best_biome(iron) == best_biome(iron_mine) and best_biome(wine) == vinelands"), "true");
        QCOMPARE(runCheck(project, {.test = Guard{"best_biome(iron) == mountains"}}, {}).summary,
                 "best_biome(iron) is a tie between Highlands and Mountain Foothills");

        const Table spread = buildTable(project, "spread").value();
        QCOMPARE(displayText(spread.find("iron", "best")->value), "tie: highlands, mountains");
        QCOMPARE(displayText(spread.find("swords", "worst")->value), "tie: all");
        const std::vector<Finding> found = findings(project);
        LW_VERIFY_CONTAINS(std::ranges::find(found, village::FindingKey{"spread", "", "iron"}, &Finding::key)
                               ->message.c_str(),
                           "from Plains and Fenland (tied) to Highlands and Mountains (tied)");
    }

    void aRankingSaysHowManyTiesItCuts() {
        // Seeds 1 to 100 end in each digit ten times.
        for (const auto& [limit, cut] : {std::pair{3U, 7U}, {10U, 0U}, {14U, 6U}, {200U, 0U}}) {
            Search search({.seeds = {1, 100}, .limit = limit, .ranking = Ranking()});
            search.run(LastDigits(), {.threads = 2});
            QCOMPARE(search.tiedWithLast(), cut);
            QCOMPARE(search.hits().front(), (SearchHit{9, 9}));
        }
    }

    void aChainIsBoostedOnlyWhenAsked() {
        const Project& project = Project::defaults();
        const auto chain = [&](bool boosted) {
            return economy::chainOf(project.village(), buildingOf(project, "bakery"), nullptr,
                                    {.boosted = boosted});
        };
        // Three loaves every 123 seconds, and flour doubles that.
        QCOMPARE(chain(false).stages.front().perHour, 3.0 * 3600 / 123);
        QCOMPARE(chain(true).stages.front().perHour, 2 * 3.0 * 3600 / 123);
    }

    void equalStagesShareTheBottleneck() {
        const Project project = projectWith({R"(village.buildings.swordsmith.inputs={"iron": 3})",
                                             "village.buildings.swordsmith.cycle_seconds=140"});
        const auto stages =
            economy::chainOf(project.village(), buildingOf(project, "swordsmith"), nullptr).stages;
        QVERIFY(stages.at(0).isBottleneck && stages.at(1).isBottleneck);
    }

    void aDiffMarksPlansThatStoppedEarly() {
        const auto diffAt = [](int rank, const planner::Effort& effort) {
            const Project weaker = projectWith({"village.biomes.mountains.productivity.iron=1"});
            return ProjectDiff{{}, planner::planEffects(Project::defaults(), weaker, rank, {}, effort)};
        };
        const ProjectDiff hasty = diffAt(10, {.steps = 500});
        LW_VERIFY_CONTAINS(io::diffAsText(hasty).c_str(), " (stopped early)  ");
        LW_VERIFY_CONTAINS(Json::parse(io::diffAsJson(hasty))["stopped_early"].at(0).dump().c_str(),
                           "Stopped early, with a gap");
        QVERIFY(!QString(io::diffAsText(diffAt(1, {})).c_str()).contains("early"));
    }

    void anExceptionOnAnyThreadReachesTheCaller() {
        for (const Seed fatal : {1, 2, 77, 5000}) {
            const std::array metrics{MetricIndex{}};
            const auto scanned = attempt([&] {
                scanSeeds(LastDigits(fatal), metrics, {1, 100'000'000}, {.threads = 4},
                          [](const ScanBatch&) { return ScanFlow::Continue; });
            });
            LW_VERIFY_CONTAINS(describe(problemsOf(scanned)).c_str(), "unlucky seed");
        }
    }
};

LW_TEST(PlainTruthTest)
#include "plain_truth_test.moc"
