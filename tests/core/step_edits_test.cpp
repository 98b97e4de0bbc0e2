#include "core/base/ids.h"
#include "core/economy/site_rates.h"
#include "core/kinds/village/layout/hauls.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/parameters.h"
#include "core/project/entries.h"
#include "core/project/layouts.h"
#include "core/project/step_edits.h"
#include "core/project/step_presets.h"
#include "core/project/templates.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class StepEditsTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t ironStep = 4;
    static constexpr std::size_t mountains = 3;
    const Project& project_ = Project::defaults();

    static Project edited(const Project& project, const Result<Edits>& edits) {
        const auto result = edits.and_then([&](const Edits& list) { return project.with(list); });
        if (!result) {
            qFatal("%s", describe(result.error()).c_str());
        }
        return *result;
    }

    static Project firstRelease() {
        return Project::parse(contentsOf(SOURCE_DIR "/tests/data/format-1.landwright").toStdString()).value();
    }

    static int savedFormat(const Project& project) { return Json::parse(project.text())["format"]; }
    static std::string orderOf(const Project& project) { return join(idsOf(project.village().steps), " "); }

    static bool sameTiles(const Project& one, const Project& other) {
        return std::ranges::all_of(one.village().biomes, [&](const village::Biome& biome) {
            return villageMap(one, biome.id, 3).terrain().cells ==
                   villageMap(other, biome.id, 3).terrain().cells;
        });
    }

