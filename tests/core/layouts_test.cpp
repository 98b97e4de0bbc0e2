#include "core/base/ids.h"
#include "core/base/random.h"
#include "core/economy/achievable.h"
#include "core/economy/ledger.h"
#include "core/economy/site_rates.h"
#include "core/kinds/village/layout/clearing.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/project/entries.h"
#include "core/project/layouts.h"
#include "core/project/tables.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

using village::Layout;

class LayoutsTest : public QObject {
    Q_OBJECT

    const Project& project_ = Project::defaults();
    const village::Rules& rules_ = project_.village();

    /// Plains that are all grass, with the stockpile's middle at 24, 24.
    Layout lawnWith(const std::vector<village::PlacedBuilding>& buildings) const {
        village::Paint lawn;
        forEachTile(GridSize{48, 48}, [&](Tile tile) { lawn.set(tile, terrains::grass); });
        Layout layout = newLayout(project_, "Lawn", 0, 1, lawn);
        layout.buildings.insert(layout.buildings.end(), buildings.begin(), buildings.end());
        return layout;
    }

    economy::LedgerLine ledgerLine(const Layout& layout, std::string_view good) const {
        const auto lines = economy::ledgerOf(rules_, layoutMap(project_, layout), {});
        return *std::ranges::find(lines, indexOfId(rules_.goods, good, "good").value(),
                                  &economy::LedgerLine::good);
    }

    /// For each biome, over 300 seeds.
    std::vector<double> meanOf(std::string_view metric) const {
        const MapKind& kind = *project_.kinds().front();
        const std::array metrics{MetricIndex{indexOfId(kind.metrics(), metric, "metric").value()}};
        std::vector<double> means(rules_.biomes.size());
        for (std::size_t biome = 0; biome < means.size(); ++biome) {
            const auto generator = kind.generator(biome);
            const auto meter = generator->meter(metrics, StageIndex::Last);
            for (Seed seed = 0; seed < 300; ++seed) {
                double value = 0;
                meter->measure(seed, {&value, 1});
                means[biome] += value / 300;
            }
        }
        return means;
    }

private slots:
    void aFarmGainsByItsShareOnMeadowAndLosesByItsHaul() {
        Layout layout = lawnWith({{"wheat_farm", {34, 20}}});
        forEachTile(TileRect{{34, 20}, {37, 20}},
                    [&](Tile tile) { layout.paint.set(tile, terrains::meadow); });
        QCOMPARE(ledgerLine(layout, "wheat").made, 4 * 3600 / (180 + 1.5 * 10) * 1.35 * (1 + 0.3 * 4 / 16));
        layout.buildings[1].corner = {30, 20};
        QCOMPARE(ledgerLine(layout, "wheat").made, 4 * 3600 / (180 + 1.5 * 3) * 1.35 * (1 + 0.3 * 4 / 16));
    }

    void aShortageSlowsTheChainBehindIt() {
        // All three are 10 tiles from the stockpile.
        const Layout layout =
            lawnWith({{"wheat_farm", {34, 20}}, {"windmill", {34, 25}}, {"bakery", {34, 28}}});
        const double wheat = 4 * 3600 / 195.0 * 1.35;
        const double wheatWanted = 4 * 3600 / 135.0;
        const double bakeryCycles = 3600 / 135.0 * 1.3;
        QCOMPARE(ledgerLine(layout, "wheat").used, wheat);
        QCOMPARE(ledgerLine(layout, "wheat").shortfall, wheatWanted - wheat);
        QCOMPARE(ledgerLine(layout, "flour").made, wheat * 3 / 4);
        QCOMPARE(ledgerLine(layout, "flour").used, bakeryCycles);
        QCOMPARE(ledgerLine(layout, "bread").made, bakeryCycles * 3 * 2);

        const Layout noFarm = lawnWith({{"windmill", {34, 25}}, {"bakery", {34, 28}}});
        QCOMPARE(ledgerLine(noFarm, "flour").shortfall, bakeryCycles);
        QVERIFY(ledgerLine(noFarm, "flour").optional && !ledgerLine(noFarm, "wheat").optional);
        QCOMPARE(ledgerLine(noFarm, "bread").made, bakeryCycles * 3);
    }

