#include "core/base/ids.h"
#include "core/base/random.h"
#include "core/grid/packing.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/sites.h"
#include "core/map/failing_clause.h"
#include "core/placement/site_words.h"
#include "tests/core/plain_ground.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

using village::Terrain;

class SiteRulesTest : public QObject {
    Q_OBJECT

    using Form = SiteRule::Form;

    static SiteRule randomRule(RandomStream& random, int depth) {
        if (const int place = random.below(10); place < 2) {
            const int from = random.below(8);
            return place == 0 ? SiteRule{Form::Reachable}
                              : SiteRule{Form::Centre, {}, {.from = from, .within = from + random.below(30)}};
        }
        SiteRule rule{depth == 0 ? Form::Count : static_cast<Form>(random.below(4))};
        if (rule.form != Form::Count) {
            for (int parts = rule.form == Form::Not ? 1 : random.below(4); parts > 0; --parts) {
                rule.parts.push_back(randomRule(random, depth - 1));
            }
            return rule;
        }
        CountClause& clause = rule.clause;
        clause.classes = {
            static_cast<std::uint64_t>(random.below(2) == 0 ? 1 << random.below(7) : 1 + random.below(127))};
        clause.within = random.below(random.below(12) == 0 ? 17 : 4);
        clause.from = random.below(3) == 0 ? random.below(clause.within + 1) : 0;
        const int scale = random.below(2) == 0 ? 2 : 4 + 3 * clause.within * clause.within;
        clause.atLeast = random.below(scale);
        clause.atMost =
            random.below(2) == 0 ? std::optional(clause.atLeast + random.below(scale)) : std::nullopt;
        return rule;
    }

    static Map grassMap(GridSize size) {
        return {.size = size,
                .layers = {{"terrain", defaultTerrains().classes, std::vector<Layer::Cell>(size.area())}},
                .zones = {{"Clearing", {{16, 16}, {32, 32}}}}};
    }

    /// Thin, short, and on either side of a word's edge.
    static Map randomMap(RandomStream& random) {
        constexpr std::array widths{5, 48, 49, 63, 64, 65, 130};
        Map map = grassMap({widths[random.below(widths.size())], 4 + random.below(14)});
        map.zones.front().area = {{1, 1}, {3, 3}};
        const int sparseness = 7 + random.below(60);
        for (Layer::Cell& cell : map.layers.front().cells) {
            const int draw = random.below(sparseness);
            cell = static_cast<Layer::Cell>(draw < 7 ? draw : 0);
        }
        return map;
    }

    /// Whether a building may stand at 5, 5 on grass with one other tile, by both of the engine's answers.
    static bool standsBeside(const char* id, Terrain terrain, Tile tile) {
        const village::Rules& rules = Project::defaults().village();
        Map map = grassMap({48, 48});
        map.layers.front().cells[map.size.indexOf(tile)] = static_cast<Layer::Cell>(terrain);
        const village::TerrainPlanes planes = village::terrainPlanesOf(map);
        village::SiteScanner scanner(rules, map.size, village::clearingOf(map));
        scanner.setTerrain(planes);
        const bool found = scanner.sites(indexOfId(rules.buildings, id, "building").value()).test({5, 5});
        if (found == village::siteRefusal(rules, map, village::buildingAt(rules, id, {5, 5})).has_value()) {
            qFatal("The search and the explanation disagree about %s.", id);
        }
        return found;
    }

private slots:
    void theFastSearchEqualsANaiveCheck() {
        RandomStream random(1, "sites");
        int mixedAnswers = 0;
        for (int trial = 0; trial < 900; ++trial) {
            const Map map = randomMap(random);
            const village::TerrainPlanes planes = village::terrainPlanesOf(map);
            const PlainGround plain(map);
            Walk walk(map.size, village::clearingOf(map), map.terrain().classes);
            walk.explore(planes.values);
            SiteFinder finder(map.size);
            for (int reuse = 0; reuse < 2; ++reuse) {
                const SiteRule rule = randomRule(random, random.below(3));
                const GridSize footprint{1 + random.below(random.below(8) == 0 ? 12 : 4),
                                         1 + random.below(4)};
                BitPlane corners = cornersThatFit(map.size, footprint);
                const int fitting = corners.count();
                finder.narrow(corners, footprint, rule, {planes.values, &walk.reachable()});
                BitPlane expected(map.size);
                forEachTile(
                    GridSize{map.size.width - footprint.width + 1, map.size.height - footprint.height + 1},
                    [&](Tile corner) {
                        const bool holds = plain.holds(rule, TileRect::at(corner, footprint));
                        if (holds) {
                            expected.set(corner);
                        }
                        QVERIFY(corner.y > 0 ||
                                failingClause(rule, map, TileRect::at(corner, footprint)).has_value() !=
                                    holds);
                    });
                QVERIFY2(corners == expected, describe(rule, defaultTerrains().classes).c_str());
                mixedAnswers += corners.count() > 0 && corners.count() < fitting ? 1 : 0;
            }
        }
        QVERIFY2(mixedAnswers > 400, "Too few rules told sites apart for the comparison to mean much.");
    }

