#include "core/balance/conflict_markers.h"
#include "core/base/text.h"
#include "core/project/entries.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

using namespace lw;
using namespace lw::test;

namespace {

using Assignments = std::vector<std::string>;

/// Any key may be set, as in a text editor.
Project editedCopy(const Project& project, const Assignments& assignments) {
    Json json = project.json();
    for (const std::string& assignment : assignments) {
        if (!applyEdit(json, Edit::parse(assignment).value())) {
            qFatal("%s can't be set.", assignment.c_str());
        }
    }
    return Project::parse(formatJson(json)).value();
}

Project withNew(const Project& project, EntryKind kind, const std::string& id, const std::string& name) {
    return project.with(addEntry(project, kind, {id, name}).value()).value();
}

/// What merging three values of one place gives: the merged value, or where the conflicts are.
std::string mergedAt(const std::string& place, const std::string& base, const std::string& ours,
                     const std::string& theirs) {
    const auto with = [&](const std::string& value) {
        return editedCopy(Project::defaults(), {place + '=' + value});
    };
    const Merge merge = mergeProjects({with(base), with(ours), with(theirs)});
    std::string conflicts;
    for (const Difference& conflict : merge.conflicts()) {
        conflicts += "conflict at " + conflict.path.text().substr(place.size()) + ';';
    }
    return conflicts.empty() ? findJson(merge.project.value().json(), JsonPath(place))->dump() : conflicts;
}

/// "abc" as a list of three texts.
std::string letterList(std::string_view letters) {
    Json list = Json::array();
    for (const char letter : letters) {
        list.push_back(std::string(1, letter));
    }
    return list.dump();
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

    const Project& base_ = Project::defaults();
    const std::string iron_ = "village.biomes.plains.productivity.iron=";
    const std::string stone_ = "village.biomes.plains.productivity.stone=";

private slots:
    void neighbouringCellsAndNewBiomesMerge() {
        const Project ours =
            withNew(projectWith({iron_ + "2", "realm.max_villages=3"}), EntryKind::Biome, "tundra", "Tundra");
        const Project theirs = withNew(projectWith({stone_ + "3", "realm.max_villages=3"}), EntryKind::Biome,
                                       "desert", "Desert");
        const Merge merge = mergeProjects({base_, ours, theirs});
        QVERIFY(merge.isClean());
        const Project expected = ours.with({theirs.editToMatch(JsonPath("village.biomes.desert"))}).value();
        QCOMPARE(merge.project->text(), editedCopy(expected, {stone_ + "3"}).text());
    }

    void onlyAValueThatBothChangedIsAConflict() {
        const Divergence sides{base_, projectWith({iron_ + "2"}), projectWith({iron_ + "4", stone_ + "3"})};
        const Merge merge = mergeProjects(sides);
        QCOMPARE(describe(obstaclesOf(merge, "Ours", "Theirs")),
                 "village.biomes.plains.productivity.iron: both changed it. Ours: 2. Theirs: 4");
        QVERIFY(merge.project == projectWith({iron_ + "2", stone_ + "3"}));
        QVERIFY(mergeProjects(sides, {Side::Theirs}).project == sides.theirs);
        QCOMPARE(mergeProjects({std::nullopt, sides.ours, sides.theirs}).conflicts().size(), 2U);
    }

    void aThingIsNotHalfRemovedOrHalfAdded() {
        const Project removed = base_.with({Edit::remove(JsonPath("village.buildings.quarry"))}).value();
        QCOMPARE(describe(obstaclesOf(
                     mergeProjects({base_, removed, projectWith({"village.buildings.quarry.amount=9"})}), "A",
                     "B")),
                 "village.buildings.quarry: both changed it. A: removed. B: kept, with changes");
        const Merge twins = mergeProjects({base_, withNew(base_, EntryKind::Good, "ore", "Ore"),
                                           withNew(base_, EntryKind::Good, "ore", "Gold ore")});
        QCOMPARE(twins.conflicts().at(0).path.text(), "village.goods.ore");
    }

    void anInvalidResultIsAConflict() {
        const Divergence sides{base_,
                               base_.with(removeEntry(base_, EntryKind::Good, "salt").value().edits).value(),
                               projectWith({"village.buildings.quarry.inputs.salt=1"})};
        const Merge merge = mergeProjects(sides);
        QVERIFY(merge.conflicts().empty() && !merge.isClean());
        QCOMPARE(obstaclesOf(merge, "", "").at(0).place, "village.buildings.quarry.inputs.salt");
        for (const Side side : {Side::Ours, Side::Theirs}) {
            MergeChoices all;
            while (all.sides.size() < merge.differences.size()) {
                all.sides.emplace(all.sides.size(), side);
            }
            QVERIFY(mergeProjects(sides, all).project == (side == Side::Ours ? sides.ours : sides.theirs));
        }
    }

    void anOrderKeepsBothSidesMoves() {
        const std::vector<std::array<const char*, 3>> cases{
            {"axbcde", "abcdye", "axbcdye"}, {"abcdex", "abcdey", "abcdexy"}, {"bcde", "abcd", "bcd"},
            {"bacde", "abced", "baced"},     {"eabcd", "abxcde", "eabxcd"},   {"acde", "eabcd", "eacd"},
            {"bcade", "abdce", nullptr},     {"xabcde", "abcdex", nullptr}};
        for (const auto& [ours, theirs, merged] : cases) {
            QCOMPARE(mergedAt("tool_order", letterList("abcde"), letterList(ours), letterList(theirs)),
                     merged != nullptr ? letterList(merged) : "conflict at ;");
        }
        QCOMPARE(mergedAt("tool", R"({"a":1,"b":2})", R"({"b":2,"a":1})", R"({"a":5,"b":2,"c":3})"),
                 R"({"b":2,"c":3,"a":5})");
    }

    void listsOfThingsMergeByWhatTheThingsAre() {
        const auto marks = [](const Assignments& seedsAndNotes) {
            Json list = Json::array();
            for (const std::string& mark : seedsAndNotes) {
                list.push_back({{"kind", "village"},
                                {"biome", "plains"},
                                {"seed", mark.substr(0, 1)},
                                {"note", mark.substr(1)}});
            }
            return list.dump();
        };
        QCOMPARE(
            mergedAt("bookmarks", marks({"1", "2"}), marks({"2", "3", "5"}), marks({"1", "2good", "4", "5"})),
            marks({"2good", "3", "4", "5"}));
        QCOMPARE(mergedAt("bookmarks", marks({}), marks({"1fine"}), marks({"1poor"})),
                 "conflict at .0.note;");

        const auto camp = [](const std::vector<Tile>& quarries, const std::string& paint) {
            Json layout{{"name", "Camp"},
                        {"biome", "plains"},
                        {"seed", "1"},
                        {"buildings", Json::array()},
                        {"paint", {paint}}};
            for (const Tile tile : quarries) {
                layout["buildings"].push_back({{"building", "quarry"}, {"x", tile.x}, {"y", tile.y}});
            }
            return layout.dump();
        };
        const std::string before = camp({{1, 1}, {5, 5}}, "2T");
        QCOMPARE(mergedAt("village.layouts.camp", before, camp({{5, 5}}, "~T"),
                          camp({{1, 1}, {5, 7}, {9, 9}}, "2T_~")),
                 camp({{5, 7}, {9, 9}}, "~T_~"));
        QCOMPARE(mergedAt("village.layouts.camp", before, camp({{2, 1}, {5, 5}}, "~T"),
                          camp({{1, 2}, {5, 5}}, ".T")),
                 "conflict at .buildings.0;conflict at .paint;");
    }

    void aRuleMergesClauseByClause() {
        const std::string site = "village.buildings.quarry.site";
        QCOMPARE(
            mergedAt(
                site,
                R"({"assumed":{"all":[{"count":["stone"],"at_least":1},{"count":["trees"],"at_most":2}]}})",
                R"({"all":[{"count":["stone"],"at_least":3},{"count":["trees"],"at_most":2}]})",
                R"({"all":[{"count":["water"],"at_most":0},{"count":["stone"],"at_least":1}]})"),
            R"({"all":[{"count":["water"],"at_most":0},{"count":["stone"],"at_least":3}]})");
        QCOMPARE(mergedAt(site, R"({"count":["stone"]})", R"({"count":["iron"]})", R"({"count":["pitch"]})"),
                 "conflict at .count;");
        QCOMPARE(mergedAt(site, R"({"count":["stone"]})", R"({"not":{"count":["stone"]}})",
                          R"({"count":["stone"],"within":2})"),
                 "conflict at ;");
    }

    void twoNewStepsMerge() {
        const auto withStep = [](const Project& project, const char* original, const char* id) {
            return project.with(duplicateEntry(project, EntryKind::Step, original, {id, id}).value()).value();
        };
        const Project ours = withStep(base_, "stone", "boulders");
        const Merge merge = mergeProjects({base_, ours, withStep(base_, "trees", "copses")});
        QVERIFY(merge.isClean());
        const JsonPath order("village.step_order");
        QCOMPARE(findJson(merge.project->json(), order)->dump(),
                 findJson(withStep(ours, "trees", "copses").json(), order)->dump());
    }

    void droppingABiomesLastOwnSettingKeepsAnothersNewOne() {
        const Project tuned = projectWith({"village.biomes.mountains.steps.iron.radius=3"});
        const Project theirs = editedCopy(tuned, {R"(village.biomes.mountains.steps.stone={"radius": 4})"});
        const Merge merge = mergeProjects({tuned, base_, theirs});
        QVERIFY(merge.isClean());
        QCOMPARE(merge.project->find(JsonPath("village.biomes.mountains.steps"))->dump(),
                 R"({"stone":{"radius":4}})");
    }

    void anOldFileGainsNothingButTheChanges() {
        const Project old =
            Project::parse(contentsOf(SOURCE_DIR "/tests/data/format-1.landwright").toStdString()).value();
        const Edit iron = *Edit::parse(iron_ + "2");
        const Edit stone = *Edit::parse(stone_ + "3");
        QCOMPARE(mergeProjects({old, *old.with({iron}), *old.with({stone})}).project->text(),
                 old.with({iron, stone})->text());
    }

    void confirmingAGuessIsAChange() {
        QCOMPARE(mergedAt("tool", R"({"a":{"assumed":1},"b":1})", R"({"a":1,"b":1})",
                          R"({"a":{"assumed":1},"b":2})"),
                 R"({"a":1,"b":2})");
        QCOMPARE(mergedAt("tool", R"({"assumed":1})", "1", "2"), "conflict at ;");
    }

    void markersHoldBothSides() {
        QCOMPARE(
            withConflictMarkers("a\nb\nc\n", "a\nx\nc\nd\n"),
            "a\n<<<<<<< ours\nb\n=======\nx\n>>>>>>> theirs\nc\n<<<<<<< ours\n=======\nd\n>>>>>>> theirs\n");
        QVERIFY(rc::check([] {
            const auto anyLines = rc::gen::nonEmpty(
                rc::gen::container<Assignments>(rc::gen::element<std::string>("a", "b", "c")));
            const std::array sides{*anyLines, *anyLines};
            std::array<Assignments, 2> read;
            char marker = '>';
            for (const std::string& line :
                 split(trim(withConflictMarkers(join(sides[0], "\n"), join(sides[1], "\n"))), '\n')) {
                marker = line.size() > 1 ? line.front() : marker;
                for (const int side : {0, 1}) {
                    read[side].insert(read[side].end(), line.size() == 1 && marker != "=<"[side] ? 1 : 0,
                                      line);
                }
            }
            RC_ASSERT(read == sides);
        }));

        const Project ours = withNew(projectWith({iron_ + "2"}), EntryKind::Biome, "tundra", "Tundra");
        const Project theirs = projectWith({iron_ + "4"});
        const QByteArray marked = withConflictMarkers(ours.text(), theirs.text()).c_str();
        for (const QByteArray& text : {marked, QByteArray(marked).replace("\n", "\r\n")}) {
            const MarkedConflict conflict = readMarkedConflict(text.toStdString()).value();
            QVERIFY(conflict.sides.ours == ours && conflict.sides.theirs == theirs && !conflict.sides.base);
        }
        QVERIFY(!readMarkedConflict(ours.text()) &&
                !readMarkedConflict(marked.left(marked.indexOf(">>>>")).toStdString()));
    }
};

LW_TEST(MergeTest)
#include "merge_test.moc"
