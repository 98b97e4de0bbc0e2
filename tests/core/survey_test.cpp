#include "core/balance/solve.h"
#include "core/balance/variation.h"
#include "core/project/bookmarks.h"
#include "core/survey/bins.h"
#include "core/survey/search.h"
#include "core/survey/survey.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class SurveyTest : public QObject {
    Q_OBJECT

    const Project project_ = Project::defaults();
    const MapSource plains_{"village", "plains"};
    const std::shared_ptr<const MapKind> kind_ = *project_.kind("village");
    const std::shared_ptr<const Generator> generator_ = generatorOf(project_, plains_);

    MetricIndex metric(const char* id) const { return findMetric(kind_->metrics(), id).value(); }
    Search searchFor(const char* where, const SeedRange& seeds,
                     std::uint64_t limit = SeedRange::maxCount) const {
        return Search({Condition::parse(where, *kind_).value(), seeds, limit});
    }
    /// Counted on whole maps, apart from the meters.
    int tiles(Seed seed, village::Terrain terrain) const {
        return tileCounts(generator_->generate(seed, StageIndex::Last).terrain())[village::indexOf(terrain)];
    }
    Solution solved(std::size_t slider, const char* id, double target) const {
        return solve(project_,
                     {plains_, kind_->parameters(0)[slider], metric(id), statistics[4], target, {1, 500}}, {})
            .value();
    }