    void theLedgerIsATableToo() {
        const Project project =
            project_.with(village::layoutEdits(rules_, lawnWith({{"bakery", {34, 20}}}))).value();
        const Table table = buildTable(project, "ledger").value();
        QCOMPARE(join(idsOf(table.rows), " "), "layout_1.bread layout_1.flour");
        QCOMPARE(std::get<double>(table.at(0, 0).value), 3 * 3600 / 135.0 * 1.3);
        QCOMPARE(std::get<double>(table.at(1, 3).value), 3600 / 135.0 * 1.3);
    }

    void theLedgerCountsByProductsUpkeepAndWorkers() {
        const std::string at = "village.buildings.vineyard.";
        const auto ledgerWith = [&](const std::string& upkeep) {
            const Project project = projectWith(
                {at + "by_products.apples=3", at + "workers=4", at + "upkeep=" + upkeep,
                 "village.production.haul_seconds_per_tile=0", "village.placement.civic.hall.upkeep.gold=1"});
            const Map map = layoutMap(project, lawnWith({{"vineyard", {34, 20}}, {"vineyard", {34, 26}}}));
            return std::pair(economy::ledgerOf(project.village(), map, {}),
                             economy::workersOn(project.village(), map));
        };
        // Apples, wine and gold. Each vineyard does 15 cycles, and apples have 1.25 on the Plains.
        const auto [lines, workers] = ledgerWith(R"({"wine": 5, "gold": 2})");
        QCOMPARE(workers, 8);
        QCOMPARE(lines.at(0).made, 2 * 15 * 3 * 1.25);
        QCOMPARE(lines.at(1).used, 10.0);
        QVERIFY(lines.at(2).fromOutside && lines.at(2).used == 5 && lines.at(2).shortfall == 0);
        // Some building could make wood, so without it the vineyards stand still.
        const auto unpaid = ledgerWith(R"({"wood": 5})").first;
        QCOMPARE(unpaid.at(1).made, 0.0);
        QCOMPARE(unpaid.at(2).shortfall, 10.0);
    }

    void paintedPitchMakesARigWorkOnThePlains() {
        Layout layout = lawnWith({{"pitch_rig", {34, 20}}});
        QVERIFY(economy::ledgerOf(rules_, layoutMap(project_, layout), {}).empty());
        layout.paint.set({35, 21}, terrains::pitch);
        QCOMPARE(ledgerLine(layout, "pitch").made, 3 * 3600 / 165.0 * 0.6);
    }

    void paintNeverTouchesTheClearing() {
        Layout layout = newLayout(project_, "Flood", 0, 1);
        forEachTile(GridSize{60, 60}, [&](Tile tile) { layout.paint.set(tile, terrains::water); });
        QCOMPARE(tileCounts(layoutMap(project_, layout).terrain())[indexOf(terrains::water)],
                 48 * 48 - 17 * 17);
    }

    void waterInAnImportedClearingIsReportedAndPaintedAway() {
        village::Paint tiles;
        forEachTile(GridSize{40, 40},
                    [&](Tile tile) { tiles.set(tile, tile.x == 20 ? terrains::water : terrains::meadow); });
        Layout layout = newLayout(project_, "Ford", 0, 1, tiles);
        const Project before = project_.with(layoutEdits(rules_, layout)).value();
        const Map flooded = layoutMap(before, layout);
        QCOMPARE(flooded.warnings,
                 std::vector<std::string>{"The clearing, at the map's centre, has 17 tiles of water."});
        QVERIFY(paintTile(layout, flooded.zones.front().area, {20, 20}, terrains::grass));
        const Project after = before.with(layoutEdits(before.village(), layout)).value();
        LW_VERIFY_CONTAINS(layoutMap(after, after.village().layouts.at(0)).warnings.at(0).c_str(),
                           "16 tiles");
        clearCentre(rules_, layout);
        const Map dry = layoutMap(project_, layout);
        QVERIFY(dry.warnings.empty());
        QCOMPARE(tileCounts(dry.terrain())[indexOf(terrains::water)], 40 - 17);
        QCOMPARE(tileCounts(dry.terrain())[indexOf(terrains::meadow)], 39 * 40);
    }

