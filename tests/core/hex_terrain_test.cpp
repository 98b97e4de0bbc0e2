#include "core/kinds/hex/world_maker.h"
#include "tests/support/hex_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

#include <set>

namespace lw::test {

class HexTerrainTest : public QObject {
    Q_OBJECT

    /// A corner as the three tiles that meet there.
    using Meeting = std::set<Tile>;

    static Meeting endOf(const PlainHexes& world, const RiverEdge& edge, bool downstream) {
        const std::vector<Tile> six = world.around(edge.tile);
        const auto side = static_cast<std::size_t>(edge.side);
        return {edge.tile, six[side], six[(side + (edge.clockwise == downstream ? 1 : 5)) % 6]};
    }

    static double total(const std::string& setting, const char* metric) {
        const Project project = hexProject({"size=small", setting});
        double sum = 0;
        for (Seed seed = 1; seed <= 5; ++seed) {
            sum += hexMetric(project, hexMap(project, seed, "features"), metric);
        }
        return sum;
    }

private slots:
    void theGridAgreesWithPlainGeometry() {
        for (const GridSize size : {GridSize{9, 8}, {10, 7}, {3, 5}}) {
            for (const bool wraps : {false, true}) {
                const HexGrid grid = hexworld::gridOf(size, wraps);
                const PlainHexes plain(Map{.size = size, .wraps = wraps});
                forEachTile(size, [&](Tile centre) {
                    std::vector<Tile> six;
                    for (const HexSide side : hexSides) {
                        if (const auto tile = grid.neighbour(centre, side)) {
                            six.push_back(*tile);
                        }
                    }
                    QCOMPARE(six, plain.around(centre));
                    for (int radius = 0; radius <= 6; ++radius) {
                        std::multiset<Tile> expected;
                        forEachTile(size, [&](Tile tile) {
                            QCOMPARE(grid.distance(centre, tile), plain.distance(centre, tile));
                            if (plain.distance(centre, tile) <= radius) {
                                expected.insert(tile);
                            }
                        });
                        std::multiset<Tile> disc;
                        grid.forEachWithin(centre, radius, [&](Tile tile) { disc.insert(tile); });
                        QCOMPARE(disc, expected);
                        std::set<Tile> ring;
                        grid.forEachInRing(centre, radius, [&](Tile place) {
                            QCOMPARE(hexworld::gridOf(size, false).distance(centre, place), radius);
                            ring.insert(place);
                        });
                        QCOMPARE(std::ssize(ring), std::max(6 * radius, 1));
                    }
                });
            }
        }
    }

    void riversRunBetweenLandTilesAndGrowUntilTheyReachWater() {
        for (const char* setting : {"size=duel", "size=standard", "height=37", "sea_level=0.2"}) {
            for (Seed seed = 1; seed <= 6; ++seed) {
                const PlainHexes world(hexMap(hexProject({setting}), seed, "rivers"));
                std::map<Meeting, int> flowFrom;
                std::set<Tile> banks;
                for (const RiverEdge& edge : world.map().rivers) {
                    QVERIFY(flowFrom.emplace(endOf(world, edge, false), edge.flow).second);
                    banks.insert({edge.tile, world.around(edge.tile)[static_cast<std::size_t>(edge.side)]});
                }
                QVERIFY(!banks.empty());
                for (const RiverEdge& edge : world.map().rivers) {
                    const Meeting end = endOf(world, edge, true);
                    QVERIFY(flowFrom.contains(end)
                                ? flowFrom[end] > edge.flow
                                : std::ranges::any_of(end, [&](Tile tile) { return world.isWater(tile); }));
                }
                forEachTile(world.map().size, [&](Tile tile) {
                    QCOMPARE(world.number("river", tile) == 1, banks.contains(tile));
                    QVERIFY(!banks.contains(tile) || !world.isWater(tile));
                });
            }
        }
    }

    void riversRunDownhill() {
        const hexworld::WorldMaker maker(
            std::make_shared<hexworld::Rules>(Project::defaults().rules<hexworld::Rules>()));
        int down = 0;
        int up = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            const hexworld::World world = maker.made(seed, hexworld::Stage::Rivers);
            for (const hexworld::Corner& corner : world.corners) {
                QVERIFY(corner.drainsTo == -1 || world.corners[corner.drainsTo].level < corner.level);
            }
            // Hollows are filled, so against the ground itself a river climbs now and then.
            const PlainHexes plain(Map{.size = world.mesh.grid().size, .wraps = true});
            for (const RiverEdge& edge : world.rivers) {
                const auto heightAt = [&](bool downstream) {
                    int sum = 0;
                    for (const Tile tile : endOf(plain, edge, downstream)) {
                        sum += std::max(world.height[world.mesh.indexOf(tile)], 0);
                    }
                    return sum;
                };
                ++(heightAt(true) <= heightAt(false) ? down : up);
            }
        }
        QVERIFY2(down > 4 * up, fmt::format("{} down, {} up", down, up).c_str());
    }

