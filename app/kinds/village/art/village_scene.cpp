#include "app/kinds/village/art/village_scene.h"

#include "app/kinds/village/art/ways.h"
#include "app/paint/qt_values.h"

namespace lw::app {

VillageScene::VillageScene(const Map& map)
    : terrains(map.terrain().classes), planes(terrains.size(), BitPlane(map.size)) {
    forEachTile(map.size, [&](Tile tile) { planes[map.terrainAt(tile)].set(tile); });
    const BitPlane roads = withArt("road");
    decks = withArt("bridge");
    ways = eitherTiles(roads, decks);
    water = withArt("water");
    decks = eitherTiles(decks, roadsOverWater(roads, ways, water));
    water = eitherTiles(water, decks);

    const BitPlane snow = withArt("snow");
    const BitPlane sand = withArt("sand");
    nearSnow = eitherTiles(snow, besideTiles(snow));
    nearSnow = eitherTiles(nearSnow, besideTiles(nearSnow));
    surroundings = {.dry = qt(map.ground).red() > qt(map.ground).green(),
                    .sandy = sand.count() > 0,
                    .snowy = snow.count() > 0};
    if (surroundings.sandy) {
        const BitPlane shore = besideTiles(water);
        surroundings.beach = surroundings.dry || 2 * commonTiles(shore, sand).count() > shore.count();
    }
}

BitPlane VillageScene::withArt(std::string_view art) const {
    BitPlane tiles(planes.front().size());
    for (std::size_t terrain = 0; terrain < terrains.size(); ++terrain) {
        if (terrains[terrain].art == art) {
            tiles = eitherTiles(std::move(tiles), planes[terrain]);
        }
    }
    return tiles;
}

BitPlane VillageScene::from(Stratum lowest) const {
    BitPlane tiles(planes.front().size());
    for (std::size_t terrain = 0; terrain < terrains.size(); ++terrain) {
        if (lookOf(terrains[terrain]).stratum >= lowest) {
            tiles = eitherTiles(std::move(tiles), planes[terrain]);
        }
    }
    return tiles;
}

BitPlane VillageScene::deposits() const {
    return tilesWithout(from(Stratum::Deposit), from(Stratum::Water));
}

BitPlane eitherTiles(BitPlane a, const BitPlane& b) {
    std::ranges::transform(a.words(), b.words(), a.words().begin(), std::bit_or());
    return a;
}

BitPlane commonTiles(BitPlane a, const BitPlane& b) {
    std::ranges::transform(a.words(), b.words(), a.words().begin(), std::bit_and());
    return a;
}

BitPlane tilesWithout(BitPlane a, const BitPlane& b) {
    std::ranges::transform(a.words(), b.words(), a.words().begin(), [](auto x, auto y) { return x & ~y; });
    return a;
}

BitPlane innerTiles(const BitPlane& tiles) {
    BitPlane inner(tiles.size());
    const auto inside = [&](Tile tile) { return !tiles.size().contains(tile) || tiles.test(tile); };
    tiles.forEachSetTile([&](Tile tile) {
        if (inside(tile + Tile{1, 0}) && inside(tile - Tile{1, 0}) && inside(tile + Tile{0, 1}) &&
            inside(tile - Tile{0, 1})) {
            inner.set(tile);
        }
    });
    return inner;
}

BitPlane besideTiles(const BitPlane& tiles) {
    BitPlane beside(tiles.size());
    tiles.forEachSetTile([&](Tile tile) {
        beside.setSpan(tile.y - 1, tile.x, tile.x);
        beside.setSpan(tile.y, tile.x - 1, tile.x + 1);
        beside.setSpan(tile.y + 1, tile.x, tile.x);
    });
    return tilesWithout(std::move(beside), tiles);
}

} // namespace lw::app
