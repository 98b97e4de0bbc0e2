#include "core/kinds/classic/city_spots.h"
#include "core/kinds/classic/yields.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

namespace lw::test {

class ClassicRulesTest : public QObject {
    Q_OBJECT

    static const classic::Rules& rules() { return Project::defaults().rules<classic::Rules>(); }

    static QString yieldUnder(classic::Terrain terrain, bool special, const Assumed& assumed) {
        const classic::Yield yield =
            yieldOf(rules(), classic::Harvest(rules(), nullptr, assumed).stateOf(terrain, special));
        return QString("%1 %2 %3").arg(yield.food).arg(yield.shields).arg(yield.trade);
    }

private slots:
    void allRecordsAreTheGames() {
        const QStringList expected{
            "Desert 1 2 0 1 0 1 14", "Plains 1 2 1 1 0 1 6",  "Grassland 1 2 2 1 0 1 10",
            "Forest 2 3 1 2 0 2 2",  "Hills 2 4 1 0 0 2 12",  "Mountains 3 6 0 1 0 3 13",
            "Tundra 1 2 1 0 0 0 7",  "Arctic 2 2 0 0 0 0 15", "Swamp 2 3 1 0 0 0 3",
            "Jungle 2 3 1 0 0 0 11", "Ocean 1 2 1 0 2 0 1",   "River 1 3 2 1 1 2 9",
            "Oasis 1 2 3 1 0 1 14",  "Horses 1 2 1 3 0 1 6",  "Grassland 1 2 2 1 0 1 10",
            "Game 2 3 3 2 0 2 2",    "Coal 2 4 1 2 0 2 12",   "Gold 3 6 0 1 6 3 13",
            "Game 1 2 3 0 0 0 7",    "Seals 2 2 2 0 0 0 15",  "Oil 2 3 1 4 0 0 3",
            "Gems 2 3 1 0 4 0 11",   "Fish 1 2 3 0 2 0 1",    "River 1 3 2 1 1 2 9"};
        QStringList found;
        for (const bool special : {false, true}) {
            for (const classic::TerrainRules& terrain : rules().terrains.values) {
                const classic::Record& record = terrain.record(special);
                found += QString::fromStdString(fmt::format(
                    "{} {} {} {} {} {} {} {}", record.name, record.move, record.defence, record.yield.food,
                    record.yield.shields, record.yield.trade, record.f5, record.f6));
            }
        }
        QCOMPARE(found, expected);
    }

    void weightsFollowFromTheRecords() {
        QStringList found;
        for (const classic::Terrain terrain : classic::allTerrains) {
            found +=
                QString("%1/%2").arg(weightOf(rules(), terrain, false)).arg(weightOf(rules(), terrain, true));
        }
        QCOMPARE(found.join(' '), "3/12 7/11 8/8 7/13 6/10 3/9 3/9 0/6 3/11 3/7 5/11 7/7");
    }

    void everyPatternHas230SpecialsOneToABlock() {
        for (Seed seed = 0; seed < 32; ++seed) {
            const Map map = classicMap(Project::defaults(), seed + (seed << 40U));
            QSet<int> blocks;
            int specials = 0;
            int hutPlaces = 0;
            forEachTile(map.size, [&](Tile tile) {
                hutPlaces += classic::isHutPlace(tile, map.size, seed) ? 1 : 0;
                if (cellOf(map, "special", tile) != Layer::none) {
                    ++specials;
                    blocks += tile.y / 4 * 20 + tile.x / 4;
                    QVERIFY(tile.y >= 2 && tile.y <= 47);
                    QCOMPARE(Seed(4 * (tile.x % 4) + tile.y % 4),
                             (13 * (tile.x / 4) + 11 * (tile.y / 4) + seed) % 16);
                }
            });
            QCOMPARE(specials, 230);
            QCOMPARE(blocks.size(), 230);
            QVERIFY(hutPlaces >= 111 && hutPlaces <= 119);
        }
    }

    void grasslandAndRiverShieldsFollowThePattern() {
        const Map map = classicMap(Project::defaults(), 3);
        QSet<QString> cases;
        forEachTile(map.size, [&](Tile tile) {
            if (const std::string id = terrainIdAt(map, tile); id == "grassland" || id == "river") {
                const int phase = (tile.x + tile.y) % 4;
                QCOMPARE(cellOf(map, "shields", tile), phase == 0 || phase == 3 ? 1 : 0);
                cases += QString::fromStdString(id) + QString::number(phase);
            }
        });
        QCOMPARE(cases.size(), 8);
    }