    void lakesAreSmallAndTheClimateRunsInBands() {
        for (Seed seed = 1; seed <= 6; ++seed) {
            const PlainHexes world(hexMap(Project::defaults(), seed, "features"));
            std::vector<char> seen(world.map().size.area());
            forEachTile(world.map().size, [&](Tile tile) {
                const double latitude = std::abs(tile.y - 25.5) / 25.5;
                const std::string_view terrain = world.at("terrain", tile);
                const std::string_view feature = world.at("feature", tile);
                QVERIFY(latitude > 0.55 || (terrain != "snow" && terrain != "tundra" && feature != "ice"));
                QVERIFY(latitude < 0.4 || feature != "jungle");
                QVERIFY(feature != "flood_plains" ||
                        (terrain == "desert" && world.number("river", tile) == 1));
                QVERIFY(terrain != "ocean" || std::ranges::all_of(world.around(tile), [&](Tile other) {
                            return world.isWater(other);
                        }));
                if (world.isWater(tile) && seen[world.map().size.indexOf(tile)] == 0) {
                    const std::vector<Tile> body = world.bodyAt(tile);
                    for (const Tile own : body) {
                        seen[world.map().size.indexOf(own)] = 1;
                        QCOMPARE(world.at("terrain", own) == "lake", body.size() <= 9);
                    }
                }
            });
        }
    }

    void eachSliderDoesWhatItSays() {
        QVERIFY(std::abs(total("sea_level=0.5", "land") / (5 * 66 * 42) - 0.5) < 0.01);
        QVERIFY(total("temperature=-1", "tundra") > 1.3 * total("temperature=1", "tundra"));
        QVERIFY(total("temperature=1", "jungle") > 1.3 * total("temperature=-1", "jungle"));
        QVERIFY(total("rainfall=-1", "desert") > 2 * total("rainfall=1", "desert"));
        QVERIFY(total("rainfall=1", "river_edges") > 1.3 * total("rainfall=-1", "river_edges"));
        QVERIFY(total("age=3", "mountain") > 1.8 * total("age=5", "mountain"));
        QVERIFY(total("continents=1", "largest_landmass") > 1.5 * total("continents=6", "largest_landmass"));
    }

    void yieldsAndFertilityAreTheGames() {
        // Terrain, elevation and feature: food, production, gold and fertility, away from rivers and the sea.
        const std::map<std::string, std::array<int, 4>> expected{
            {"grass flat ", {2, 0, 0, 3}},        {"plains flat ", {1, 1, 0, 4}},
            {"tundra flat ", {1, 0, 0, 2}},       {"desert flat ", {0, 0, 0, 1}},
            {"snow hill ", {0, 0, 0, 0}},         {"grass mountain ", {0, 0, 0, 0}},
            {"desert hill ", {0, 2, 0, 2}},       {"tundra hill forest", {1, 1, 0, 3}},
            {"plains flat jungle", {2, 0, 0, 3}}, {"grass flat marsh", {1, 0, 0, 1}},
            {"desert flat oasis", {3, 0, 1, 4}},  {"desert flat flood_plains", {2, 0, 0, 5}},
            {"coast flat ", {1, 0, 1, 2}},        {"coast flat atoll", {2, 1, 1, 2}},
            {"ocean flat ", {1, 0, 1, 0}},        {"ocean flat ice", {0, 0, 0, 0}},
            {"lake flat ", {2, 0, 1, 2}}};
        const PlainHexes world(hexMap(hexProject({"size=huge"}), 1, "features"));
        std::set<std::string> met;
        forEachTile(world.map().size, [&](Tile tile) {
            const std::string ground = fmt::format("{} {} {}", world.at("terrain", tile),
                                                   world.at("elevation", tile), world.at("feature", tile));
            if (!expected.contains(ground)) {
                return;
            }
            met.insert(ground);
            auto values = expected.at(ground);
            const int river = world.number("river", tile) == 1 ? 1 : 0;
            if (!world.isWater(tile) && !ground.starts_with("snow") &&
                !ground.starts_with("grass mountain")) {
                const auto beside = [&](auto test) {
                    return std::ranges::any_of(world.around(tile), test) ? 1 : 0;
                };
                const int fresh = beside([&](Tile other) {
                    return world.at("terrain", other) == "lake" || world.at("feature", other) == "oasis";
                });
                values[2] += river;
                if (!ground.ends_with("oasis") && !ground.ends_with("flood_plains")) {
                    values[3] += river + std::max(river, fresh) +
                                 2 * beside([&](Tile other) { return world.isSea(other); });
                }
            }
            const std::array found{world.number("food", tile), world.number("production", tile),
                                   world.number("gold", tile), world.number("fertility", tile)};
            QVERIFY2(found == values, ground.c_str());
        });
        QCOMPARE(met.size(), expected.size());
    }
};

LW_TEST(HexTerrainTest)

} // namespace lw::test

#include "hex_terrain_test.moc"
