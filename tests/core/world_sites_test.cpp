#include "core/project/entries.h"
#include "core/survey/condition.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::test {

class WorldSitesTest : public QObject {
    Q_OBJECT

    static Map worldOf(const Project& project, const QString& kind, Seed seed,
                       StageIndex upTo = StageIndex::Last) {
        return project.kind(kind.toStdString()).value()->generator(0)->generate(seed, upTo);
    }

    static std::vector<Marker> markersOf(const Map& map, std::string_view type) {
        std::vector<Marker> markers = map.markers;
        std::erase_if(markers, [type](const Marker& marker) { return marker.type != type; });
        return markers;
    }

    /// By cube coordinates on hexes, trying the tile's copies east and west.
    static int movesBetween(const Map& map, Tile from, Tile to) {
        const auto slanted = [&map](Tile tile) {
            return tile.x - (tile.y + (map.shape == GridShape::HexEvenRows ? 1 : 0)) / 2;
        };
        int least = map.size.area();
        for (const int turn : {-map.size.width, 0, map.size.width}) {
            const int down = to.y - from.y;
            const int across = map.isHex() ? slanted(to) - slanted(from) + turn : to.x - from.x + turn;
            least = std::min(least, std::max({std::abs(across), std::abs(down),
                                              map.isHex() ? std::abs(across + down) : 0}));
        }
        return least;
    }

    static std::set<std::string> groundOn(const Map& map, Tile tile) {
        std::set<std::string> ids;
        for (const Layer& layer : map.layers) {
            const int cell = cellOf(map, layer.id, tile);
            if (layer.id == "river" ? cell == 1 : cell >= 0 && !layer.numbers) {
                ids.insert(layer.numbers ? layer.id : layer.classes[cell].id);
            }
        }
        return ids;
    }

    /// Straight from the project's JSON, over every tile of the map.
    static std::string biomeDue(const Project& project, const Map& map, Tile site) {
        const JsonPath rules = JsonPath("realm.sites") / map.kind;
        const double reach = project.numberAt(rules / "reach").value_or(-1);
        std::map<std::string, double> points;
        forEachTile(map.size, [&](Tile tile) {
            if (movesBetween(map, site, tile) > reach) {
                return;
            }
            for (const std::string& ground : groundOn(map, tile)) {
                for (const village::Biome& biome : project.village().biomes) {
                    points[biome.id] +=
                        project.numberAt(rules / "ground" / ground / "points" / biome.id).value_or(0);
                }
            }
        });
        return std::ranges::max_element(project.village().biomes, {},
                                        [&](const village::Biome& biome) { return points[biome.id]; })
            ->id;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("kind");
        QTest::newRow("classic") << "classic";
        QTest::newRow("hex") << "hex";
    }

    void sitesAreSpacedOnLandAndFollowTheTable() {
        QFETCH_GLOBAL(QString, kind);
        const std::string rules = "realm.sites." + kind.toStdString();
        for (const int spacing : {3, 5, 8}) {
            const Project project = projectWith({fmt::format("{}.spacing={}", rules, spacing),
                                                 fmt::format("{}.reach={}", rules, spacing / 2)});
            const Map map = worldOf(project, kind, spacing);
            const std::vector<Marker> sites = markersOf(map, "site");
            QVERIFY(sites.size() > 10);
            int nearest = map.size.area();
            for (const Marker& site : sites) {
                for (const char* barred :
                     {"ocean", "coast", "lake", "mountain", "mountains", "arctic", "snow"}) {
                    QVERIFY(!groundOn(map, site.tile).contains(barred));
                }
                QCOMPARE(site.biome, biomeDue(project, map, site.tile));
                QCOMPARE(site.id, fmt::format("{}-{}-{}-{}", map.kind, spacing, site.tile.x, site.tile.y));
                QCOMPARE(site.seed, fnv1a(site.id));
                for (const Marker& other : sites) {
                    nearest = &other == &site ? nearest
                                              : std::min(nearest, movesBetween(map, site.tile, other.tile));
                }
            }
            QCOMPARE(nearest, spacing);
        }
    }

