#include "core/base/ids.h"
#include "tests/support/hex_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

#include <set>

namespace lw::test {

/// What the starts are given on the types that follow the game, and the figures that compare them.
class HexStartsTest : public QObject {
    Q_OBJECT

    static constexpr std::array scriptedTypes{"type=continents", "type=pangaea", "type=archipelago",
                                              "type=mirrored"};

    struct Holdings {
        std::multiset<std::string> ids;
        std::multiset<std::string> groups;
        std::set<std::string> luxuries;
    };

    static Holdings holdingsAt(const PlainHexes& world, Tile start) {
        const Layer& layer = *findById(world.map().layers, "resource");
        Holdings holdings;
        forEachTile(world.map().size, [&](Tile tile) {
            const TileClass* resource = world.distance(start, tile) <= 3
                                            ? findById(layer.classes, world.at("resource", tile))
                                            : nullptr;
            if (resource != nullptr) {
                holdings.ids.insert(resource->id);
                holdings.groups.insert(resource->group);
                if (resource->group == "Luxury") {
                    holdings.luxuries.insert(resource->id);
                }
            }
        });
        return holdings;
    }

    /// The steps to each tile that can be walked to.
    static std::map<Tile, int> walksFrom(const PlainHexes& world, Tile start) {
        std::map<Tile, int> steps{{start, 0}};
        std::vector<Tile> queue{start};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Tile from = queue[next];
            for (const Tile tile : world.around(from)) {
                if (!world.isWater(tile) && world.at("elevation", tile) != "mountain" &&
                    steps.emplace(tile, steps[from] + 1).second) {
                    queue.push_back(tile);
                }
            }
        }
        return steps;
    }

    static double meanOf(const std::vector<std::string>& settings, const char* metric) {
        const Project project = hexProject(settings);
        double sum = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            sum += hexMetric(project, hexMap(project, seed), metric);
        }
        return sum / 10;
    }

