#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/survey/scan.h"
#include "tests/support/hex_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <set>

namespace lw::test {

class HexPlacementTest : public QObject {
    Q_OBJECT

    /// For each metric, its values on seeds 1 to `seeds`.
    static std::map<std::string, std::vector<double>>
    surveyed(const Project& project, const std::vector<std::string>& ids, Seed seeds) {
        const auto kind = project.kind("hex").value();
        std::vector<MetricIndex> metrics(ids.size());
        std::ranges::transform(ids, metrics.begin(), [&](const std::string& id) {
            return MetricIndex{indexOfId(kind->metrics(), id, "metric").value()};
        });
        const auto generator = kind->generator(0);
        const auto meter = generator->meter(metrics, StageIndex::Last);
        std::map<std::string, std::vector<double>> found;
        std::vector<double> values(ids.size());
        for (Seed seed = 1; seed <= seeds; ++seed) {
            meter->measure(seed, values);
            for (std::size_t index = 0; index < ids.size(); ++index) {
                found[ids[index]].push_back(values[index]);
            }
        }
        return found;
    }

    static double meanOf(const std::vector<double>& values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    }

    static int closest(const PlainHexes& world, const std::vector<Marker>& some,
                       const std::vector<Marker>& others) {
        int least = 1000;
        for (const Marker& one : some) {
            for (const Marker& other : others) {
                least = one == other ? least : std::min(least, world.distance(one.tile, other.tile));
            }
        }
        return least;
    }

    static bool warns(const Map& map, const std::string& part) {
        return std::ranges::any_of(map.warnings, [&](const std::string& warning) {
            return warning.find(part) != std::string::npos;
        });
    }

private slots:
    void everySpacingHoldsAndWhatIsMissingIsReported_data() {
        QTest::addColumn<QList<int>>("expected");
        // Width, height, players, city-states, wonders, and the least distance between wonders.
        const std::vector<QList<int>> sizes{{40, 24, 2, 4, 2, 5},     {56, 36, 4, 8, 3, 8},
                                            {66, 42, 6, 12, 4, 9},    {80, 52, 8, 16, 5, 11},
                                            {104, 64, 10, 20, 6, 13}, {128, 80, 12, 24, 7, 17}};
        for (const std::string& type : hexTypeIds) {
            for (std::size_t size = 0; size < sizes.size(); ++size) {
                QList<int> expected = sizes[size];
                expected[4] += type == "mirrored" ? expected[4] % 2 : 0;
                QTest::addRow("type=%s size=%s", type.c_str(), hexSizeIds[size].c_str()) << expected;
            }
        }
    }

    void everySpacingHoldsAndWhatIsMissingIsReported() {
        QFETCH(QList<int>, expected);
        const Project project = hexProject(split(QTest::currentDataTag(), ' '));
        const bool isPlates = QString(QTest::currentDataTag()).contains("plates");
        for (Seed seed = 1000; seed < 1000 + (expected[0] > 100 ? 30U : 80U) / (isPlates ? 1 : 3); ++seed) {
            const PlainHexes world(hexMap(project, seed));
            const std::vector<Marker> starts = world.markers("start");
            const std::vector<Marker> cityStates = world.markers("city_state");
            const std::vector<Marker> wonders = world.markers("wonder");
            QCOMPARE(world.map().size, GridSize(expected[0], expected[1]));
            QCOMPARE(std::ssize(starts), expected[2]);
            QVERIFY(std::ssize(cityStates) <= expected[3] && std::ssize(wonders) <= expected[4]);
            QCOMPARE(std::ssize(cityStates) != expected[3], warns(world.map(), "city-states found a place"));
            QCOMPARE(std::ssize(wonders) != expected[4], warns(world.map(), "wonders found a place"));
            QCOMPARE(closest(world, starts, starts) < 9, warns(world.map(), "where 9 is preferred"));
            QVERIFY(closest(world, starts, wonders) >= 6 && closest(world, wonders, wonders) >= expected[5]);
            QVERIFY(closest(world, starts, cityStates) >= 7 && closest(world, cityStates, cityStates) >= 5);
            for (const Marker& wonder : wonders) {
                const int clearance = wonder.id == "mt_fuji" ? 0 : 1;
                QVERIFY(closest(world, {wonder}, cityStates) > clearance &&
                        world.at("resource", wonder.tile).empty());
                for (const Tile tile : clearance > 0 ? world.around(wonder.tile) : std::vector<Tile>()) {
                    QVERIFY(world.at("resource", tile).empty() || world.at("resource", tile) == "fish");
                }
            }
            for (const Marker& city : cityStates) {
                QVERIFY(world.at("terrain", city.tile) != "snow");
            }
            for (const auto* cities : {&starts, &cityStates}) {
                for (const Marker& city : *cities) {
                    QVERIFY(!world.isWater(city.tile) && world.at("elevation", city.tile) != "mountain" &&
                            world.at("resource", city.tile).empty());
                }
            }
        }
    }

