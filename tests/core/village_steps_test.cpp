#include "core/base/ids.h"
#include "core/kinds/village/parameters.h"
#include "core/kinds/village/steps/funnel.h"
#include "core/project/step_edits.h"
#include "core/project/templates.h"
#include "tests/core/plain_ground.h"
#include "tests/core/random_steps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class VillageStepsTest : public QObject {
    Q_OBJECT

    static int tilesOf(const Map& map, std::string_view terrain) {
        return tileCounts(map.terrain())[indexOfId(map.terrain().classes, terrain, "terrain").value()];
    }

    static QString warningsIn(const Map& map) { return QString::fromStdString(join(map.warnings, "\n")); }

    /// The biome's map with only its first steps.
    static Map mapOfFirst(std::size_t steps, const village::Rules& rules, village::Biome biome, Seed seed) {
        biome.steps.resize(steps);
        village::Draft draft(rules);
        village::StepRunner(rules, biome).run(seed, draft);
        return terrainMap(rules, draft);
    }

    /// Counts the tiles that a step with a rule changed.
    static void checkEveryStep(const village::Rules& rules, const village::Biome& biome, Seed seed,
                               int& ruled) {
        const Map finished = mapOfFirst(biome.steps.size(), rules, biome, seed);
        Map before = mapOfFirst(0, rules, biome, seed);
        for (std::size_t index = 0; index < biome.steps.size(); ++index) {
            const village::Step& step = biome.steps[index];
            const PlainGround ground(before);
            const Map after = mapOfFirst(index + 1, rules, biome, seed);
            for (const Tile tile : changedTiles(before, after)) {
                QVERIFY(step.enabled && step.painted().contains(after.terrainAt(tile)));
                QVERIFY(!rules.generator.clearing().contains(tile));
                QVERIFY(!step.where || ground.holds(*step.where, {tile, tile}));
                QVERIFY(!step.keep || finished.terrainAt(tile) == after.terrainAt(tile));
                QVERIFY(biome.possible.contains(after.terrainAt(tile)));
                ruled += step.where ? 1 : 0;
            }
            before = after;
        }
    }

