#include "core/kinds/classic/patterns.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

namespace lw::test {

class ClassicGeneratorTest : public QObject {
    Q_OBJECT

    static Project withSettings(const std::string& settings) {
        std::vector<std::string> assignments = split(settings, ' ');
        for (std::string& assignment : assignments) {
            assignment.insert(0, "classic.generator.");
        }
        return projectWith(assignments);
    }

    static std::map<std::string, double> metricsOf(const Project& project, Seed seed,
                                                   StageIndex upTo = StageIndex::Last) {
        const std::vector<MetricInfo> infos = classicKind(project)->metrics();
        std::vector<MetricIndex> indices;
        indices.reserve(infos.size());
        for (std::size_t i = 0; i < infos.size(); ++i) {
            indices.push_back(MetricIndex{i});
        }
        std::vector<double> values(infos.size());
        const auto generator = classicKind(project)->generator(0);
        const auto meter = generator->meter(indices, upTo);
        // A meter is used again and again, so what one world leaves behind mustn't reach the next.
        meter->measure(seed + 1, values);
        meter->measure(seed, values);
        std::map<std::string, double> named;
        for (std::size_t i = 0; i < infos.size(); ++i) {
            named[infos[i].id] = values[i];
        }
        return named;
    }

    static double meanOf(const std::string& settings, const std::string& metric) {
        const Project project = withSettings(settings);
        double sum = 0;
        for (Seed seed = 1; seed <= 20; ++seed) {
            sum += metricsOf(project, seed)[metric];
        }
        return sum / 20;
    }

    /// From the published weights, by position rather than by the game's list of tiles.
    static int plainSiteScore(const Map& map, Tile centre) {
        constexpr std::array plain{3, 7, 8, 7, 6, 3, 3, 0, 3, 3, 5, 7};
        constexpr std::array special{12, 11, 8, 13, 10, 9, 9, 6, 11, 7, 11, 7};
        const auto patterned = [&](Tile tile) {
            return map.terrainAt(tile) == 2 || map.terrainAt(tile) == 11;
        };
        const auto shielded = [&](Tile tile) { return patterned(tile) && ((tile.x + tile.y + 1) % 4 < 2); };
        int score = patterned(centre) && !shielded(centre) ? -16 : 0;
        forEachTile(TileRect{{-2, -2}, {2, 2}}, [&](Tile step) {
            const int reach = step.x * step.x + step.y * step.y;
            const int times = reach == 8                                        ? 0
                              : step == Tile{0, -1}                             ? 4
                              : reach == 1 || reach == 2 || step == Tile{0, -2} ? 2
                                                                                : 1;
            const Tile tile = centre + step;
            score += times *
                     ((cellOf(map, "special", tile) == Layer::none ? plain : special)[map.terrainAt(tile)] +
                      (shielded(tile) ? 2 : 0));
        });
        return score;
    }

private slots:
    /// A released seed must give the same world for ever: a change needs a new generator version, not a new
    /// hash.
    void goldenWorlds() {
        QStringList hashes;
        for (const char* settings : {"land=1", "land=0 temperature=0 climate=0 age=0 players=2",
                                     "land=2 temperature=2 climate=2 age=2 players=8", "width=32 height=20",
                                     "width=256 height=200"}) {
            std::string text;
            for (const Seed seed : {Seed{0}, Seed{7}, ~Seed{0}}) {
                const Map map = classicMap(withSettings(settings), seed);
                text += fmt::format("{}", fmt::join(map.terrain().cells, ","));
                for (const Tile start : markedTiles(map, "start")) {
                    text += fmt::format(";{},{}", start.x, start.y);
                }
            }
            hashes += QString::number(fnv1a(text), 16);
        }
        QCOMPARE(hashes.join(' '),
                 "a36d1e0db60c6918 dc0ba5b8c408741a 41ede81405d164b0 44aabfc960d3da28 50255ff7e1e40548");
    }

    void landValuesAndMetricsMatchAPlainCount() {
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Map map = classicMap(Project::defaults(), seed);
            std::map<std::string, double> counted;
            forEachTile(map.size, [&](Tile tile) {
                const std::string id = terrainIdAt(map, tile);
                const bool spot = (id == "plains" || id == "grassland" || id == "river") &&
                                  TileRect{{2, 2}, {77, 47}}.contains(tile);
                QCOMPARE(cellOf(map, "land_value", tile),
                         spot ? std::clamp((plainSiteScore(map, tile) - 120) / 8, 1, 15) / 2 + 8 : 0);
                ++counted[id];
                counted["city_sites"] += spot ? 1 : 0;
                for (const std::string output : {"food", "shields", "trade"}) {
                    counted[output] += cellOf(map, output, tile);
                    counted["land." + output] += id == "ocean" ? 0 : cellOf(map, output, tile);
                }
            });
            std::vector<int> scores;
            scores.reserve(7);
            for (const Tile start : markedTiles(map, "start")) {
                scores.push_back(plainSiteScore(map, start));
            }
            const auto [worst, best] = std::ranges::minmax(scores);
            counted.insert({{"starts", 7},
                            {"start.best", best},
                            {"start.worst", worst},
                            {"start.spread", best - worst},
                            {"huts", static_cast<double>(markedTiles(map, "hut").size())}});
            auto measured = metricsOf(Project::defaults(), seed);
            const std::vector<double> ofMap = classicKind()->measure(map);
            for (std::size_t i = 0; i < ofMap.size(); ++i) {
                QCOMPARE(ofMap[i], measured.at(classicKind()->metrics()[i].id));
            }
            for (const auto& [id, value] : counted) {
                QVERIFY2(measured.at(id) == value, id.c_str());
            }
        }
    }

