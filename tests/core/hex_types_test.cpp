#include "core/base/ids.h"
#include "tests/support/hex_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

#include <set>

namespace lw::test {

/// The land of the types that follow the game, measured on finished maps without the generator's metrics.
class HexTypesTest : public QObject {
    Q_OBJECT

    /// The groups of joined tiles that `belongs`, largest first.
    template <class Belongs>
    static std::vector<std::vector<Tile>> massesOf(const PlainHexes& world, Belongs belongs) {
        const GridSize size = world.map().size;
        std::vector<char> left(size.area());
        forEachTile(size, [&](Tile tile) { left[size.indexOf(tile)] = belongs(tile) ? 1 : 0; });
        std::vector<std::vector<Tile>> masses;
        forEachTile(size, [&](Tile first) {
            if (std::exchange(left[size.indexOf(first)], 0) == 0) {
                return;
            }
            std::vector<Tile>& mass = masses.emplace_back(1, first);
            for (std::size_t next = 0; next < mass.size(); ++next) {
                std::ranges::copy_if(world.around(mass[next]), std::back_inserter(mass), [&](Tile tile) {
                    return std::exchange(left[size.indexOf(tile)], 0) != 0;
                });
            }
        });
        std::ranges::sort(masses, std::greater(), &std::vector<Tile>::size);
        return masses;
    }

    static std::vector<std::vector<Tile>> landmassesOf(const PlainHexes& world) {
        return massesOf(world, [&](Tile tile) { return !world.isWater(tile); });
    }

    static double landOf(const PlainHexes& world) {
        int land = 0;
        forEachTile(world.map().size, [&](Tile tile) { land += world.isWater(tile) ? 0 : 1; });
        return land;
    }

    /// The most tiles in a straight line that all pass `test(tile, side of the line)`.
    template <class Test>
    static int longestLine(const PlainHexes& world, Test test) {
        int longest = 0;
        forEachTile(TileRect{{0, 1}, {world.map().size.width - 1, world.map().size.height - 2}},
                    [&](Tile first) {
                        for (std::size_t side = 0; side < 6 && !world.isWater(first); ++side) {
                            int length = 0;
                            for (Tile tile = first; !world.isWater(tile) && test(tile, side);
                                 tile = world.around(tile)[side]) {
                                longest = std::max(longest, ++length);
                            }
                        }
                    });
        return longest;
    }

private slots:
    void continentsLieWithinTheRangesOfTheGamesWorlds() {
        struct Row {
            const char* layer;
            const char* id;
            double least;
            double most;
        };
        // The rows for which only a mean is known are given a quarter either side of it, and snow a third.
        const std::vector<Row> rows{{"terrain", "grass", 23, 37},     {"terrain", "plains", 36, 51},
                                    {"terrain", "desert", 9.4, 15.6}, {"terrain", "tundra", 8.8, 14.6},
                                    {"terrain", "snow", 2.9, 5.7},    {"feature", "forest", 13.2, 22},
                                    {"elevation", "hill", 23, 29},    {"elevation", "mountain", 3.4, 6.9},
                                    {"feature", "jungle", 3, 10},     {"feature", "marsh", 0.4, 1.9}};
        for (const char* size : {"size=tiny", "size=small", "size=standard"}) {
            const Project project = hexProject({"type=continents", size});
            constexpr int seeds = 12;
            std::map<std::string, int> misses;
            for (Seed seed = 1; seed <= seeds; ++seed) {
                const PlainHexes world(hexMap(project, seed));
                const double land = landOf(world);
                const auto check = [&](const std::string& metric, double value, double least, double most) {
                    QVERIFY2(std::abs(hexMetric(project, world.map(), metric) - value) < 0.051,
                             metric.c_str());
                    misses[metric] += value < least || value > most ? 1 : 0;
                };
                const auto percentOf = [&](auto test) {
                    int count = 0;
                    forEachTile(world.map().size,
                                [&](Tile tile) { count += !world.isWater(tile) && test(tile) ? 1 : 0; });
                    return 100 * count / land;
                };
                for (const Row& row : rows) {
                    check(std::string("percent.") + row.id,
                          percentOf([&](Tile tile) { return world.at(row.layer, tile) == row.id; }),
                          row.least, row.most);
                }
                check("percent.land", 100 * land / world.map().size.area(), 23, 31);
                check("percent.river", percentOf([&](Tile tile) { return world.number("river", tile) == 1; }),
                      11, 16);
                const auto massifs =
                    massesOf(world, [&](Tile tile) { return world.at("elevation", tile) == "mountain"; });
                check("largest_mountain_mass", static_cast<double>(massifs.front().size()), 5, 29);
            }
            for (const auto& [metric, count] : misses) {
                QVERIFY2(count <= 1,
                         fmt::format("{}, {}: outside on {} of {}", size, metric, count, seeds).c_str());
            }
        }
    }