private slots:
    void everyPaintedTilePassesItsRuleAndKeptOnesStay() {
        RandomStream random(2, "steps");
        int ruled = 0;
        for (int trial = 0; trial < 150 && !QTest::currentTestFailed(); ++trial) {
            const Project project = projectWithRandomSteps(random, trial % 10 == 0 ? 70 : 48);
            checkEveryStep(project.village(), project.village().biomes.front(), random.next(), ruled);
        }
        QVERIFY(ruled > 20'000);
    }

    void explanationsAndFunnelsAgreeWithRandomSteps() {
        RandomStream random(3, "steps");
        for (int trial = 0; trial < 40; ++trial) {
            const Project project = projectWithRandomSteps(random, 48);
            const village::StepRunner runner(project.village(), project.village().biomes.front());
            const auto generator = project.kinds().front()->generator(0);
            const std::size_t step = random.below(static_cast<int>(runner.steps().size()));
            const Eligibility eligibility = stepEligibility(runner, 5, step);
            QCOMPARE(eligibility.funnel.back().left, std::ssize(eligibility.tiles));
            for (int probe = 0; probe < 25; ++probe) {
                const Tile tile{random.below(48), random.below(48)};
                QCOMPARE(std::ranges::count(generator->explain(5, StageIndex::Last, tile), true,
                                            &TileStep::decisive),
                         1);
                QCOMPARE(stepRefusal(runner, 5, step, tile).has_value(),
                         std::ranges::count(eligibility.tiles, tile) == 0);
            }
        }
    }

    void ruledCentresAreDrawnEvenly() {
        // A clump of radius 1 fits between 11 and 13 on the 96 tiles at 12, and on the 4 corners at 11.
        const Project project =
            projectWith({"village.steps.iron.radius=1", "village.steps.iron.count=1",
                         R"(village.steps.iron.where={"centre": {"from": 11, "within": 13}})"});
        const village::StepRunner runner(project.village(), project.village().biomes.front());
        QCOMPARE(stepEligibility(runner, 1, 4).tiles.size(), 100U);
        village::Draft draft(project.village());
        std::map<Tile, int> draws;
        for (Seed seed = 0; seed < 20'000; ++seed) {
            runner.run(seed, draft);
            ++draws[draft.patchesOf(draft.strokes[4]).front().centre];
        }
        QCOMPARE(draws.size(), 100U);
        for (const auto& [centre, count] : draws) {
            const Tile away{std::abs(centre.x - 24), std::abs(centre.y - 24)};
            QVERIFY((std::max(away.x, away.y) == 12 || away == Tile{11, 11}) && std::abs(count - 200) < 60);
        }
    }

    void aRuleThatNothingMeetsIsNamedOnTheMap() {
        const auto warningsWith = [](const std::string& assignment) {
            return warningsIn(villageMap(projectWith({assignment}), "plains", 1));
        };
        QCOMPARE(
            warningsWith(
                R"(village.steps.iron.where={"all": [{"reachable": true}, {"count": ["pitch"], "at_least": 1}]})"),
            "Iron placed nothing: “pitch under it” leaves no room for a clump of radius 2");
        LW_VERIFY_CONTAINS(warningsWith(R"(village.steps.iron.where={"centre": {"from": 10, "within": 11}})"),
                           "“a place 10 to 11 tiles from the centre” leaves no room");
        LW_VERIFY_CONTAINS(
            warningsWith(R"(village.steps.meadow.where={"centre": {"from": 30}})"),
            "Meadow placed nothing: “a place at least 30 tiles from the centre” leaves no tile");
    }

    void aPathSaysWhatItCouldNotReach() {
        const Project project = projectWith(
            {R"(village.steps={"iron": {"type": "edge", "terrain": "iron", "depth": 1, "roughness": 0},
                "moat": {"type": "rim", "terrain": "water", "around": "iron", "keep": true},
                "track": {"type": "path", "terrain": "meadow", "to": "iron"}})",
             R"(village.step_order=["iron", "moat", "track"])"});
        LW_VERIFY_CONTAINS(warningsIn(villageMap(project, "plains", 1)),
                           "Track found no way to 48 tiles of iron");
    }

    void keepSavesTheIronThatRedrawingCannot() {
        const std::string redraw = "village.generator.redraw_vanished=true";
        QCOMPARE(tilesOf(villageMap(projectWith({redraw}), "fenland", 555), "iron"), 0);
        QVERIFY(tilesOf(villageMap(projectWith({redraw, "village.steps.iron.keep=true"}), "fenland", 555),
                        "iron") > 0);
    }

    void aBiomesOverrideChangesNoOther() {
        const Project project = projectWith({"village.biomes.mountains.steps.iron.radius=3"});
        for (const village::Biome& biome : project.village().biomes) {
            QCOMPARE(villageMap(project, biome.id, 4) == villageMap(Project::defaults(), biome.id, 4),
                     biome.id != "mountains");
        }
        // round(0.04 × 48² / (4 × 3²))
        QCOMPARE(stepSummary(project.village(), stepOf(project, "mountains", "iron")),
                 "3 clumps of radius 3");
    }

    void addingAndMovingStepsChangesNoOthersDraws() {
        const Project project = projectWith(
            {R"(village.steps.more={"type": "clumps", "terrain": "pitch", "count": 4})",
             R"(village.step_order=["more", "starters", "iron", "pitch", "stone", "water", "trees", "meadow"])"});
        const std::vector<Marker> markers = villageMap(project, "highlands", 9).markers;
        for (const Marker& marker : villageMap(Project::defaults(), "highlands", 9).markers) {
            QCOMPARE(std::ranges::count(markers, marker), 1);
        }
    }

    void aStepIsShownUnderItsStage() {
        const Project project = projectWith(
            {R"(village.steps.sea={"type": "edge", "terrain": "pitch", "stage": "open_sea", "facing": ["east"], "roughness": 0})",
             R"(village.step_order=["meadow", "trees", "water", "sea", "stone", "iron", "pitch", "starters"])"});
        QCOMPARE(join(idsOf(project.kinds().front()->stages()), " "),
                 "vegetation water open_sea deposits starters");
        QCOMPARE(tilesOf(villageMap(project, "plains", 1, StageIndex{1}), "pitch"), 0);
        const Map map = villageMap(project, "plains", 1, StageIndex{2});
        QCOMPARE(tilesOf(map, "pitch"), 8 * 48);
        QCOMPARE(village::terrainAt(map.terrainAt({40, 3})), terrains::pitch);
    }

    void newMetricsFollowTheReleasedOnes() {
        for (const Project& project : {Project::defaults(), frontierProject()}) {
            const std::vector<std::string> ids = idsOf(project.kinds().front()->metrics());
            QCOMPARE(
                QString::fromStdString(join({ids.begin(), ids.begin() + 19}, " ")),
                "grass meadow trees water stone iron pitch distance.meadow distance.trees distance.water "
                "distance.stone distance.iron distance.pitch clipped.stone clipped.iron clipped.pitch "
                "reachable "
                "cut_off sites.orchard");
        }
    }

    void badStepsAreRefusedWithTheirPlace_data() {
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* assignment, const char* problem) {
            QTest::newRow(assignment) << "village." + QString(assignment) << "village." + QString(problem);
        };
        row("steps.iron.type=blob", "steps.iron.type: unknown step type");
        row("steps.iron.terrain=tin", "steps.iron.terrain: unknown terrain");
        row("steps.iron.radius=iron_radios", "steps.iron.radius: unknown constant");
        row("steps.iron.radius=size", "steps.iron.radius: names the constant \"size\", which is 48");
        row("steps.iron.radius=33", "steps.iron.radius: must be a whole number from 1 to 32");
        row("steps.iron.raduis=3", "steps.iron.raduis: unknown setting");
        row("steps.iron.depth=3", "steps.iron.depth: unknown setting");
        row(R"(steps.iron.biomes=["coast"])", "steps.iron.biomes.0: unknown biome");
        row(R"(steps.iron.where={"centre": {"from": 9, "within": 3}})",
            "steps.iron.where.centre.from: must not exceed");
        row(R"(steps.iron.where={"centre": {}})", "steps.iron.where.centre: needs");
        row(R"(steps.sea={"type": "edge", "terrain": "water"})",
            "steps.sea: is missing from village.step_order");
        row("step_order.7=sea", "step_order.7: unknown step");
        row("step_order.7=iron", "step_order.7: lists \"iron\" a second time");
        row("steps.starters.gap=20", "steps.starters.gap: leaves no room");
        row("biomes.plains.steps.tin.radius=3", "biomes.plains.steps.tin: unknown step");
        row("biomes.plains.steps.iron.type=rim", "biomes.plains.steps.iron.type: can't differ");
        row("terrains.iron.symbol=T", "terrains.iron.symbol: \"T\" already stands for Trees");
        row("terrains.iron.art=lava", "terrains.iron.art: unknown art");
        row("terrains.grass.walkable=false", "terrains.grass.walkable: must be true");
        row(R"(terrains.reachable={"name": "R", "color": "#000000"})", "terrains.reachable: this word");
        row("terrains=3", "terrains: must be an object");
        row("steps=[]", "steps: must be an object");
    }

    void badStepsAreRefusedWithTheirPlace() {
        QFETCH(QString, assignment);
        QFETCH(QString, problem);
        LW_VERIFY_CONTAINS(problemsWith({assignment.toStdString()}), problem);
    }

    void sixtyFourTerrainsAndStepsAreTheLimit() {
        std::vector<std::string> assignments;
        const auto add = [&](int number) {
            const std::string id = "t" + std::to_string(number);
            assignments.insert(
                assignments.end(),
                {"village.terrains." + id + R"(={"name": "T", "color": "#123456"})",
                 "village.steps." + id + R"(={"type": "clumps", "count": 9, "terrain": ")" + id + "\"}",
                 "village.step_order." + std::to_string(number) + '=' + id});
        };
        for (int number = 7; number < 64; ++number) {
            add(number);
        }
        QVERIFY(tilesOf(villageMap(projectWith(assignments), "plains", 1), "t63") > 0);
        add(64);
        LW_VERIFY_CONTAINS(problemsWith(assignments),
                           "village.terrains: has 65 entries; allowed are from 1 to 64");
        LW_VERIFY_CONTAINS(problemsWith(assignments),
                           "village.steps: has 65 entries; allowed are from 0 to 64");
    }

    void aCheckOnEveryBiomeFailsWithItsWorst() {
        const Project& project = Project::defaults();
        const auto checkOf = [](const char* biome, const char* where) {
            return Check{.name = "C", .test = SeedCheck{{"village", biome}, where, 0.9, {1, 400}}};
        };
        const CheckResult all = runCheck(project, checkOf(everyBiome, "cut_off.iron < iron"), {});
        const CheckResult worst = runCheck(project, checkOf("wildwood", "cut_off.iron < iron"), {});
        QVERIFY(!all.passed && all.source.biome == "wildwood" && all.failingSeeds == worst.failingSeeds);
        LW_VERIFY_CONTAINS(all.summary.c_str(), "Riverlands");
        QVERIFY(runCheck(project, checkOf(everyBiome, "stone > 0"), {}).passed);
        QCOMPARE(stepsBehind(project, checkOf(everyBiome, "trees > 0 and walk.iron < 9"), 0),
                 (std::vector<std::size_t>{4, 1, 6}));
    }

    void frontierKeepsItsPromises() {
        const Project& project = frontierProject();
        for (Check check : project.checks()) {
            if (auto* test = std::get_if<SeedCheck>(&check.test)) {
                QVERIFY(test->seeds.count() == 100'000 && test->share == 1);
                test->seeds = {1, 2000};
            }
            const CheckResult result = runCheck(project, check, {});
            QVERIFY2(result.passed, (check.name + ": " + result.summary).c_str());
        }
    }

    /// Judged on the finished tiles, without the metrics that its checks rely on.
    void frontierDepositsAreDryAndReachable() {
        const Project& project = frontierProject();
        for (const village::Biome& biome : project.village().biomes) {
            for (Seed seed = 1; seed <= 25; ++seed) {
                const Map map = villageMap(project, biome.id, seed);
                const Map watered = villageMap(project, biome.id, seed, StageIndex{1});
                const PlainGround ground(map);
                QCOMPARE(warningsIn(map), "");
                forEachTile(map.size, [&](Tile tile) {
                    const std::string& id = map.terrain().classes[map.terrainAt(tile)].id;
                    if (id == "stone" || id == "iron" || id == "pitch" || id == "clay") {
                        QVERIFY(village::terrainAt(watered.terrainAt(tile)) != terrains::water);
                        QVERIFY(std::ranges::any_of(ground.patchAt(tile), [&](Tile part) {
                            return ground.stepsTo(part).has_value();
                        }));
                    }
                });
            }
        }
    }
};

LW_TEST(VillageStepsTest)

} // namespace lw::test

#include "village_steps_test.moc"