private slots:
    void everyStartHasTwoTypesOfLuxuryAndWithBalanceItsStrategics() {
        for (const char* type : scriptedTypes) {
            for (const char* size : {"size=duel", "size=tiny", "size=standard"}) {
                const Project project = hexProject({type, size, "strategic_balance=true"});
                for (Seed seed = 1; seed <= 8; ++seed) {
                    const PlainHexes world(hexMap(project, seed));
                    for (const Marker& start : world.markers("start")) {
                        const std::string where =
                            fmt::format("{} {} seed {}, {}", type, size, seed, start.label);
                        const Holdings own = holdingsAt(world, start.tile);
                        QVERIFY2(own.luxuries.size() >= 2, where.c_str());
                        QVERIFY2(own.ids.contains("iron") && own.ids.contains("horses") &&
                                     own.ids.contains("oil"),
                                 where.c_str());
                    }
                }
            }
        }
    }

    void theStartsOfContinentsAreAsRichAsTheGames() {
        const Project project = hexProject({"type=continents"});
        std::size_t gaps = 0;
        for (Seed seed = 1; seed <= 12; ++seed) {
            const PlainHexes world(hexMap(project, seed));
            std::set<std::size_t> counts;
            for (const Marker& start : world.markers("start")) {
                const Holdings own = holdingsAt(world, start.tile);
                QCOMPARE(own.luxuries.size(), 2);
                QVERIFY(own.groups.count("Luxury") <= 4 && own.ids.size() >= 5 && own.ids.size() <= 10);
                counts.insert(own.ids.size());
            }
            gaps += *counts.rbegin() - *counts.begin();
        }
        QVERIFY(gaps <= 4 * 12);
    }

    void eachAmountOfResourcesDoesWhatItSays() {
        for (const char* type : {"type=plates", "type=continents"}) {
            for (const char* metric : {"luxuries", "bonuses", "strategics"}) {
                const auto with = [&](const char* amount) {
                    return meanOf({type, "size=small", amount}, metric);
                };
                QVERIFY2(with("resources=sparse") < with("resources=standard") &&
                             with("resources=standard") < with("resources=abundant"),
                         metric);
            }
        }
        QCOMPARE(meanOf({"type=continents", "resources=sparse"}, "start.luxury_types.worst"), 1);
        const auto gain = [](const char* metric) {
            return meanOf({"type=continents", "resources=legendary"}, metric) -
                   meanOf({"type=continents"}, metric);
        };
        QVERIFY(std::abs(gain("start.luxuries.mean") - 1) < 0.2 &&
                std::abs(gain("start.resources.mean") - 3) < 0.7);
    }

    void coastalStartsAreOnTheCoastOrSayWhyNot() {
        int inland = 0;
        for (const auto& settings :
             std::vector<std::vector<std::string>>{{"type=archipelago"},
                                                   {"type=continents", "coastal_starts=true"},
                                                   {"type=pangaea", "coastal_starts=true"},
                                                   {"coastal_starts=true"}}) {
            for (Seed seed = 1; seed <= 8; ++seed) {
                const PlainHexes world(hexMap(hexProject(settings), seed, "starts"));
                for (const Marker& start : world.markers("start")) {
                    if (std::ranges::none_of(world.around(start.tile),
                                             [&](Tile tile) { return world.isSea(tile); })) {
                        ++inland;
                        QVERIFY(std::ranges::any_of(world.map().warnings, [](const std::string& warning) {
                            return warning.starts_with("No coast for start");
                        }));
                    }
                }
            }
        }
        QVERIFY(inland <= 2);
        QVERIFY(meanOf({"type=pangaea"}, "start.coast.worst") < 0.5);
    }

    void theWorstStartAndTheSpreadFollowFromTheMap() {
        for (const char* type : {"type=plates", "type=pangaea"}) {
            const Project project = hexProject({type, "size=small"});
            const PlainHexes world(hexMap(project, 5));
            const std::vector<Marker> starts = world.markers("start");
            std::vector<std::map<Tile, int>> walks(starts.size());
            std::ranges::transform(starts, walks.begin(),
                                   [&](const Marker& start) { return walksFrom(world, start.tile); });
            std::map<std::string, std::set<int>> values;
            for (std::size_t index = 0; index < starts.size(); ++index) {
                const Tile start = starts[index].tile;
                const Holdings held = holdingsAt(world, start);
                std::map<std::string, int> own{
                    {"resources", held.ids.size()},
                    {"luxuries", held.groups.count("Luxury")},
                    {"luxury_types", held.luxuries.size()},
                    {"strategics", held.groups.count("Strategic")},
                    {"coast", std::ranges::count_if(world.around(start),
                                                    [&](Tile tile) { return world.isSea(tile); })},
                    {"isolation", findById(starts[index].stats, "to_rival")->value}};
                forEachTile(world.map().size, [&](Tile tile) {
                    if (world.distance(start, tile) > 3) {
                        return;
                    }
                    own["food"] += world.number("food", tile);
                    own["production"] += world.number("production", tile);
                    const bool fresh = world.number("river", tile) == 1 ||
                                       world.at("feature", tile) == "oasis" ||
                                       std::ranges::any_of(world.around(tile), [&](Tile other) {
                                           return world.at("terrain", other) == "lake" ||
                                                  world.at("feature", other) == "oasis";
                                       });
                    own["fresh_water"] +=
                        fresh && !world.isWater(tile) && world.at("elevation", tile) != "mountain" ? 1 : 0;
                });
                own["room"] = static_cast<int>(std::ranges::count_if(walks[index], [&](const auto& walk) {
                    return std::ranges::count_if(walks, [&](const auto& other) {
                               return other.contains(walk.first) && other.at(walk.first) <= walk.second;
                           }) == 1;
                }));
                for (const auto& [id, value] : own) {
                    values[id].insert(value);
                    QVERIFY2(id == "isolation" || findById(starts[index].stats, id)->value == value,
                             id.c_str());
                }
            }
            QCOMPARE(values.size(), 10);
            for (const auto& [id, own] : values) {
                QCOMPARE(hexMetric(project, world.map(), "start." + id + ".worst"), *own.begin());
                QCOMPARE(hexMetric(project, world.map(), "start." + id + ".spread"),
                         *own.rbegin() - *own.begin());
            }
        }
    }

    void wondersKeepFurtherApartAsTheirSettingRises() {
        for (const int radius : {2, 20}) {
            const PlainHexes world(
                hexMap(hexProject({"wonders=10", fmt::format("wonder_to_wonder={}", radius)}), 1));
            int closest = 1000;
            for (const Marker& one : world.markers("wonder")) {
                for (const Marker& other : world.markers("wonder")) {
                    closest =
                        one == other ? closest : std::min(closest, world.distance(one.tile, other.tile));
                }
            }
            QVERIFY(closest > radius && closest < radius + 9);
        }
    }
};

LW_TEST(HexStartsTest)

} // namespace lw::test

#include "hex_starts_test.moc"