    void oceanPartsTheContinentsAndNoneHasMostOfTheLand() {
        for (const auto& [size, count] :
             {std::pair{"size=duel", 2}, {"size=tiny", 2}, {"size=standard", 3}, {"size=huge", 5}}) {
            const Project project = hexProject({"type=continents", size});
            for (Seed seed = 1; seed <= (count < 5 ? 12 : 3); ++seed) {
                const PlainHexes world(hexMap(project, seed));
                const auto landmasses = landmassesOf(world);
                QVERIFY(static_cast<double>(landmasses.front().size()) <= 0.58 * landOf(world));
                // What a ship that keeps to the coast can reach holds one continent at most.
                int found = 0;
                for (const auto& reach :
                     massesOf(world, [&](Tile tile) { return world.at("terrain", tile) != "ocean"; })) {
                    const auto here =
                        std::ranges::count_if(std::span(landmasses).first(count), [&](const auto& continent) {
                            return std::ranges::count(reach, continent.front()) > 0;
                        });
                    QVERIFY2(here <= 1, fmt::format("{}, seed {}", size, seed).c_str());
                    found += static_cast<int>(here);
                }
                QCOMPARE(found, count);
            }
        }
    }

    void noCoastOrRangeIsRulerStraight() {
        for (const char* type : {"type=continents", "type=pangaea", "type=archipelago", "type=mirrored"}) {
            for (Seed seed = 1; seed <= 6; ++seed) {
                const PlainHexes world(hexMap(hexProject({type}), seed, "land"));
                QVERIFY(longestLine(world, [&](Tile tile, std::size_t) {
                            return world.at("elevation", tile) == "mountain";
                        }) <= 4);
                const int coast = longestLine(world, [&](Tile tile, std::size_t side) {
                    const std::vector<Tile> six = world.around(tile);
                    return world.isWater(six[(side + 1) % 6]) && world.isWater(six[(side + 2) % 6]);
                });
                QVERIFY2(coast <= 7, fmt::format("{}, seed {}: {}", type, seed, coast).c_str());
            }
        }
    }

    void aPangaeaIsOneLandAndAnArchipelagoMany() {
        for (const char* size : {"size=duel", "size=small", "size=standard"}) {
            for (Seed seed = 1; seed <= 8; ++seed) {
                const PlainHexes one(hexMap(hexProject({"type=pangaea", size}), seed, "starts"));
                const std::vector<Tile> mainland = landmassesOf(one).front();
                QVERIFY(static_cast<double>(mainland.size()) >= 0.84 * landOf(one));
                for (const Marker& start : one.markers("start")) {
                    QCOMPARE(std::ranges::count(mainland, start.tile), 1);
                }
                const PlainHexes many(hexMap(hexProject({"type=archipelago", size}), seed, "land"));
                QVERIFY(landmassesOf(many).size() >= 10 && landmassesOf(many).front().size() <= 60);
            }
        }
    }