    void standardWorldsAreCompleteAndNormalisingNarrowsTheSpread() {
        const std::vector<std::string> ids{"starts", "wonders", "city_states", "start.spread_before",
                                           "start.spread_normalised"};
        auto values = surveyed(Project::defaults(), ids, 300);
        int complete = 0;
        for (std::size_t seed = 0; seed < 300; ++seed) {
            complete += values["starts"][seed] == 8 && values["wonders"][seed] == 5 &&
                                values["city_states"][seed] == 16
                            ? 1
                            : 0;
        }
        QVERIFY(complete >= 285);
        QVERIFY(meanOf(values["start.spread_normalised"]) < 0.6 * meanOf(values["start.spread_before"]));
        values = surveyed(hexProject({"levelling=0"}), ids, 100);
        QVERIFY(meanOf(values["start.spread_normalised"]) < 0.96 * meanOf(values["start.spread_before"]));
    }

    void regionsShareALandmassEquallyAndHoldTheirStarts() {
        for (const int players : {2, 3, 5, 7, 8, 11, 13, 22}) {
            const Project project = hexProject({"size=huge", "continents=1", "regions=biggest_landmass",
                                                fmt::format("players={}", players)});
            const PlainHexes world(hexMap(project, players, "starts"));
            std::map<int, int> fertility;
            int tiles = 0;
            forEachTile(world.map().size, [&](Tile tile) {
                if (const int region = world.number("region", tile); region != Layer::none) {
                    fertility[region] += world.number("fertility", tile);
                    ++tiles;
                }
            });
            const std::vector<Marker> starts = world.markers("start");
            QCOMPARE(std::ssize(world.bodyAt(starts.front().tile)), tiles);
            QCOMPARE(std::ssize(fertility), players);
            const auto [poorest, richest] =
                std::ranges::minmax_element(fertility, {}, &std::pair<const int, int>::second);
            // A cut can miss by a row.
            QVERIFY(richest->second < (players <= 8 ? 1.25 : 1.5) * poorest->second);
            for (const Marker& start : starts) {
                QCOMPARE(std::to_string(world.number("region", start.tile)), start.id);
            }
        }
    }

    void aStartsFiguresAndTheOverlaysFollowFromItsSurroundings() {
        const PlainHexes world(hexMap(Project::defaults(), 3));
        const PlainHexes early(hexMap(Project::defaults(), 3, "starts"));
        for (const Marker& start : world.markers("start")) {
            std::map<std::string, int> sums;
            forEachTile(world.map().size, [&](Tile tile) {
                if (const int ring = world.distance(start.tile, tile); ring <= 3) {
                    const auto points = [&](const PlainHexes& at) {
                        return std::array{1, 3, 2, 1}[ring] *
                               (3 * at.number("food", tile) + 2 * at.number("production", tile) +
                                at.number("gold", tile));
                    };
                    sums["score"] += points(world);
                    sums["score_before"] += points(early);
                    sums["food"] += world.number("food", tile);
                    sums["resources"] += world.at("resource", tile).empty() ? 0 : 1;
                }
            });
            sums["to_rival"] = closest(world, {start}, world.markers("start"));
            sums["to_city_state"] = closest(world, {start}, world.markers("city_state"));
            sums["to_wonder"] = closest(world, {start}, world.markers("wonder"));
            for (const auto& [id, sum] : sums) {
                QCOMPARE(findById(start.stats, id)->value, sum);
            }
        }
        const std::vector<Marker> starts = early.markers("start");
        forEachTile(early.map().size, [&](Tile tile) {
            const int distance = closest(early, {{.tile = tile}}, starts);
            for (const auto& [layer, radius] : {std::pair{"spacing_start", 8},
                                                {"spacing_wonder", 4},
                                                {"spacing_city_state", 6},
                                                {"spacing_luxury", 3},
                                                {"spacing_strategic", 0},
                                                {"spacing_fish", 3}}) {
                QCOMPARE(early.number(layer, tile) == 1, distance <= radius);
            }
        });
    }