    void pickedSitesAreLegalAndBestFirst() {
        for (const village::Building& building : rules_.buildings) {
            Layout layout = newLayout(project_, "Full", 1, 7);
            const Map bare = layoutMap(project_, layout);
            const economy::FreeSites free = economy::freeSites(rules_, building, bare, {});
            const std::vector<economy::RatedSite> picked = free.pick(40);
            QVERIFY(picked.size() >= std::min<std::size_t>(40, free.packed.size()) && !picked.empty());
            for (const economy::RatedSite& site : picked) {
                layout.buildings.push_back({building.id, site.corner});
                QCOMPARE(site.perHour,
                         economy::rateOnSite(rules_, building, bare, site.corner, {}).output.perHour);
            }
            for (const Marker& marker : layoutMap(project_, layout).markers) {
                QCOMPARE(marker.problem, "");
            }
            QCOMPARE(free.pick(1).front().perHour,
                     std::ranges::max(free.sites, {}, &economy::RatedSite::perHour).perHour);
        }
    }

    void anyEditedLayoutIsSavedAndOpenedWhole() {
        RandomStream random(1, "layouts");
        Project project = project_;
        Layout layout = newLayout(project, "Ünï <&>", 2, ~Seed{0});
        for (int step = 0; step < 120; ++step) {
            const Tile tile{random.below(256), random.below(256)};
            layout.paint.set(tile, random.below(4) == 0 ? std::nullopt
                                                        : std::optional(village::terrainAt(random.below(7))));
            const auto place =
                layout.buildings.begin() + random.below(static_cast<int>(layout.buildings.size()));
            if (const int action = random.below(4); action == 0 && layout.buildings.size() > 1) {
                layout.buildings.erase(place);
            } else if (action == 1) {
                place->corner = tile;
            } else {
                layout.buildings.insert(place, {rules_.buildings[random.below(3)].id, tile});
            }
            project =
                Project::parse(project.with(village::layoutEdits(project.village(), layout))->text()).value();
            const Layout& opened = project.village().layouts.at(0);
            QVERIFY(opened.buildings == layout.buildings &&
                    opened.paint.rows(defaultTerrains()) == layout.paint.rows(defaultTerrains()));
            QVERIFY(opened.name == layout.name && opened.seed == layout.seed &&
                    opened.paint.at(tile) == layout.paint.at(tile));
        }
    }

    void theLargestLayoutsStillFitInAProject() {
        village::Paint chequered;
        forEachTile(GridSize{256, 256},
                    [&](Tile tile) { chequered.set(tile, village::terrainAt((tile.x + tile.y) % 2)); });
        Layout layout = newLayout(project_, "Largest", 0, 1, chequered);
        layout.paint = chequered;
        layout.buildings.assign(village::maxPlacedBuildings, {"charcoal_burner", {255, 255}});
        const std::size_t added =
            project_.with(village::layoutEdits(rules_, layout))->text().size() - project_.text().size();
        QVERIFY(added * village::maxLayouts + project_.text().size() < maxInputBytes);
        layout.buildings.push_back(layout.buildings.back());
        QVERIFY(!project_.with(village::layoutEdits(rules_, layout)));
    }

    void layoutsFollowRenamesAndRemovals() {
        Project project =
            project_
                .with(village::layoutEdits(
                    rules_, lawnWith({{"bakery", {34, 20}}, {"windmill", {34, 25}}, {"bakery", {34, 28}}})))
                .value();
        project =
            project.with(renameEntry(project, EntryKind::Building, "windmill", {"mill", "Mill"}).value())
                .value();
        project = project.with(renameEntry(project, EntryKind::Biome, "plains", {"steppe", "Steppe"}).value())
                      .value();
        const Removal removal = removeEntry(project, EntryKind::Building, "bakery").value();
        LW_VERIFY_CONTAINS(QString::fromStdString(join(removal.consequences, " ")), "Lawn");
        project = project.with(removal.edits).value();
        const Layout& layout = project.village().layouts.at(0);
        QCOMPARE(layout.buildings.size(), 4U);
        QCOMPARE(layout.buildings.back().building, "mill");
        QCOMPARE(project.village().biomes[layout.biome].id, "steppe");
    }