private slots:
    void rangesAreChecked() {
        const auto problem = [](const char* text) {
            return QString::fromStdString(describe(problemsOf(SeedRange::parse(text))));
        };
        QCOMPARE(SeedRange::parse("0..9007199254740991")->count(), SeedRange::maxCount);
        LW_VERIFY_CONTAINS(problem("0..9007199254740992"), "at most 2^53");
        LW_VERIFY_CONTAINS(problem("0..18446744073709551615"), "at most 2^53");
        LW_VERIFY_CONTAINS(problem("9..3"), "reversed");
        LW_VERIFY_CONTAINS(problem("1..18446744073709551616"), "too large");
        LW_VERIFY_CONTAINS(problem("-1..3"), "not a range");
        LW_VERIFY_CONTAINS(problem("1,,3"), "not a range");
        LW_VERIFY_CONTAINS(problem("1..10,000"), "seems to group thousands");
        LW_VERIFY_CONTAINS(problem("1..9007199254740992,18446744073709551615"), "at most 2^53");
    }

    void listsOfSeedsAreSortedAndCountEachOnce() {
        const SeedRange seeds = SeedRange::parse("90..94, 17,5,93..96 ,97,5").value();
        QCOMPARE(seeds.text(), "5,17,90..97");
        QCOMPARE(seeds.head(3).text(), "5,17,90");
        QCOMPARE(seeds.after(1)->text(), "17,90..97");
        QCOMPARE(seeds.after(9)->text(), "97..97");
        QVERIFY(!seeds.after(10));
        const std::vector<SearchHit> expected{{5}, {17}, {90}, {91}, {92}, {93}, {94}, {95}, {96}, {97}};
        Search search = searchFor("grass > 0", seeds);
        search.run(*generator_, {3});
        QVERIFY(search.hits() == expected);

        TileFrequencies listed;
        TileFrequencies oneByOne;
        QVERIFY(listed.add(*generator_, seeds, {2}));
        for (const SearchHit& hit : expected) {
            oneByOne.add(generator_->generate(hit.seed, StageIndex::Last));
        }
        QVERIFY(listed.counts == oneByOne.counts);
    }

    void percentilesAreNearestRank() {
        Distribution values;
        QVERIFY(std::isnan(values.mean()) && std::isnan(values.max()));
        for (const double value : {50.0, -15.0, 20.5, noValue, 35.0, 1e6}) {
            values.add(value);
        }
        QCOMPARE(values.missing(), 1);
        QCOMPARE(values.min(), -15);
        QCOMPARE(values.percentile(40), 20.5);
        QCOMPARE(values.percentile(41), 35);
        QCOMPARE(values.max(), 1e6);
        QCOMPARE(values.mean(), 1000090.5 / 5);
    }

    void manyFractionsStayBounded() {
        Distribution values;
        for (int i = 1; i <= 100'000; ++i) {
            values.add(i / 100'001.0);
        }
        QVERIFY(!values.exact() && values.values().size() <= Distribution::sparseLimit);
        QVERIFY(std::abs(values.percentile(50) - 0.5) < 0.001);
        QCOMPARE(values.max(), 100'000 / 100'001.0);
    }

    void eachBarsConditionPicksItsValues() {
        Distribution values;
        for (int i = -30; i <= 70; ++i) {
            values.add(i / 100.0);
        }
        const Bins bins = Bins::covering(std::array{&std::as_const(values)}, 10);
        for (int bin = 0; bin < bins.count; ++bin) {
            const Condition condition = Condition::parse(bins.condition(bin, "iron"), *kind_).value();
            const auto picked = std::ranges::count_if(values.values(), [&](ValueCount entry) {
                return condition.holds({&entry.value, 1});
            });
            QCOMPARE(picked, bin + 1 < bins.count ? 10 : 1);
            QCOMPARE(bins.counts(values)[bin], picked);
        }
    }

    void threadsChangeNothingEvenAtTheLastSeed() {
        const SeedRange seeds{~Seed{0} - 4999, ~Seed{0}};
        Survey one(allMetrics(*kind_));
        Survey many = one;
        one.add(*generator_, seeds, {1});
        many.add(*generator_, seeds, {7});
        QCOMPARE(one.count, 5000);
        QVERIFY(one == many);
    }

    void searchCountsStopAtTheLimit() {
        std::vector<SearchHit> expected;
        std::uint64_t wooded = 0;
        Seed seed = 0;
        while (expected.size() < 20) {
            const bool woods = tiles(++seed, terrains::trees) > 500;
            wooded += woods ? 1 : 0;
            if (woods && tiles(seed, terrains::iron) == 0) {
                expected.push_back({seed});
            }
        }
        for (const int threads : {1, 5}) {
            Search search = searchFor("trees > 500 and iron == 0", {1, 1'000'000'000}, 20);
            search.run(*generator_, {threads});
            QVERIFY(search.hits() == expected);
            QCOMPARE(search.scanned(), seed);
            QCOMPARE(search.passed()[0], wooded);
        }
    }

    void aStoppedSearchResumesToTheSameResult() {
        Search whole = searchFor("iron == 0", {1, 20'000});
        Search halting = whole;
        whole.run(*generator_, {1});
        int runs = 0;
        for (; halting.remaining(); ++runs) {
            std::stop_source source;
            const std::uint64_t goal = halting.scanned() + 1000;
            halting.run(*generator_, {2, source.get_token()}, [&] {
                if (halting.scanned() > goal) {
                    source.request_stop();
                }
                return ScanFlow::Continue;
            });
        }
        QVERIFY(runs > 1 && halting.hits() == whole.hits() && halting.passed() == whole.passed());
    }

    void rankingKeepsTheBest() {
        std::vector<SearchHit> all;
        for (Seed seed = 1; seed <= 600; ++seed) {
            all.push_back({seed, 1.0 * tiles(seed, terrains::stone)});
        }
        std::ranges::stable_sort(all, std::greater(), &SearchHit::value);
        all.resize(15);
        Search search({{}, {1, 600}, 15, Ranking{metric("stone"), Ranking::Order::Highest}});
        search.run(*generator_, {3});
        QVERIFY(search.hits() == all);
    }

    void aCheckPassesOnTheObservedShare() {
        std::vector<Seed> barren;
        for (Seed seed = 1; seed <= 1000; ++seed) {
            if (tiles(seed, terrains::iron) == 0) {
                barren.push_back(seed);
            }
        }
        const double share = static_cast<double>(1000 - barren.size()) / 1000;
        const auto run = [&](double least) {
            return runCheck(project_, {.test = SeedCheck{plains_, "iron > 0", least, {1, 1000}}}, {});
        };
        QVERIFY(run(share).passed && !run(share + 0.0001).passed);
        QCOMPARE(run(share).failingSeeds, barren);
        // Wilson's interval for 81 of 263, a textbook example.
        QCOMPARE(percentText(Share{81, 263}.interval().min) + percentText(Share{81, 263}.interval().max),
                 "25.5%36.6%");
        QCOMPARE(percentText(0.89996, 0.9), "89.996%");
    }

    void checksAndBookmarksAreValidatedAndSaved() {
        LW_VERIFY_CONTAINS(problemsWith({"checks.plains_iron.where=irn > 0"}),
                           "checks.plains_iron.where: column 1");
        LW_VERIFY_CONTAINS(problemsWith({"checks.plains_iron.seeds=9..1"}), "reversed");
        LW_VERIFY_CONTAINS(problemsWith({"checks.plains_iron.biome=moon"}), "unknown biome");
        LW_VERIFY_CONTAINS(problemsWith({"checks.mountains_mine.guard=rate(mine, plains) > 1"}), "column 6");
        LW_VERIFY_CONTAINS(problemsWith({R"(bookmarks.0={"kind_": "village", "seed": "x"})"}),
                           "bookmarks.0.seed");

        Project edited = projectWith({"checks=null", "bookmarks=null"});
        const Bookmark bookmark{plains_, ~Seed{0}, "dry \"and\" bare"};
        edited = edited.with(editsToSave(edited, bookmark)).value();
        for (int i = 0; i < 2; ++i) {
            edited = edited.with(editsToSave(edited, Check{"", "3 Big mines!", Guard{"spread(iron) < 9"}}))
                         .value();
        }
        const Project reread = Project::parse(edited.text()).value();
        QVERIFY(reread.bookmarks() == std::vector{bookmark});
        QCOMPARE(reread.checks().back().id, "big_mines_2");
    }

    void solvingFindsASettingOrSaysNone() {
        const Solution meadow = solved(0, "meadow", 600);
        QVERIFY(meadow.reached);
        const Project edited =
            project_.with(editsToSet(kind_->parameters(0)[0], meadow.nearest.setting)).value();
        std::vector<int> counts;
        for (Seed seed = 1; seed <= 500; ++seed) {
            counts.push_back(tileCounts(villageMap(edited, "plains", seed).terrain())[1]);
        }
        std::ranges::sort(counts);
        QCOMPARE(meadow.nearest.outcome, counts[249]);
        QVERIFY(std::abs(counts[249] - 600) <= 3);
        QVERIFY(!solved(0, "meadow", 2300).reached);
        // One clump has 13 tiles, so nothing lies between none and that.
        QVERIFY(!solved(4, "iron", 6).reached);
    }
};

LW_TEST(SurveyTest)

} // namespace lw::test

#include "survey_test.moc"
