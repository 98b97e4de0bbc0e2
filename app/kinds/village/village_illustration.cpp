#include "app/map_art/contours.h"
#include "app/map_art/illustration.h"
#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "core/base/random.h"
#include "core/kinds/village/sites.h"

#include <QPainter>

namespace lw::app {
namespace {

/// The art that is scattered over one terrain.
struct Scatter {
    std::vector<Sprite*> sprites;
    /// The share of tiles that get one.
    int percent = 0;
    /// Its side and how far it may stray, in tiles.
    double size = 1;
    double jitter = 0;
    /// Below this many pixels a tile it would only be speckle.
    int smallestTile = 1;
};

std::vector<Sprite*> villageSprites(std::initializer_list<const char*> names) {
    std::vector<Sprite*> sprites;
    for (const char* name : names) {
        sprites.push_back(&Sprite::named(QString("village/") + name));
    }
    return sprites;
}

const std::vector<Scatter>& scatters() {
    static const std::vector<Scatter> all{
        {villageSprites({"tuft_1", "tuft_2"}), 26, 1, 0.2, 8},
        {villageSprites({"flowers_1", "flowers_2", "flowers_3", "tuft_1"}), 62, 0.9, 0.14, 8},
        {villageSprites({"tree_1", "tree_2", "tree_3", "tree_4", "tree_1", "tree_3"}), 100, 1.34, 0.13, 3},
        {villageSprites({"wave"}), 22, 1, 0.1, 8},
        {villageSprites({"stone_1", "stone_2", "stone_3"}), 100, 1.14, 0.1, 4},
        {villageSprites({"iron_1", "iron_2"}), 100, 1.14, 0.1, 4},
        {villageSprites({"pitch_1", "pitch_2"}), 100, 0.95, 0.1, 6},
    };
    return all;
}

/// Water tiles with water on all four sides.
BitPlane deepWater(const BitPlane& water) {
    BitPlane deep(water.size());
    const auto wet = [&](Tile tile) { return !water.size().contains(tile) || water.test(tile); };
    water.forEachSetTile([&](Tile tile) {
        if (wet(tile + Tile{1, 0}) && wet(tile - Tile{1, 0}) && wet(tile + Tile{0, 1}) &&
            wet(tile - Tile{0, 1})) {
            deep.set(tile);
        }
    });
    return deep;
}

class VillageIllustration final : public Illustration {
public:
    explicit VillageIllustration(const Map& map)
        : size_(map.size), cells_(map.terrain().cells), ground_(qt(map.ground)) {
        const village::TerrainPlanes planes = village::terrainPlanesOf(map);
        const auto planeOf = [&](const char* art) {
            const std::vector<TileClass>& classes = map.terrain().classes;
            const auto found = std::ranges::find(classes, art, &TileClass::art);
            return found != classes.end() ? planes.values[found - classes.begin()] : BitPlane(map.size);
        };
        const auto add = [this](const BitPlane& tiles, int smoothing, std::vector<Coat> coats) {
            areas_.push_back({Contours(tiles, smoothing), std::move(coats)});
        };
        add(planeOf("meadow"), 1, {{0.12, mix(ground_, 0xEEF09CU, 0.6)}});
        add(planeOf("trees"), 1, {{0.16, mix(ground_, 0x1F5030U, 0.55)}});
        add(planeOf("water"), 3, {{0.34, mix(ground_, 0xEFE0AEU, 0.85)}, {0.1, 0x77BDE6U}});
        add(deepWater(planeOf("water")), 4, {{0.55, 0x5DA7DEU}, {-0.1, 0x4F99D8U}});
        add(planeOf("stone"), 6, {{0.46, mix(ground_, 0x96948CU, 0.5)}, {0.26, 0xA3A29DU}});
        add(planeOf("iron"), 6, {{0.46, mix(ground_, 0xA8683AU, 0.55)}, {0.26, 0xB06E45U}});
        add(planeOf("pitch"), 6, {{0.5, mix(ground_, 0x4A4030U, 0.7)}, {0.24, 0x221C28U}});
    }

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        const QRectF area(visible.first.x, visible.first.y, visible.size().width, visible.size().height);
        const QTransform toPixels = QTransform::fromScale(tileSize, tileSize);
        painter.fillRect(toPixels.mapRect(area).toRect(), ground_);
        paintCoats(painter, areas_, toPixels, area);
        // North first, so that nearer trees overlap farther ones; those just out of view lean in.
        forEachTile(visible.grown(1).clippedTo(size_),
                    [&](Tile tile) { paintSprite(painter, tile, tileSize); });
    }

private:
    void paintSprite(QPainter& painter, Tile tile, int tileSize) const {
        const Scatter& scatter = scatters()[cells_[size_.indexOf(tile)] % scatters().size()];
        // By place alone, so that a tile keeps its look while sliders move.
        RandomStream random(tile.y * 1024 + tile.x, "art");
        const bool isSwatch = size_.area() == 1;
        if (tileSize < scatter.smallestTile || (random.below(100) >= scatter.percent && !isSwatch)) {
            return;
        }
        Sprite& sprite =
            *scatter.sprites[isSwatch ? 0 : random.below(static_cast<int>(scatter.sprites.size()))];
        const double size = scatter.size * (0.9 + 0.07 * random.below(3));
        const int side = std::min(qRound(size * tileSize), size_.width * tileSize);
        const auto place = [&](int position, int count) {
            const double centre = position + 0.5 + scatter.jitter * (random.below(201) - 100) / 100;
            return std::clamp(qRound(centre * tileSize - side / 2.0), 0, count * tileSize - side);
        };
        const int x = place(tile.x, size_.width);
        sprite.paint(painter, {x, place(tile.y, size_.height)}, side);
    }

    GridSize size_;
    std::vector<Layer::Cell> cells_;
    QColor ground_;
    std::vector<CoatedArea> areas_;
};

} // namespace

std::unique_ptr<Illustration> illustrateVillage(const Map& map) {
    return std::make_unique<VillageIllustration>(map);
}

} // namespace lw::app