    void yieldsTakeEachRuleInOrder() {
        using enum classic::Terrain;
        QCOMPARE(yieldUnder(Desert, true, {}), "3 1 0");
        QCOMPARE(yieldUnder(Hills, true, {{"work", "mine"}}), "1 5 0");
        QCOMPARE(yieldUnder(Hills, true, {{"work", "mine"}, {"roads", "rail"}, {"government", "despotism"}}),
                 "1 6 0");
        QCOMPARE(yieldUnder(Grassland, false, {{"work", "irrigation"}, {"government", "anarchy"}}), "2 1 0");
        QCOMPARE(yieldUnder(Grassland, false,
                            {{"work", "irrigation"}, {"government", "anarchy"}, {"celebrating", "yes"}}),
                 "3 1 0");
        QCOMPARE(yieldUnder(Plains, false, {{"government", "republic"}}), "1 1 0");
        QCOMPARE(yieldUnder(Plains, false, {{"government", "republic"}, {"roads", "road"}}), "1 1 2");
        QCOMPARE(yieldUnder(River, false, {{"government", "monarchy"}, {"roads", "road"}}), "2 1 1");
        QCOMPARE(yieldUnder(River, false, {{"government", "communism"}, {"celebrating", "yes"}}), "2 1 2");
        // 6, Colossus 7, rail 10, Democracy 11, pollution 6.
        QCOMPARE(
            yieldUnder(
                Mountains, true,
                {{"colossus", "yes"}, {"roads", "rail"}, {"government", "democracy"}, {"pollution", "yes"}}),
            "0 1 6");
        QCOMPARE(yieldUnder(Forest, true, {{"work", "irrigation"}}), "1 3 0");
        QCOMPARE(yieldUnder(Ocean, true, {{"work", "irrigation"}, {"roads", "rail"}}), "3 0 2");
    }

    void theTableEditsTheMap() {
        const Table table = *buildTable(Project::defaults(), "classic-terrain");
        QCOMPARE(join(idsOf(table.columns), " "),
                 "move defence food shields trade special_move special_defence special_food special_shields "
                 "special_trade");
        QCOMPARE(table.find("mountains", "special_trade")->value, CellValue(6.0));
        const Project edited =
            *Project::defaults().with(*cellEdits(Project::defaults(), table, {{10, 2, 9.0}}));
        const Map map = classicMap(edited, 1);
        forEachTile(map.size, [&](Tile tile) {
            if (terrainIdAt(map, tile) == "ocean") {
                QCOMPARE(cellOf(map, "food", tile), cellOf(map, "special", tile) == Layer::none ? 9 : 3);
            }
        });
    }

    void aTransformationCanBeBlanked() {
        const Table table = *buildTable(Project::defaults(), "classic-improvements");
        QCOMPARE(table.at(3, 1).value, CellValue("plains"));
        const CellValue blank = blankValue(table, table.at(3, 1)).value();
        const Project edited =
            *Project::defaults().with(*cellEdits(Project::defaults(), table, {{3, 1, blank}}));
        QVERIFY(!edited.rules<classic::Rules>().terrains[classic::Terrain::Forest].irrigation.becomes);
        QCOMPARE(table.find("forest", "special_weight")->value, CellValue(13.0));
    }

    void badValuesAreRefused() {
        LW_VERIFY_CONTAINS(problemsWith({"classic.generator.width=82"}),
                           "must be a multiple of 4, such as 80 or 84");
        LW_VERIFY_CONTAINS(problemsWith({"classic.generator.players=9"}), "from 2 to 8");
        LW_VERIFY_CONTAINS(problemsWith({"classic.terrains.hills.special.food=-1"}),
                           "classic.terrains.hills.special.food");
        LW_VERIFY_CONTAINS(problemsWith({"classic.terrains.hills.mine.becomes=forrest"}), "forest");
    }
};

LW_TEST(ClassicRulesTest)

} // namespace lw::test

#include "classic_rules_test.moc"
