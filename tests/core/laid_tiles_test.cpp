#include "core/balance/merge.h"
#include "core/io/maps/art/laid_tiles.h"
#include "core/io/maps/tiled/tiled_json.h"
#include "core/project/entries.h"
#include "core/project/format.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/terrain_sets.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <random>
#include <set>

namespace lw::test {

class LaidTilesTest : public QObject {
    Q_OBJECT

    /// Grass and water at random, in squares of this side.
    static Map pondMap(unsigned seed, int side, bool wraps = false) {
        Map map{.size = {18, 12},
                .layers = {{"terrain", {{"grass", "Grass"}, {"water", "Water"}}}},
                .wraps = wraps};
        std::mt19937 random(seed);
        std::vector<Layer::Cell> squares(map.size.area());
        std::ranges::generate(squares, [&random] { return static_cast<Layer::Cell>(random() % 5 < 2); });
        forEachTile(map.size, [&](Tile tile) {
            map.layers[0].cells.push_back(squares[map.size.indexOf({tile.x / side, tile.y / side})]);
        });
        return map;
    }

    /// Beyond its edge, a map goes on as it ends.
    static int waterAt(const Map& map, int x, int y) {
        const int width = map.size.width;
        const Tile tile{map.wraps ? (x + width) % width : std::clamp(x, 0, width - 1),
                        std::clamp(y, 0, map.size.height - 1)};
        return map.terrain().classes[map.terrainAt(tile)].id == "water" ? 1 : 0;
    }

    static io::LaidTiles laidIn(const Map& map, const QString& text, const io::TileChoices& choices = {},
                                io::Cover borders = io::Cover::Whole) {
        const io::Tileset tileset =
            io::readTileset(io::parseTiledText(text.toStdString()).value(), std::nullopt);
        std::map<int, io::Cover> covers;
        for (int id = 0; id < 256; ++id) {
            covers[id] = id > 0 && id < 15 ? borders : io::Cover::Whole;
        }
        return io::layTiles(map, io::TilePalette(tileset, covers, choices), choices, {}, "grass");
    }

    static std::vector<int> idsIn(const io::ArtLayer& layer) {
        std::vector<int> ids(layer.pieces.size());
        std::ranges::transform(layer.pieces, ids.begin(), [](io::Piece piece) {
            return piece.source == io::Piece::Source::Game ? piece.id : -1;
        });
        return ids;
    }

    static std::vector<int> idsLaid(const Map& map, const SetTiles& tiles) {
        return idsIn(laidIn(map, tilesetOf(tiles)).layers.back());
    }

    static std::vector<int> idsBy(const Map& map, const std::function<int(int, int)>& idAt) {
        std::vector<int> ids;
        forEachTile(map.size, [&](Tile tile) { ids.push_back(idAt(tile.x, tile.y)); });
        return ids;
    }

    /// A set of two colours has no tile for a pond of one, so that gets an end, rather than be lost.
    static std::vector<int> withoutLonePonds(const Map& map, std::vector<int> ids, const QList<int>& ends) {
        forEachTile(map.size, [&](Tile tile) {
            const auto [x, y] = tile;
            if (waterAt(map, x, y) > waterAt(map, x - 1, y) + waterAt(map, x + 1, y) +
                                         waterAt(map, x, y - 1) + waterAt(map, x, y + 1)) {
                int& id = ids[map.size.indexOf(tile)];
                id = ends.contains(id) ? 0 : -1;
            }
        });
        return ids;
    }

    /// A corner is water if two of its four tiles are.
    static std::vector<int> votedIds(const Map& map) {
        const auto corner = [&map](int x, int y) {
            return (waterAt(map, x - 1, y - 1) + waterAt(map, x, y - 1) + waterAt(map, x - 1, y) +
                    waterAt(map, x, y)) >= 2
                       ? 1
                       : 0;
        };
        return idsBy(map, [&](int x, int y) {
            return corner(x + 1, y) + 2 * corner(x + 1, y + 1) + 4 * corner(x, y + 1) + 8 * corner(x, y);
        });
    }

    /// The sides on which two corner tiles don't join.
    static int seamsIn(const Map& map, const std::vector<int>& ids) {
        int seams = 0;
        forEachTile(map.size, [&](Tile tile) {
            const int own = ids[map.size.indexOf(tile)];
            if (tile.x > 0) {
                const int west = ids[map.size.indexOf({tile.x - 1, tile.y})];
                seams += west % 2 != own / 8 || west / 2 % 2 != own / 4 % 2 ? 1 : 0;
            }
            if (tile.y > 0) {
                const int north = ids[map.size.indexOf({tile.x, tile.y - 1})];
                seams += north / 2 % 2 != own % 2 || north / 4 % 2 != own / 8 ? 1 : 0;
            }
        });
        return seams;
    }

    static Project withArt(const std::string& section) { return projectWith({"game_art=" + section}); }

    static Project villageWithArt() {
        return withArt(R"({"village": {"tileset": "a.tsx", "tiles": {"terrain": {"pitch": 7}}, "sprites": "s",
            "buildings": {"bakery": "b.png"}, "biomes": {"fenland": {"tiles": {"terrain": {"pitch": "Tar"}}}}}})");
    }

