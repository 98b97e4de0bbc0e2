#include "core/balance/diff.h"
#include "core/balance/findings.h"
#include "core/base/text.h"
#include "core/economy/chain.h"
#include "core/economy/score.h"
#include "core/project/entries.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <fmt/format.h>

using namespace lw;
using namespace lw::test;

namespace {

QString openFindings(const Project& project) {
    std::string text;
    for (const Finding& finding : findings(project)) {
        if (!finding.accepted) {
            text += fmt::format("{} {} {}\n", severityId(finding.severity), finding.key.rule,
                                finding.path.text());
        }
    }
    return QString::fromStdString(text);
}

QString textAt(const Project& project, const char* path) {
    const Json* value = project.find(JsonPath(path));
    return value != nullptr ? QString::fromStdString(formatJsonLine(*value)) : "absent";
}

Project referringProject() {
    return projectWith(
        {R"(bookmarks.0={"kind": "village", "biome": "plains", "seed": "7", "note": ""})",
         "checks.mountains_mine.guard=rate(iron_mine, plains) + spread(iron) > clumps(iron, plains)"});
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultHasOneOpenFinding() {
        QCOMPARE(openFindings(Project::defaults()),
                 "warning never_applies village.biomes.plains.productivity.pitch\n");
    }

    void findsEachKindOfImbalance() {
        const QString flat = openFindings(projectWith({"village.biomes.highlands.productivity={}"}));
        LW_VERIFY_CONTAINS(flat, "no_strong_good village.biomes.highlands");
        LW_VERIFY_CONTAINS(flat, "no_weak_good village.biomes.highlands");
        LW_VERIFY_CONTAINS(
            openFindings(projectWith({"village.biomes.fenland.productivity={}",
                                      R"(village.biomes.highlands.productivity={"wine": 0.5})"})),
            "dominated village.biomes.highlands");
        LW_VERIFY_CONTAINS(openFindings(projectWith({"village.balance.spread_limit=4.5"})),
                           "spread village.biomes.vinelands.productivity.wine");
        LW_VERIFY_CONTAINS(openFindings(projectWith({"village.buildings.hop_garden.output=wheat"})),
                           "error unmade village.goods.hops");
        LW_VERIFY_CONTAINS(openFindings(projectWith({R"(village.buildings.wheat_farm.inputs={"bread": 1})"})),
                           "cycle village.buildings.bakery.boost.good");
    }

    void anAcceptedWarningKeepsItsNoteAndCanBeReopened() {
        const village::FindingKey key = findings(Project::defaults()).front().key;
        const Project accepted =
            Project::defaults().with({acceptanceEdit(Project::defaults(), key, "For later")}).value();
        QCOMPARE(openFindings(accepted), "");
        QCOMPARE(findings(accepted).front().note, "For later");
        QVERIFY(accepted.with({acceptanceEdit(accepted, key, std::nullopt)}).value() == Project::defaults());
    }

    void aChainCountsFarmsAndMills() {
        const Project& project = Project::defaults();
        const auto chain = economy::chainOf(project.village(), buildingOf(project, "bakery"),
                                            &biomeOf(project, "plains"), {.boosted = true});
        // The bakery bakes 1.3 times every 123 s, using a flour each time. A mill turns 4 wheat into 3 flour
        // in 123 s, and a farm grows 4 x 1.35 wheat in 183 s.
        const double mills = 1.3 / 3;
        const double farms = (mills * 4 / 123) / (4 * 1.35 / 183);
        QCOMPARE(chain.stages.size(), 3U);
        QCOMPARE(*chain.stages[1].count, mills);
        QCOMPARE(*chain.stages[2].count, farms);
        QVERIFY(chain.stages[0].isBottleneck && !chain.stages[1].isBottleneck);
        QCOMPARE(chain.netPerBuilding, 3 * 2 * 1.3 * 3600 / 123 / (1 + mills + farms));

        const Project slow = projectWith(
            {"village.buildings.wheat_farm.amount=1", R"(village.buildings.wheat_farm.inputs={"bread": 1})"});
        const auto looped =
            economy::chainOf(slow.village(), buildingOf(slow, "bakery"), nullptr, {.boosted = true});
        QVERIFY(looped.stages[2].isBottleneck && !looped.stages[0].isBottleneck);
        QVERIFY(looped.links.back().closesCycle);
    }

    void worthWeighsTheScore() {
        const auto score = [](const Project& project) {
            return economy::scoreOf(project.village(), &biomeOf(project, "mountains"));
        };
        QCOMPARE(score(projectWith({"village.goods.iron.worth=10"})) -
                     score(projectWith({"village.goods.iron.worth=0"})),
                 10 * 1.9 * 3 * 3600 / 143);
    }

    void theOrderOfARulesKeysIsNoChange() {
        const auto withSite = [](const std::string& keys) {
            return projectWith(
                {R"(village.buildings.quarry.site={"all": [{"count": ["stone"], )" + keys + "}]}"});
        };
        const Project project = withSite(R"("within": 0, "at_least": 1)");
        QCOMPARE(valueChanges(project, withSite(R"("at_least": 1, "within": 0)")).size(), 0U);
        QCOMPARE(valueChanges(project, withSite(R"("at_least": 2, "within": 0)")).size(), 1U);
    }

    void referencesFollowARename() {
        Project project = referringProject();
        const auto rename = [&project](EntryKind kind, const char* from, const char* to) {
            project = project.with(renameEntry(project, kind, from, {to, "Renamed"}).value()).value();
        };
        rename(EntryKind::Biome, "plains", "steppe");
        rename(EntryKind::Good, "iron", "ore");
        rename(EntryKind::Building, "iron_mine", "pit");
        QCOMPARE(project.village().biomes.front().id, "steppe");
        QCOMPARE(textAt(project, "checks.mountains_mine.guard"),
                 "\"rate(pit, steppe) + spread(ore) > clumps(iron, steppe)\"");
        QCOMPARE(textAt(project, "checks.plains_iron.where"), "\"iron > 0\"");
        for (const char* path : {"checks.plains_iron.biome", "bookmarks.0.biome"}) {
            QCOMPARE(textAt(project, path), "\"steppe\"");
        }
        QCOMPARE(textAt(project, "realm.spawns.barrow.biomes.steppe"), "true");
        QVERIFY(project.numberAt(JsonPath("realm.sites.classic.ground.grassland.points.steppe")) > 0);
        QCOMPARE(textAt(project, "village.buildings.swordsmith.inputs"), R"({"ore": {"assumed": 2}})");
        QVERIFY(!renameEntry(project, EntryKind::Biome, "steppe", {"fenland", "Taken"}));
    }

    void aRemovalSaysWhatDependsOnIt() {
        const Project project = referringProject();
        const Removal biome = removeEntry(project, EntryKind::Biome, "plains").value();
        LW_VERIFY_CONTAINS(
            join(biome.consequences, " ").c_str(),
            "Barrow no longer spawns there. The check \"Most Plains maps have iron\" is removed.");
        QCOMPARE(textAt(project.with(biome.edits).value(), "bookmarks"), "[]");

        const Removal good = removeEntry(project, EntryKind::Good, "salt").value();
        QCOMPARE(
            join(good.consequences, " "),
            "Salt Works, which makes it, is removed. Dairy loses its boost. Fishing Hut loses its boost.");
        QCOMPARE(textAt(project.with(good.edits).value(), "village.buildings.salt_works"), "absent");
    }
};

LW_TEST(BalanceTest)
#include "balance_test.moc"