    void rulesSurviveTheirJson() {
        RandomStream random(2, "sites");
        for (int trial = 0; trial < 200; ++trial) {
            const SiteRule rule = randomRule(random, 3);
            const Json json = siteRuleJson(rule, idsOf(defaultTerrains().classes));
            ReadLog log;
            QVERIFY(readSiteRule(Reader(json, log), idsOf(defaultTerrains().classes)) == rule);
            QCOMPARE(describe(log.problems), "");
        }
    }

    void packingTakesTheFirstFreeCornerEachTime() {
        RandomStream random(3, "sites");
        for (int trial = 0; trial < 200; ++trial) {
            const Map map = randomMap(random);
            const GridSize footprint{1 + random.below(6), 1 + random.below(4)};
            BitPlane corners = village::terrainPlanesOf(map)[terrains::grass];
            std::vector<TileRect> taken;
            BitPlane expected(map.size);
            forEachTile(map.size, [&](Tile corner) {
                const TileRect area = TileRect::at(corner, footprint);
                if (corners.test(corner) &&
                    std::ranges::none_of(taken, [&](TileRect other) { return other.overlaps(area); })) {
                    taken.push_back(area);
                    expected.set(corner);
                }
            });
            packFootprints(corners, footprint);
            QVERIFY(corners == expected);
        }
    }

    // The windmill and the mines cover 5..6, the quarry and the salt works 5..7.
    void aWindmillIsMoreThanThreeTilesFromAnyTree() {
        for (const auto& [atThree, atFour] : {std::pair<Tile, Tile>{{9, 5}, {10, 5}},
                                              {{2, 2}, {1, 1}},
                                              {{9, 9}, {9, 10}},
                                              {{6, 2}, {6, 1}}}) {
            QVERIFY(!standsBeside("windmill", terrains::trees, atThree));
            QVERIFY(standsBeside("windmill", terrains::trees, atFour));
        }
    }

    void aSaltWorksIsWithinOneTileOfWaterButNotOnIt() {
        QVERIFY(standsBeside("salt_works", terrains::water, {8, 8}));
        QVERIFY(!standsBeside("salt_works", terrains::water, {9, 7}));
        QVERIFY(!standsBeside("salt_works", terrains::water, {7, 7}));
    }

    void minesNeedOneDepositTileUnderThem() {
        for (const auto& [id, deposit, edge] : {std::tuple{"iron_mine", terrains::iron, 6},
                                                {"pitch_rig", terrains::pitch, 6},
                                                {"quarry", terrains::stone, 7}}) {
            QVERIFY(standsBeside(id, deposit, {edge, edge}));
            QVERIFY(!standsBeside(id, deposit, {edge + 1, edge}));
            QVERIFY(!standsBeside(id, terrains::meadow, {edge, edge}));
        }
    }

    void aRefusalNamesItsClauseAndCount() {
        const village::Rules& rules = Project::defaults().village();
        Map map = grassMap({48, 48});
        map.layers.front().cells[map.size.indexOf({9, 5})] =
            map.layers.front().cells[map.size.indexOf({9, 6})] = static_cast<Layer::Cell>(terrains::trees);
        const auto refusal = [&](const char* id, Tile corner) {
            return village::siteRefusal(rules, map, village::buildingAt(rules, id, corner)).value_or("");
        };
        QCOMPARE(refusal("windmill", {5, 5}), "needs no trees within 3 tiles; here there are 2");
        QCOMPARE(refusal("iron_mine", {5, 5}), "needs iron under it; here there is none");
        QCOMPARE(refusal("bakery", {15, 15}), "may not stand in the clearing");
        QCOMPARE(refusal("bakery", {14, 15}), "");
        QCOMPARE(refusal("bakery", {47, 0}), "would reach over the map's edge");
        QCOMPARE(refusal("hall", {15, 16}), "must stand in the clearing");
    }
};

LW_TEST(SiteRulesTest)

} // namespace lw::test

#include "site_rules_test.moc"