private slots:
    void aCornerSetFollowsTheTilesAroundEachCorner() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Map map = pondMap(seed, 2 + static_cast<int>(seed % 2), seed >= 5);
            QCOMPARE(idsLaid(map, cornerTiles()), votedIds(map));
        }
    }

    void anEdgeSetJoinsEachTileToItsNeighbours() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Map map = pondMap(seed, 1, seed >= 3);
            QCOMPARE(withoutLonePonds(map, idsLaid(map, edgeTiles()), {1, 2, 4, 8}),
                     idsBy(map, [&map](int x, int y) {
                         return waterAt(map, x, y) *
                                (waterAt(map, x, y - 1) + 2 * waterAt(map, x + 1, y) +
                                 4 * waterAt(map, x, y + 1) + 8 * waterAt(map, x - 1, y));
                     }));
        }
    }

    void aBlobSetUsesEachOfIts47Tiles() {
        std::set<int> used;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Map map = pondMap(seed, 1 + static_cast<int>(seed % 4 == 0), seed % 3 == 0);
            const std::vector<int> expected = idsBy(map, [&map](int x, int y) {
                const int n = waterAt(map, x, y - 1);
                const int e = waterAt(map, x + 1, y);
                const int s = waterAt(map, x, y + 1);
                const int w = waterAt(map, x - 1, y);
                return waterAt(map, x, y) * (n + 2 * n * e * waterAt(map, x + 1, y - 1) + 4 * e +
                                             8 * e * s * waterAt(map, x + 1, y + 1) + 16 * s +
                                             32 * s * w * waterAt(map, x - 1, y + 1) + 64 * w +
                                             128 * w * n * waterAt(map, x - 1, y - 1));
            });
            QCOMPARE(withoutLonePonds(map, idsLaid(map, blobTiles()), {1, 4, 16, 64}), expected);
            used.insert(expected.begin(), expected.end());
        }
        QCOMPARE(used.size(), 47U);
    }

    /// Many an artist marks the edges too, where only corners differ.
    void aMixedSetWhoseEdgesFollowItsCornersIsACornerSet() {
        SetTiles tiles = cornerTiles();
        for (auto& [id, places] : tiles) {
            for (std::size_t edge = 0; edge < places.size(); edge += 2) {
                places[edge] = std::min(places[(edge + 7) % 8], places[edge + 1]);
            }
        }
        const Map map = pondMap(1, 2);
        QCOMPARE(idsLaid(map, tiles), votedIds(map));
    }

    void villagesHaveNoSeamsAndLoseNoWater_data() {
        QTest::addColumn<bool>("hasDiagonals");
        QTest::newRow("16 tiles") << true;
        QTest::newRow("14 tiles") << false;
    }

    void villagesHaveNoSeamsAndLoseNoWater() {
        QFETCH(bool, hasDiagonals);
        SetTiles tiles = cornerTiles();
        std::erase_if(
            tiles, [&](const auto& tile) { return !hasDiagonals && (tile.first == 5 || tile.first == 10); });
        for (const char* biome : {"riverlands", "fenland"}) {
            for (Seed seed = 1; seed <= 5; ++seed) {
                Map map = villageMap(Project::defaults(), biome, seed);
                std::ranges::replace_if(
                    map.layers[0].cells, [](Layer::Cell cell) { return cell != 3; }, 0);
                const std::vector<int> ids = idsLaid(map, tiles);
                QCOMPARE(seamsIn(map, ids), 0);
                forEachTile(map.size, [&](Tile tile) {
                    QVERIFY(ids[map.size.indexOf(tile)] != (waterAt(map, tile.x, tile.y) == 1 ? 0 : 15));
                });
            }
        }
    }

    /// Grass has a see-through rim too, which must not be mixed in.
    void aSeeThroughShoreLiesOnTheGround() {
        SetTiles tiles = cornerTiles();
        for (int id = 1; id < 15; ++id) {
            tiles[id + 16] = tiles[id];
            std::ranges::replace(tiles[id], 1, 0);
            std::ranges::replace(tiles[id + 16], 2, 0);
        }
        const Map map = pondMap(2, 3);
        const io::LaidTiles laid = laidIn(map, tilesetOf(tiles), {}, io::Cover::Part);
        QCOMPARE(laid.layers.size(), 2U);
        std::vector<int> expected = votedIds(map);
        QCOMPARE(idsIn(laid.layers[1]), expected);
        std::ranges::transform(expected, expected.begin(), [](int id) { return id % 15 != 0 ? 0 : -1; });
        QCOMPARE(idsIn(laid.layers[0]), expected);
    }

    void variantsComeAsOftenAsTheTilesetSays() {
        SetTiles tiles = cornerTiles();
        tiles[20] = tiles[21] = tiles[0];
        const Map map{.size = {100, 100},
                      .layers = {{"terrain", {{"grass", "Grass"}}, std::vector<Layer::Cell>(10000)}}};
        const std::vector<int> ids = idsIn(
            laidIn(map, tilesetOf(tiles, {},
                                  R"(<tile id="20" probability="0.25"/><tile id="21" probability="0"/>)"))
                .layers.back());
        // A fifth, within four standard deviations.
        QVERIFY(std::abs(std::ranges::count(ids, 20) - 2000) < 160);
        QCOMPARE(std::ranges::count(ids, 0) + std::ranges::count(ids, 20), 10000);
    }

    void aChoiceOutranksANameUnlessTheTilesetLacksIt() {
        const io::LaidTiles laid = laidIn(pondMap(1, 1), tilesetOf(cornerTiles()),
                                          {.tiles = {{"terrain", {{"grass", 40}, {"water", "Lava"}}}}});
        QCOMPARE(laid.matches[0][0].tiles.front().id, 40);
        QCOMPARE(laid.matches[0][1].tiles.front().id, 15);
        QVERIFY(laid.matches[0][1].lost == io::TileChoice("Lava"));
    }

    void terrainsThatWereNeverNamedStayApart() {
        const Map map = pondMap(3, 2);
        const QString text =
            tilesetOf(cornerTiles()).replace("Grass", "New Terrain").replace("Water", "New Terrain");
        QCOMPARE(
            idsIn(laidIn(map, text,
                         {.tiles = {{"terrain", {{"grass", "New Terrain 1"}, {"water", "New Terrain 2"}}}}})
                      .layers.back()),
            votedIds(map));
    }

    void artNeedsFormat2UntilItIsRemoved() {
        const Project project = villageWithArt();
        QCOMPARE(formatNeeded(project), 2);
        QVERIFY(io::artSettingsOf(Project::parse(project.text()).value(), "village") ==
                io::artSettingsOf(project, "village"));
        QCOMPARE(project.with(io::editsToSetArt(project, "village", {}))->text(), Project::defaults().text());
    }

    void aMistakeInTheSectionIsNamed() {
        LW_VERIFY_CONTAINS(problemsWith({R"(game_art={"village": {"tiles": {"terrain": {"lava": 1}}}})"}),
                           "lava");
        LW_VERIFY_CONTAINS(problemsWith({R"(game_art={"village": {"tiles": {"terrain": {"water": -1}}}})"}),
                           "game_art.village.tiles.terrain.water");
        LW_VERIFY_CONTAINS(problemsWith({R"(game_art={"vilage": {"tileset": "a.tsx"}})"}), "vilage");
        LW_VERIFY_CONTAINS(problemsWith({R"(game_art={"hex": {"tileset": 3}})"}), "game_art.hex.tileset");
    }

    void artFollowsRenamesCopiesAndRemovals() {
        Project project = villageWithArt();
        project =
            project.with(renameEntry(project, EntryKind::Terrain, "pitch", {"tar", "Tar"}).value()).value();
        project =
            project.with(renameEntry(project, EntryKind::Biome, "fenland", {"bog", "Bog"}).value()).value();
        project = project.with(renameEntry(project, EntryKind::Building, "bakery", {"oven", "Oven"}).value())
                      .value();
        project =
            project.with(duplicateEntry(project, EntryKind::Biome, "bog", {"moor", "Moor"}).value()).value();
        project = project.with(duplicateEntry(project, EntryKind::Building, "oven", {"kiln", "Kiln"}).value())
                      .value();
        project = project.with(removeEntry(project, EntryKind::Biome, "bog").value().edits).value();
        const io::ArtSettings expected{{"a.tsx", {{"terrain", {{"tar", 7}}}}},
                                       {{"moor", {"", {{"terrain", {{"tar", "Tar"}}}}}}},
                                       "s",
                                       {{"oven", "b.png"}, {"kiln", "b.png"}}};
        QVERIFY(io::artSettingsOf(project, "village") == expected);
    }

    void twoPeoplesChoicesMerge() {
        const Project base = villageWithArt();
        const auto chosen = [&base](const char* terrain, int tile) {
            io::ArtSettings settings = io::artSettingsOf(base, "village");
            settings.common.tiles["terrain"][terrain] = tile;
            return base.with(io::editsToSetArt(base, "village", settings)).value();
        };
        const Merge merge = mergeProjects({base, chosen("iron", 1), chosen("stone", 2)});
        QVERIFY(merge.isClean());
        const std::map<std::string, io::TileChoice> expected{{"iron", 1}, {"stone", 2}, {"pitch", 7}};
        QVERIFY(io::artSettingsOf(*merge.project, "village").common.tiles["terrain"] == expected);
        QCOMPARE(mergeProjects({base, chosen("iron", 1), chosen("iron", 2)}).conflicts().at(0).path.text(),
                 "game_art.village.tiles.terrain.iron");
        const Merge first =
            mergeProjects({Project::defaults(), base, withArt(R"({"hex": {"tileset": "h.tsx"}})")});
        QVERIFY(first.isClean());
        QCOMPARE(first.project->find(JsonPath("game_art"))->size(), 2U);
    }
};

LW_TEST(LaidTilesTest)

} // namespace lw::test

#include "laid_tiles_test.moc"