private slots:
    void onlyWhatTheFirstReleaseLacksRaisesTheFormat() {
        QCOMPARE(savedFormat(project_), 1);
        QVERIFY(Json::parse(project_.text())["village"].contains("steps"));
        QCOMPARE(savedFormat(projectWith({"village.generator.iron_radius=3"})), 1);
        for (const char* assignment :
             {"village.steps.iron.keep=true", "village.terrains.iron.color=#112233",
              "village.biomes.plains.steps.iron.radius=3",
              R"(village.buildings.quarry.site={"reachable": true})",
              R"(village.placement.ground={"centre": {"within": 20}})", "checks.plains_iron.biome=*",
              "checks.plains_iron.where=walk.iron < 9"}) {
            QVERIFY2(savedFormat(projectWith({assignment})) == 2, assignment);
        }
    }

    void anOldProjectGainsTheKeysOnlyOnceItUsesThem() {
        const Project old = firstRelease();
        const Project tuned = edited(old, setStepSetting(old, {ironStep, 0}, village::Setting::Radius, 3));
        QVERIFY(savedFormat(tuned) == 1 && !Json::parse(tuned.text())["village"].contains("steps"));
        QCOMPARE(tuned.numberAt(JsonPath("village.generator.iron_radius")), 3);

        const Project kept = edited(old, setStepKeep(old, {ironStep, 0}, true));
        QCOMPARE(savedFormat(kept), 2);
        QVERIFY(Project::parse(kept.text())->village().steps[ironStep].keep);
        QCOMPARE(edited(kept, setStepKeep(kept, {ironStep, 0}, false)).text(), old.text());
    }

    void aSettingChangesInOneBiomeOrInAll() {
        const auto radiusIn = [](const Project& project, const char* biome) {
            return stepOf(project, biome, "iron").whole(village::Setting::Radius);
        };
        const StepTarget here{ironStep, mountains, StepScope::ThisBiome};
        const Project one = edited(project_, setStepSetting(project_, here, village::Setting::Radius, 4));
        QVERIFY(radiusIn(one, "mountains") == 4 && radiusIn(one, "plains") == 2);
        const village::StepSetting shown =
            stepSettings(one.village(), one.village().biomes[mountains], ironStep)[1];
        QVERIFY(shown.overridden && shown.value == 4 && one.numberAt(shown.parameter.path) == 4);
        QVERIFY(edited(one, dropStepOverride(one, here, "radius")) == project_);

        const Project fromPlains =
            edited(one, setStepSetting(one, {ironStep, 0}, village::Setting::Radius, 3));
        QVERIFY(radiusIn(fromPlains, "mountains") == 4 && radiusIn(fromPlains, "fenland") == 3);
        const Project fromHere =
            edited(one, setStepSetting(one, {ironStep, mountains}, village::Setting::Radius, 3));
        QCOMPARE(radiusIn(fromHere, "mountains"), 3);

        // Three steps name this constant.
        const Project sparse =
            edited(project_, setStepSetting(project_, {ironStep, 0}, village::Setting::AreaFactor, 8));
        QCOMPARE(stepOf(sparse, "plains", "stone").whole(village::Setting::AreaFactor), 4);
        QCOMPARE(stepOf(sparse, "plains", "iron").whole(village::Setting::AreaFactor), 8);
    }

    void everySettingOfEveryFrontierStepCanBeSet() {
        const Project& project = frontierProject();
        const village::Rules& rules = project.village();
        for (std::size_t step = 0; step < rules.steps.size(); ++step) {
            const StepTarget target{step, mountains,
                                    step % 2 == 0 ? StepScope::ThisBiome : StepScope::AllBiomes};
            const village::StepSetting first = stepSettings(rules, rules.biomes[mountains], step).front();
            const Project changed = edited(project, setStepSetting(project, target, first.setting, 1));
            QCOMPARE(changed.village().biomes[mountains].steps[step].whole(first.setting), 1);
            const bool runs = rules.biomes[mountains].steps[step].enabled;
            const Project toggled = edited(project, setStepEnabled(project, target, !runs));
            QCOMPARE(toggled.village().biomes[mountains].steps[step].enabled, !runs);
            QCOMPARE(toggled.village().biomes[0].steps[step].enabled,
                     target.scope == StepScope::ThisBiome ? rules.biomes[0].steps[step].enabled : !runs);
        }
    }

    void presetsBuildACoastOnAnOldProject() {
        Project project = firstRelease();
        project = edited(project, addEntry(project, EntryKind::Biome, {"coast", "Coast"}));
        for (const StepPreset& preset : stepPresets()) {
            project = edited(project, addStep(project, {preset.id, "coast"})->edits);
        }
        QCOMPARE(orderOf(project), "meadow scrub trees water sea beach stone iron pitch clay starters path");
        const Map coast = villageMap(project, "coast", 1);
        const std::vector<int> counts = tileCounts(coast.terrain());
        for (const char* terrain : {"sand", "clay", "road", "scrub"}) {
            QVERIFY2(counts[indexOfId(coast.terrain().classes, terrain, "terrain").value()] > 0, terrain);
        }
        QVERIFY(sameTiles(firstRelease(), project));
        QCOMPARE(addStep(project, {"deposit"})->id, "ore");
    }

    void aRenamedStepKeepsItsDrawsAndACopyGetsItsOwn() {
        Project project = frontierProject();
        for (const char* id : {"water", "iron"}) {
            project =
                edited(project, renameEntry(project, EntryKind::Step, id, {std::string("old_") + id, "Old"}));
        }
        QVERIFY(sameTiles(project, frontierProject()));
        project = edited(project, duplicateEntry(project, EntryKind::Step, "old_iron", {"iron", "Iron"}));
        LW_VERIFY_CONTAINS(orderOf(project).c_str(), "old_iron iron pitch");
        QCOMPARE(stepOf(project, "mountains", "iron").whole(village::Setting::Radius), 3);
        QVERIFY(stepOf(project, "plains", "iron").stream != stepOf(project, "plains", "old_iron").stream);
    }

    void aMovedStepTakesItsNeighboursStage() {
        const Project moved = edited(project_, moveStep(project_, ironStep, 1));
        QCOMPARE(orderOf(moved), "meadow iron trees water stone pitch starters");
        QCOMPARE(moved.village().stages[moved.village().steps[1].stage].id, "vegetation");
    }

    void everyTerrainCanBeRenamedAndAllButTheGroundRemoved() {
        for (const Project& project : {frontierProject(), firstRelease()}) {
            for (const TileClass& terrain : project.village().terrains.classes) {
                const Project renamed =
                    edited(project, renameEntry(project, EntryKind::Terrain, terrain.id, {"other", "Other"}));
                QVERIFY(sameTiles(project, renamed) && renamed.checks().size() == project.checks().size());
                QCOMPARE(findById(renamed.village().terrains.classes, "other")->art, terrain.art);
                const auto removal = removeEntry(project, EntryKind::Terrain, terrain.id);
                QCOMPARE(removal.has_value(), terrain.id != "grass");
                QVERIFY(!removal || !edited(project, removal->edits).village().terrains.find(terrain.id));
            }
        }
    }

    void aTerrainsRenameLeavesTheGoodOfTheSameId() {
        const Project project =
            projectWith({"checks.mountains_mine.guard=clumps(iron, plains) < spread(iron)"});
        const Project renamed =
            edited(project, renameEntry(project, EntryKind::Terrain, "iron", {"ore", "Ore"}));
        QCOMPARE(std::get<Guard>(renamed.checks().back().test).statement,
                 "clumps(ore, plains) < spread(iron)");
        QCOMPARE(std::get<SeedCheck>(renamed.checks().front().test).where, "ore > 0");
    }

    void aStepThatIsCalledAfterItsTerrainFollowsItsRename() {
        const Project& project = Project::defaults();
        const Project renamed =
            edited(project, renameEntry(project, EntryKind::Terrain, "iron", {"ore", "Ore"}));
        QCOMPARE(findById(renamed.village().steps, "iron")->name, "Ore");
        const Project own = projectWith({"village.steps.iron.name=Veins"});
        const Project kept = edited(own, renameEntry(own, EntryKind::Terrain, "iron", {"ore", "Ore"}));
        QCOMPARE(findById(kept.village().steps, "iron")->name, "Veins");
    }

    void aRemovalSaysWhatGoesWithIt() {
        const Project& project = frontierProject();
        const Removal removal = removeEntry(project, EntryKind::Terrain, "clay").value();
        const std::string said = join(removal.consequences, " ");
        for (const char* part :
             {"The step \"Clay\" is removed.", "The step \"Roads\" goes on without it.",
              "The site rule of Clay Pit no longer", "The check \"Every deposit can be walked to\""}) {
            LW_VERIFY_CONTAINS(said.c_str(), part);
        }
        const Project withoutCoast = edited(project, removeEntry(project, EntryKind::Biome, "coast")->edits);
        QCOMPARE(findById(withoutCoast.village().steps, "sea")->biomes, ClassSet());
        const Project clipped = projectWith({"checks.plains_iron.where=clipped.iron < 5"});
        QCOMPARE(edited(clipped, removeEntry(clipped, EntryKind::Step, "iron")->edits).checks().size(), 3U);
    }

    void paintKeepsItsMeaningAsTerrainsComeAndGo() {
        Project project =
            projectWith({"village.terrains.clay={\"name\": \"Clay\", \"color\": \"#b5714a\"}",
                         "village.terrains.chalk={\"name\": \"Chalk\", \"color\": \"#eeeeee\"}"});
        village::Layout layout = newLayout(project, "Pits", 0, 1);
        layout.paint.set({0, 0}, *project.village().terrains.find("clay"));
        layout.paint.set({1, 0}, *project.village().terrains.find("chalk"));
        project = edited(project, layoutEdits(project.village(), layout));
        project = edited(project, removeEntry(project, EntryKind::Terrain, "clay")->edits);
        const village::Paint& paint = project.village().layouts.front().paint;
        QVERIFY(paint.count() == 1 && paint.at({1, 0}) == project.village().terrains.find("chalk"));
    }

    void aLayoutCanAskForWalks() {
        // A wall of water at x = 36, with one gap at y = 4.
        village::Paint ground;
        forEachTile(GridSize{48, 48}, [&](Tile tile) {
            ground.set(tile, tile.x == 36 && tile.y != 4 ? terrains::water : terrains::grass);
        });
        village::Layout layout = newLayout(project_, "Wall", 0, 1, ground);
        layout.buildings.push_back({"bakery", {38, 24}});
        const auto bakeryOf = [&] { return layoutMap(project_, layout).markers.back(); };
        const auto haul = [&] { return village::Hauls(layoutMap(project_, layout)).from(bakeryOf().area()); };
        const auto freeSites = [&] {
            return economy::freeSites(project_.village(), buildingOf(project_, "bakery"),
                                      layoutMap(project_, layout), {})
                .sites.size();
        };
        QCOMPARE(haul(), 14);
        layout.walk.haul = true;
        QCOMPARE(haul(), 14 + 2 * 20);
        QCOMPARE(bakeryOf().problem, "");
        const Project saved = edited(project_, layoutEdits(project_.village(), layout));
        QVERIFY(savedFormat(saved) == 2 && saved.village().layouts.front().walk == layout.walk);

        layout.paint.set({36, 4}, terrains::water);
        LW_VERIFY_CONTAINS(bakeryOf().problem.c_str(), "needs a walk to the stockpile");
        const std::size_t walkedSites = freeSites();
        layout.walk = {.reachable = true};
        LW_VERIFY_CONTAINS(bakeryOf().problem.c_str(), "reachable from the clearing; no walk leads here");
        QCOMPARE(freeSites(), walkedSites);
        layout.walk = {};
        QVERIFY(bakeryOf().problem.empty() && freeSites() > walkedSites);
    }
};

LW_TEST(StepEditsTest)

} // namespace lw::test

#include "step_edits_test.moc"