    void mostWorldsHaveAllSevenBiomesAndSpawnsKeepToTheirs() {
        QFETCH_GLOBAL(QString, kind);
        int complete = 0;
        std::map<std::string, std::set<std::string>> homes;
        for (Seed seed = 1; seed <= 100; ++seed) {
            const Map map = worldOf(Project::defaults(), kind, seed);
            const std::vector<Marker> sites = markersOf(map, "site");
            std::set<std::string> biomes;
            for (const Marker& site : sites) {
                biomes.insert(site.biome);
            }
            complete += biomes.size() == 7 ? 1 : 0;
            for (const Marker& spawn : markersOf(map, "spawn")) {
                homes[spawn.id].insert(spawn.biome);
                QVERIFY(!map.terrain().classes[map.terrainAt(spawn.tile)].sea);
                QVERIFY(std::ranges::any_of(sites, [&](const Marker& site) {
                    return site.biome == spawn.biome && movesBetween(map, site.tile, spawn.tile) <= 2;
                }));
            }
        }
        QVERIFY2(complete >= 80, qPrintable(QString::number(complete)));
        QCOMPARE(homes["deer_herd"],
                 (std::set<std::string>{"plains", "wildwood", "highlands", "riverlands"}));
        QCOMPARE(homes["barrow"], (std::set<std::string>{"plains", "highlands", "fenland", "vinelands"}));
    }

    void sharesAreMetricsBesideTheKindsOwn() {
        QFETCH_GLOBAL(QString, kind);
        const auto mapKind = Project::defaults().kind(kind.toStdString()).value();
        std::vector<MetricIndex> metrics;
        for (const char* id : {"biome_share.fenland", "desert", "sites", "spawns.barrow"}) {
            metrics.push_back(findMetric(mapKind->metrics(), id).value());
        }
        const auto generator = mapKind->generator(0);
        std::vector<double> values(metrics.size());
        generator->meter(metrics, StageIndex::Last)->measure(3, values);

        const Map map = generator->generate(3, StageIndex::Last);
        const std::vector<Marker> sites = markersOf(map, "site");
        const auto number = [](auto count) { return static_cast<double>(count); };
        QCOMPARE(values[0],
                 number(std::ranges::count(sites, "fenland", &Marker::biome)) / number(sites.size()));
        QCOMPARE(values[1],
                 number(tileCounts(map.terrain())[indexOfId(map.terrain().classes, "desert", "").value()]));
        QCOMPARE(values[2], number(sites.size()));
        QCOMPARE(values[3], number(std::ranges::count(map.markers, "barrow", &Marker::id)));
        QVERIFY(markersOf(worldOf(Project::defaults(), kind, 3, StageIndex{1}), "site").empty());
    }

    void anAddedBiomeTakesTheGroundThatItIsGiven() {
        QFETCH_GLOBAL(QString, kind);
        const Project& before = Project::defaults();
        Project project =
            before.with(addEntry(before, EntryKind::Biome, {"tundra", "Tundra"}).value()).value();
        const JsonPath place = JsonPath("realm.sites") / kind.toStdString() / "ground.tundra.points.tundra";
        project = project.with({Edit::setNumber(place, 500)}).value();
        const Map map = worldOf(project, kind, 1);
        QCOMPARE(markedTiles(map, "site"), markedTiles(worldOf(before, kind, 1), "site"));
        const auto site = std::ranges::find(map.markers, "tundra", &Marker::biome);
        QVERIFY(site != map.markers.end());
        const auto generator = project.kind(map.kind).value()->generator(0);
        const std::string why = generator->explain(1, StageIndex::Last, site->tile).front().text;
        QVERIFY2(why.starts_with("Tundra, with ") && why.find(" tundra × 500") != std::string::npos,
                 why.c_str());
    }

    void badRulesNameTheirPlace() {
        QFETCH_GLOBAL(QString, kind);
        const std::string rules = "realm.sites." + kind.toStdString();
        LW_VERIFY_CONTAINS(problemsWith({rules + ".ground.desert.points.moor=1"}), "unknown biome \"moor\"");
        LW_VERIFY_CONTAINS(problemsWith({rules + ".ground.lava={}"}), "unknown ground \"lava\"");
        LW_VERIFY_CONTAINS(problemsWith({rules + ".spacing=0"}), "realm.sites." + kind + ".spacing");
    }
};

LW_TEST(WorldSitesTest)

} // namespace lw::test

#include "world_sites_test.moc"