    void badPaintNamesItsRow() {
        const auto withPaint = [](const std::string& rows) {
            return problemsWith(
                {R"(village.layouts.a={"name":"A","biome":"plains","seed":"1","buildings":[],"paint":)" +
                 rows + "}"});
        };
        QCOMPARE(withPaint(R"(["", "3_2T~"])"), "");
        LW_VERIFY_CONTAINS(withPaint(R"(["", "3_2x"])"), "village.layouts.a.paint.1: character 4 must be");
        LW_VERIFY_CONTAINS(withPaint(R"(["12"])"), "character 3 must be");
        LW_VERIFY_CONTAINS(withPaint(R"(["200_57T"])"), "longer than 256");
        LW_VERIFY_CONTAINS(withPaint(R"(["99999999999999999999999T"])"), "longer than 256");
    }

    void windmillSitesAreScarcestInTheWildwood() {
        const std::vector<double> means = meanOf("sites.windmill");
        QCOMPARE(rules_.biomes[std::ranges::min_element(means) - means.begin()].id, "wildwood");
    }

    void pitchRigsStandInTwoBiomesOnly() {
        const std::vector<double> means = meanOf("capacity.pitch_rig");
        for (std::size_t biome = 0; biome < means.size(); ++biome) {
            QCOMPARE(means[biome] > 0,
                     rules_.biomes[biome].id == "riverlands" || rules_.biomes[biome].id == "fenland");
        }
    }

    void aFinishedMapMeasuresAsItsSeedDoes() {
        const MapKind& kind = *project_.kinds().front();
        const std::vector<MetricInfo> infos = kind.metrics();
        const auto generator = kind.generator(5);
        const Map map = generator->generate(9, StageIndex::Last);
        const std::vector<double> ofMap = kind.measure(map);
        for (std::size_t i = 0; i < infos.size(); ++i) {
            double ofSeed = 0;
            generator->meter(std::array{MetricIndex{i}}, StageIndex::Last)->measure(9, {&ofSeed, 1});
            QCOMPARE(ofMap[i], ofSeed);
        }
        int windmills = 0;
        forEachTile(map.size, [&](Tile corner) {
            windmills +=
                village::siteRefusal(rules_, map, village::buildingAt(rules_, "windmill", corner)) ? 0 : 1;
        });
        QCOMPARE(ofMap[indexOfId(infos, "sites.windmill", "metric").value()], windmills);
    }

    void achievableOutputIsTheBestSitesOverSeeds() {
        const village::Building& mine = buildingOf(project_, "iron_mine");
        std::vector<double> bests;
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Map map = villageMap(project_, "plains", seed);
            std::optional<int> haul;
            forEachTile(map.size, [&](Tile corner) {
                if (const Marker marker = village::buildingAt(rules_, mine.id, corner);
                    !village::siteRefusal(rules_, map, marker)) {
                    haul = std::min(haul.value_or(99), marker.area().distanceTo({24, 24}));
                }
            });
            if (haul) {
                bests.push_back(3 * 3600 / (140 + 1.5 * *haul) * 0.5);
            }
        }
        std::ranges::sort(bests);
        const economy::Achievable plains = economy::achievableOutputs(rules_, mine, {}, 40).front();
        QCOMPARE(plains.mapsWithSite, std::ssize(bests));
        QCOMPARE(plains.median, bests[(bests.size() - 1) / 2]);
        QCOMPARE(plains.p5, bests[1]);
    }
};

LW_TEST(LayoutsTest)

} // namespace lw::test

#include "layouts_test.moc"
