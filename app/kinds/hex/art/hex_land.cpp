#include "app/kinds/hex/art/hex_land.h"

#include "app/map_art/landscape/scenery_art.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"

#include <algorithm>
#include <map>

namespace lw::app {
namespace {

struct HexCover {
    std::string_view id;
    Cover cover;
    /// For a feature, how much of the ground under it takes its colour.
    double stain = 0;
};

constexpr std::array<HexCover, 7> hexTerrainCovers{{{"grass", Cover::Meadow},
                                                    {"plains", Cover::Steppe},
                                                    {"desert", Cover::Dunes},
                                                    {"tundra", Cover::Moss},
                                                    {"snow", Cover::Drifts},
                                                    {"coast", Cover::Waves},
                                                    {"ocean", Cover::Waves}}};

constexpr std::array<HexCover, 5> hexFeatureCovers{{{"forest", Cover::Forest, 0.45},
                                                    {"jungle", Cover::Jungle, 0.6},
                                                    {"marsh", Cover::Marsh, 0.75},
                                                    {"flood_plains", Cover::Fields, 0.8},
                                                    {"ice", Cover::Floes, 0.55}}};

const HexCover* findCover(std::span<const HexCover> covers, std::string_view id) {
    const auto found = std::ranges::find(covers, id, &HexCover::id);
    return found != covers.end() ? &*found : nullptr;
}

LandTile hexLandTile(const TileClass& terrain, const TileClass* elevation, const TileClass* feature) {
    const HexCover* own = findCover(hexTerrainCovers, terrain.id);
    LandTile tile{.water = terrain.sea,
                  .cold = terrain.id == "tundra" || terrain.id == "snow",
                  .relief = elevation != nullptr ? reliefOfElevation(elevation->id) : Relief::Flat,
                  .cover = own != nullptr && feature == nullptr ? own->cover : Cover::None};
    // Shallows are darkened, or in grey they would match the grass beside them.
    QColor color = mix(qt(terrain.color), QColor(0x0C3C78U), terrain.id == "coast" ? 0.24 : 0);
    if (const HexCover* cover = feature != nullptr ? findCover(hexFeatureCovers, feature->id) : nullptr) {
        tile.cover = cover->cover == Cover::Forest && tile.cold ? Cover::Taiga : cover->cover;
        // The water between floes is icy, whatever its depth.
        color = mix(tile.water ? QColor(0x4FA8D4U) : color, qt(feature->color), cover->stain);
    }
    tile.color = (tile.relief == Relief::Mountains ? mix(color, qt(elevation->color), 0.4) : color).rgb();
    return tile;
}

/// Clockwise from the north end of the east side.
QPointF hexCornerOf(const LandGrid& grid, Tile tile, int corner) {
    constexpr std::array<QPointF, 6> corners{
        {{0.5, -1.0 / 3}, {0.5, 1.0 / 3}, {0, 2.0 / 3}, {-0.5, 1.0 / 3}, {-0.5, -1.0 / 3}, {0, -2.0 / 3}}};
    return grid.centreOf(tile) + corners[corner % 6];
}

} // namespace

std::optional<Cover> coverOfFeature(std::string_view id) {
    const HexCover* found = findCover(hexFeatureCovers, id);
    return found != nullptr ? std::optional(found->cover) : std::nullopt;
}

Relief reliefOfElevation(std::string_view id) {
    return id == "mountain" ? Relief::Mountains : id == "hill" ? Relief::Hills : Relief::Flat;
}

LandGrid hexLand(const HexLayers& layers) {
    const Map& map = layers.map();
    LandGrid grid{map.size, map.shape, map.wraps};
    grid.tiles.reserve(map.size.area());
    std::map<std::array<const TileClass*, 3>, LandTile> known;
    forEachTile(map.size, [&](Tile tile) {
        const std::array key{&layers.terrain(tile), layers.elevation(tile), layers.feature(tile)};
        const auto [entry, isNew] = known.try_emplace(key);
        if (isNew) {
            entry->second = hexLandTile(*key[0], key[1], key[2]);
        }
        grid.tiles.push_back(entry->second);
        grid.tiles.back().cleared = layers.wonder(tile) != nullptr;
    });
    return grid;
}

LandGrid hexLandByRegion(const HexLayers& layers, const Layer& regions) {
    LandGrid grid = hexLand(layers);
    for (std::size_t index = 0; index < grid.tiles.size(); ++index) {
        if (LandTile& tile = grid.tiles[index]; tile.water) {
            // Dull, so that a blue region isn't taken for it.
            tile.color = mix(QColor(tile.color), QColor(0x2A3F58U), 0.62).rgb();
        } else {
            const Layer::Cell region = regions.cells[index];
            const QColor color =
                region != Layer::none ? qt(regions.classes[region].color) : QColor(0xB4B2AAU);
            tile.color = mix(color, Qt::white, sowingOf(tile.cover).isWood ? 0.2 : 0.4).rgb();
            tile.cover = Cover::None;
            // So that its shores and hills have no sand in their colour.
            tile.cold = true;
        }
    }
    return grid;
}

Drainage hexDrainage(const HexLayers& layers) {
    const Map& map = layers.map();
    const LandGrid grid{map.size, map.shape, map.wraps};
    const TileGeometry geometry(map.shape, 1);
    Drainage drainage{.color = 0xFF62B8E2U, .width = 0.135, .meander = 0.06};
    for (const RiverEdge& river : map.rivers) {
        const auto side = static_cast<int>(river.side);
        const QPointF from = hexCornerOf(grid, river.tile, river.clockwise ? side : side + 1);
        const QPointF to = hexCornerOf(grid, river.tile, river.clockwise ? side + 1 : side);
        drainage.reaches.push_back({from, to, river.flow});
        // The hexes at its two ends.
        const Tile ahead = geometry.across(river.tile, (side + (river.clockwise ? 1 : 5)) % 6);
        const Tile behind = geometry.across(river.tile, (side + (river.clockwise ? 5 : 1)) % 6);
        if (layers.isWater(ahead)) {
            drainage.reaches.push_back({to, grid.centreOf(ahead), river.flow});
        }
        if (layers.isWater(behind)) {
            drainage.reaches.push_back({grid.centreOf(behind), from, river.flow});
        }
    }
    return drainage;
}

} // namespace lw::app