    void resourcesLieOnTheirGroundAndEveryStartHasALuxury() {
        const std::map<std::string_view, std::set<std::string>> grounds{
            {"horses", {"grass flat ", "plains flat "}},
            {"cattle", {"grass flat "}},
            {"bananas", {"plains flat jungle"}},
            {"fish", {"coast flat "}},
            {"whales", {"coast flat "}},
            {"ivory", {"plains flat ", "grass flat "}},
            {"sugar", {"grass flat marsh", "desert flat flood_plains", "grass flat "}}};
        const Project project = hexProject({"strategic_balance=true"});
        for (Seed seed = 1; seed <= 8; ++seed) {
            const PlainHexes world(hexMap(project, seed));
            const Layer& resources = *findById(world.map().layers, "resource");
            const std::vector<Marker> starts = world.markers("start");
            std::vector<std::set<std::string>> near(starts.size());
            forEachTile(world.map().size, [&](Tile tile) {
                const TileClass* resource = findById(resources.classes, world.at("resource", tile));
                if (resource == nullptr) {
                    return;
                }
                const std::string ground =
                    fmt::format("{} {} {}", world.at("terrain", tile), world.at("elevation", tile),
                                world.at("feature", tile));
                QVERIFY2(!grounds.contains(resource->id) || grounds.at(resource->id).contains(ground),
                         ground.c_str());
                QCOMPARE(world.number("quantity", tile) > 0, resource->group == "Strategic");
                for (std::size_t index = 0; index < starts.size(); ++index) {
                    if (world.distance(tile, starts[index].tile) <= 3) {
                        near[index].insert({resource->id, resource->group});
                    }
                }
            });
            for (const std::set<std::string>& own : near) {
                QVERIFY(own.contains("Luxury"));
                QVERIFY(own.contains("iron") || warns(world.map(), "No Iron for start"));
                QVERIFY(own.contains("horses") || warns(world.map(), "No Horses for start"));
                QVERIFY(own.contains("oil") || warns(world.map(), "No Oil for start"));
            }
        }
    }

    void theControlLetsWondersAndCityStatesNearTheStarts() {
        const Project project = hexProject({"ignore_starts=true"});
        int toWonder = 1000;
        int toCityState = 1000;
        for (Seed seed = 1; seed <= 10; ++seed) {
            const PlainHexes world(hexMap(project, seed));
            const std::vector<Marker> starts = world.markers("start");
            toWonder = std::min(toWonder, closest(world, starts, world.markers("wonder")));
            toCityState = std::min(toCityState, closest(world, starts, world.markers("city_state")));
            QCOMPARE(hexMetric(project, world.map(), "wonder_to_city_state"),
                     closest(world, world.markers("wonder"), world.markers("city_state")));
            QVERIFY(hexMap(project, seed, "normalise").terrain() ==
                    hexMap(Project::defaults(), seed, "normalise").terrain());
        }
        QVERIFY(toWonder > 0 && toWonder < 6 && toCityState > 0 && toCityState < 7);
    }

    void anOvercrowdedWorldSaysWhatItLacks() {
        for (const char* method : {"regions=landmasses", "regions=biggest_landmass", "regions=rectangle"}) {
            const Project project = hexProject({method, "width=24", "height=16", "players=22",
                                                "city_states=64", "wonders=32", "sea_level=0.98"});
            for (Seed seed = 1; seed <= 20; ++seed) {
                const Map map = hexMap(project, seed);
                QVERIFY(warns(map, "No start in regions ") && warns(map, "of 64 city-states") &&
                        warns(map, "of 32 wonders"));
            }
        }
    }

    void resourcesThatFindNoRoomAreCounted() {
        const Map map = hexMap(projectWith({"hex.resources.fish.grounds.coast.tiles_per=1",
                                            "hex.generator.tiles_per_minor_deposit=2"}),
                               1);
        QVERIFY(warns(map, " minor deposits") && warns(map, " Fish"));
    }

    void aMeterAgreesWithTheMapAtEveryStage_data() {
        QTest::addColumn<QString>("type");
        for (const std::string& type : hexTypeIds) {
            QTest::newRow(type.c_str()) << QString::fromStdString(type);
        }
    }

    void aMeterAgreesWithTheMapAtEveryStage() {
        QFETCH(QString, type);
        const auto kind = hexProject({"size=tiny", "type=" + type.toStdString()}).kind("hex").value();
        const auto generator = kind->generator(0);
        const std::vector<MetricIndex> metrics = allMetrics(*kind);
        std::vector<double> values(metrics.size());
        for (int stage = 0; stage < std::ssize(kind->stages()); ++stage) {
            // One meter for several seeds shows that nothing is left over from the last.
            const auto meter = generator->meter(metrics, StageIndex{stage});
            for (Seed seed = 1; seed <= 4; ++seed) {
                meter->measure(seed, values);
                QVERIFY(std::ranges::equal(values,
                                           kind->measure(generator->generate(seed, StageIndex{stage})),
                                           [](double one, double other) {
                                               return one == other || (std::isnan(one) && std::isnan(other));
                                           }));
            }
        }
    }
};

LW_TEST(HexPlacementTest)

} // namespace lw::test

#include "hex_placement_test.moc"
