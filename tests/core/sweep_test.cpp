#include "core/balance/sweep.h"
#include "core/base/ids.h"
#include "core/survey/condition.h"
#include "core/survey/scatter.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

#include <numeric>

namespace lw::test {

class SweepTest : public QObject {
    Q_OBJECT

    const Project project_ = Project::defaults();
    const MapSource plains_{"village", "plains"};
    const std::shared_ptr<const MapKind> kind_ = *project_.kind("village");
    const std::string meadow_ = "village.biomes.plains.terrain.meadow";

    Result<Variation> vary(const std::string& text, std::optional<double> step = {}) const {
        return Variation::parse(text, project_, kind_->parameters(0), step);
    }
    MetricIndex metric(const char* id) const { return findMetric(kind_->metrics(), id).value(); }
    /// Counted on a whole map, apart from the meters.
    double tiles(const Project& project, Seed seed, const char* terrain) const {
        const Map map = generatorOf(project, plains_)->generate(seed, StageIndex::Last);
        return tileCounts(map.terrain())[indexOfId(map.terrain().classes, terrain, "terrain").value()];
    }

private slots:
    void settingsComeInRoundStepsWithBothEnds() {
        QCOMPARE(vary(meadow_ + "=0.1..0.45", 0.1)->settings, (std::vector{0.1, 0.2, 0.3, 0.4, 0.45}));
        QCOMPARE(vary(meadow_ + "=0.3,0.1, 0.3")->settings, (std::vector{0.1, 0.3}));
        const Variation whole = vary(meadow_ + "=0..1").value();
        QCOMPARE(whole.settings.size(), 21);
        QVERIFY(whole.settings[3] == 0.15);
        QCOMPARE(whole.text(), meadow_ + "=0..1");
        QCOMPARE(vary("village.buildings.quarry.width=1..4")->settings, (std::vector{1.0, 2.0, 3.0, 4.0}));
    }

    void mistakesAreNamed() {
        const auto problem = [this](const std::string& text, std::optional<double> step = {}) {
            return QString::fromStdString(describe(problemsOf(vary(text, step))));
        };
        LW_VERIFY_CONTAINS(problem(meadow_ + "=0.5..0.1"), "reversed");
        LW_VERIFY_CONTAINS(problem(meadow_ + "=0..7"), "7 is out of range");
        LW_VERIFY_CONTAINS(problem(meadow_ + "=0,1..0,5"), "not a number");
        LW_VERIFY_CONTAINS(problem(meadow_ + "=0..1", 0.001), "at most 201");
        LW_VERIFY_CONTAINS(problem("village.biomes.plains.terrain.medow=0..1"), "did you mean");
        LW_VERIFY_CONTAINS(problem("village.buildings.quarry.width=1..2.5"), "whole numbers");
    }

    void everyParameterOfEveryKindCanBeSweptAndReadBack() {
        for (const auto& kind : project_.kinds()) {
            const std::vector<Parameter> parameters = kind->parameters(0);
            for (const Parameter& parameter : parameters) {
                const auto variation = Variation::over(parameter, parameter.slider);
                QVERIFY2(variation && variation->settings.size() > 1, parameter.path.text().c_str());
                QVERIFY(Variation::parse(variation->text(), project_, parameters) == variation);
            }
        }
    }

    void eachPointIsASurveyOfTheEditedProject() {
        const SeedRange seeds = SeedRange::parse("3,10..19").value();
        Sweep sweep(project_, plains_, vary(meadow_ + "=0.2,0.6").value(), {metric("meadow")}, seeds);
        std::stop_source stop;
        sweep.refine({2, stop.get_token()}, std::chrono::milliseconds(1), [&] { stop.request_stop(); });
        QVERIFY(sweep.seedsDone() > 0 && !sweep.complete());
        sweep.refine({2}, std::chrono::milliseconds(1), [] {});
        QVERIFY(sweep.complete() && sweep.showsEffect());
        for (const SweepPoint& point : sweep.points()) {
            const Project edited = project_.with({Edit::setNumber(JsonPath(meadow_), point.setting)}).value();
            Distribution expected;
            for (const Seed seed : {3, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19}) {
                expected.add(tiles(edited, seed, "meadow"));
            }
            QVERIFY(point.survey.distributions.front() == expected);
        }
    }

    void refusedSettingsKeepTheirReasonAndAreNoEffect() {
        Sweep sweep(project_, plains_, vary("village.buildings.quarry.width=0..2").value(),
                    {metric("meadow")}, {1, 5});
        sweep.refine({1}, std::chrono::milliseconds(1), [] {});
        QVERIFY(!sweep.points()[0].refusal.empty() && sweep.points()[1].survey.count == 5);
        QVERIFY(!sweep.showsEffect());
    }

    void aScatterPutsEachMapInItsCell() {
        Scatter scatter(metric("meadow"), metric("distance.iron"));
        scatter.add(*generatorOf(project_, plains_), {1, 200}, {2});
        const ScatterGrid grid = scatter.grid();
        QCOMPARE(std::reduce(grid.counts.begin(), grid.counts.end()), 200);
        for (const ScatterPoint& point : scatter.points()) {
            const int column = grid.cellOf(point) % grid.columns();
            const double meadow = tiles(project_, point.seed, "meadow");
            QVERIFY(grid.x.low(column) <= meadow && meadow < grid.x.low(column + 1));
            QCOMPARE(grid.cellOf(point) / grid.columns() == grid.y.count,
                     tiles(project_, point.seed, "iron") == 0);
        }
    }

    void correlationIsPearsons() {
        Scatter scatter(metric("meadow"), metric("grass"));
        scatter.add(*generatorOf(project_, plains_), {1, 50}, {1});
        std::array<double, 5> sums{};
        for (const auto& [seed, x, y] : scatter.points()) {
            std::ranges::transform(sums, std::array{x, y, x * x, y * y, x * y}, sums.begin(), std::plus());
        }
        const auto [x, y, xx, yy, xy] = sums;
        QCOMPARE(scatter.correlation(), (50 * xy - x * y) / std::sqrt((50 * xx - x * x) * (50 * yy - y * y)));

        Scatter flat(metric("meadow"), metric("pitch"));
        flat.add(*generatorOf(project_, plains_), {1, 20}, {1});
        QVERIFY(std::isnan(flat.correlation()));
    }
};

LW_TEST(SweepTest)

} // namespace lw::test

#include "sweep_test.moc"