    void aMirroredWorldIsItsOwnReflectionAtEveryStage() {
        for (const auto& [setting, stage] : {std::pair{"size=standard", "top_up"},
                                             {"size=duel", "top_up"},
                                             {"width=57", "top_up"},
                                             {"height=45", "top_up"},
                                             {"players=5", "top_up"},
                                             {"size=tiny", "land"},
                                             {"size=tiny", "starts"},
                                             {"size=large", "wonders"}}) {
            const Project project = hexProject({"type=mirrored", setting});
            for (Seed seed = 1; seed <= 3; ++seed) {
                const PlainHexes world(hexMap(project, seed, stage));
                const Map& map = world.map();
                const auto twin = [&](Tile tile) {
                    const int width = map.size.width;
                    return Tile{(2 * width - 1 - tile.x - (map.hexGrid().isShifted(tile.y) ? 1 : 0)) % width,
                                tile.y};
                };
                for (const Layer& layer : map.layers) {
                    forEachTile(map.size, [&](Tile tile) {
                        QVERIFY2(layer.id == "region" || layer.cells[map.size.indexOf(tile)] ==
                                                             layer.cells[map.size.indexOf(twin(tile))],
                                 layer.id.c_str());
                    });
                }
                // A river's edge as its left and right banks, which a reflection swaps.
                std::set<std::pair<Tile, Tile>> banks;
                for (const RiverEdge& edge : map.rivers) {
                    const Tile other = world.around(edge.tile)[static_cast<std::size_t>(edge.side)];
                    banks.insert(edge.clockwise ? std::pair(other, edge.tile) : std::pair(edge.tile, other));
                }
                for (const auto& [left, right] : banks) {
                    QVERIFY(banks.contains({twin(right), twin(left)}));
                }
                for (const char* type : {"start", "city_state", "wonder"}) {
                    const std::vector<Marker> markers = world.markers(type);
                    for (const Marker& marker : markers) {
                        const auto other = std::ranges::find(markers, twin(marker.tile), &Marker::tile);
                        QVERIFY(other != markers.end() && other->tile != marker.tile &&
                                other->stats == marker.stats);
                    }
                }
            }
        }
        const Map odd = hexMap(hexProject({"type=mirrored", "players=5"}), 1);
        QCOMPARE(PlainHexes(odd).markers("start").size(), 6);
        QCOMPARE(std::ranges::count(odd.warnings,
                                    "A mirrored world has its starts in pairs, so 5 players became 6."),
                 1);
    }

    void theSlidersStillDoWhatTheySay() {
        const auto total = [](const char* setting, const char* metric) {
            const Project project = hexProject({"type=continents", "size=small", setting});
            return hexMetric(project, hexMap(project, 1, "features"), metric) +
                   hexMetric(project, hexMap(project, 2, "features"), metric);
        };
        QVERIFY(total("sea_level=0.5", "land") > 1.4 * total("sea_level=0.7", "land"));
        QVERIFY(total("temperature=-1", "tundra") > 1.5 * total("temperature=1", "tundra"));
        QVERIFY(total("rainfall=-1", "desert") > 2 * total("rainfall=1", "desert"));
        QVERIFY(total("rainfall=1", "river_edges") > 1.5 * total("rainfall=-1", "river_edges"));
        QVERIFY(total("river_catchment=4", "river_edges") > 2 * total("river_catchment=40", "river_edges"));
        QVERIFY(total("age=3", "mountain") > 1.8 * total("age=5", "mountain"));
        QVERIFY(total("continents=2", "largest_landmass") > 1.5 * total("continents=6", "largest_landmass"));
    }

    void extremeSettingsStillGiveAMap() {
        for (const char* type : {"type=continents", "type=pangaea", "type=archipelago", "type=mirrored"}) {
            for (const char* sea : {"sea_level=0.2", "sea_level=0.98"}) {
                for (const char* shape : {"width=24", "width=256"}) {
                    const Project project = hexProject({type, sea, shape, "height=16", "continents=12",
                                                        "players=22", "city_states=64", "wonders=32", "age=2",
                                                        "coastal_starts=true", "strategic_balance=true"});
                    for (Seed seed = 1; seed <= 3; ++seed) {
                        const Map map = hexMap(project, seed);
                        QVERIFY(hexMetric(project, map, "land") > 0 && !map.warnings.empty());
                    }
                }
            }
        }
    }
};

LW_TEST(HexTypesTest)

} // namespace lw::test

#include "hex_types_test.moc"