    void regionsMatchAPlainFloodFill() {
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Map map = classicMap(Project::defaults(), seed);
            std::set<Tile> land;
            forEachTile(TileRect{{0, 2}, {79, 47}}, [&](Tile tile) {
                if (terrainIdAt(map, tile) != "ocean") {
                    land.insert(tile);
                }
            });
            std::vector<int> sizes;
            while (!land.empty()) {
                std::vector<Tile> mass{land.extract(land.begin()).value()};
                for (std::size_t i = 0; i < mass.size(); ++i) {
                    forEachTile(TileRect{mass[i], mass[i]}.grown(1),
                                [&](Tile tile) { mass.insert(mass.end(), land.erase(tile), tile); });
                }
                sizes.push_back(static_cast<int>(mass.size()));
            }
            auto measured = metricsOf(Project::defaults(), seed);
            QCOMPARE(measured["continents"],
                     std::ranges::count_if(sizes, [](int size) { return size >= 30; }));
            QCOMPARE(measured["continents"] + measured["islands"], sizes.size());
            QCOMPARE(measured["largest_continent"], std::ranges::max(sizes));
        }
    }

    void tidyingLeavesNoDiagonalAndPolesFreeze() {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Map tidy = classicMap(Project::defaults(), seed, StageIndex{1});
            const auto land = [&](int x, int y) { return terrainIdAt(tidy, {x, y}) != "ocean"; };
            forEachTile(GridSize{79, 49}, [&](Tile tile) {
                const auto [x, y] = tile;
                QVERIFY(land(x, y) != land(x + 1, y + 1) || land(x + 1, y) != land(x, y + 1) ||
                        land(x, y) == land(x + 1, y));
            });
            const Map done = classicMap(Project::defaults(), seed);
            for (int x = 0; x < 80; ++x) {
                QVERIFY(terrainIdAt(done, {x, 49}) == "arctic" || terrainIdAt(done, {x, 49}) == "tundra");
                QVERIFY(terrainIdAt(done, {x, 1}) == "ocean" || terrainIdAt(done, {x, 1}) == "tundra");
            }
        }
    }

    void slidersDoWhatTheySay() {
        QVERIFY(meanOf("land=2", "land") > 1.3 * meanOf("land=0", "land"));
        QVERIFY(meanOf("temperature=2", "desert") > meanOf("temperature=0", "desert"));
        QVERIFY(meanOf("climate=2", "desert") < meanOf("climate=0", "desert"));
        QVERIFY(meanOf("age=2", "hills") > meanOf("age=0", "hills"));
        QCOMPARE(meanOf("players=2", "starts"), 2);
        QCOMPARE(meanOf("players=8", "starts"), 8);
    }

    void everySettingEnds() {
        for (int levels = 0; levels < 81; ++levels) {
            const Project project = withSettings(fmt::format(
                "land={} temperature={} climate={} age={} width={} height={}", levels % 3, levels / 3 % 3,
                levels / 9 % 3, levels / 27, 32 + levels % 7 * 8, 20 + levels % 11 * 3));
            const Map map = classicMap(project, levels);
            const std::vector<Tile> starts = markedTiles(map, "start");
            QCOMPARE(std::set(starts.begin(), starts.end()).size(), 7U);
            for (const Tile start : starts) {
                QVERIFY(terrainIdAt(map, start) != "ocean" && !classic::isHutPlace(start, map.size, levels));
            }
        }
    }

    void aWorldWithoutHillsOrLandEndsAndSaysSo() {
        const Project flat = withSettings("land_base=3 land_step=0 walk_length=1 age_picks=0");
        QCOMPARE(metricsOf(flat, 1)["hills"], 0);
        LW_VERIFY_CONTAINS(QString::fromStdString(join(classicMap(flat, 1).warnings, " ")), "No rivers");
        const Project sea = withSettings("land_base=0 land_step=0");
        QVERIFY(std::isnan(metricsOf(sea, 1)["start.spread"]));
        LW_VERIFY_CONTAINS(QString::fromStdString(classicMap(sea, 1).warnings.front()),
                           "Only 0 of 7 players");
    }

    void theWorldWrapsEastToWestOnly() {
        const Map map = classicMap(Project::defaults(), 1);
        QCOMPARE(map.tileAt({-1, 5}), (Tile{79, 5}));
        QCOMPARE(map.tileAt({81, 5}), (Tile{1, 5}));
        QVERIFY(!map.tileAt({5, -1}));
        QCOMPARE(classic::distanceBetween({1, 10}, {77, 12}, map.size), 5);
        for (const auto& [centre, tiles] : {std::pair{Tile{0, 20}, "21 tiles"}, {Tile{79, 0}, "13 tiles"}}) {
            int food = 0;
            for (const Tile step : map.catchment) {
                const Tile tile{(centre.x + step.x + 80) % 80, centre.y + step.y};
                food += tile.y >= 0 ? cellOf(map, "food", tile) : 0;
            }
            const auto steps = classicKind()->generator(0)->explain(1, StageIndex::Last, centre);
            const auto total = std::ranges::find(steps, tiles, &TileStep::stage);
            QVERIFY(total != steps.end() && total->text.starts_with(fmt::format("{} food", food)));
        }
    }
};

LW_TEST(ClassicGeneratorTest)

} // namespace lw::test

#include "classic_generator_test.moc"
