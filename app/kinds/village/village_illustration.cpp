#include "app/kinds/village/village_illustration.h"

#include "app/kinds/village/art/strewn_sprites.h"
#include "app/kinds/village/art/village_scene.h"
#include "app/kinds/village/art/ways.h"
#include "app/map_art/contours.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"

#include <QPainter>

#include <map>

namespace lw::app {
namespace {

class VillageIllustration final : public Illustration {
public:
    explicit VillageIllustration(const Map& map)
        : size_(map.size), cells_(map.terrain().cells), ground_(qt(map.ground)),
          sprites_(map.terrain().classes.size()) {
        const VillageScene scene(map);
        nearSnow_ = scene.nearSnow;
        surroundings_ = scene.surroundings;
        // The first terrain is the ground itself, whose colour is the biome's.
        if (const TileClass& first = scene.terrains.front(); first.art == "grass") {
            ground_ = tinted(ground_, lookOf(first).natural, first.color);
        }
        BitPlane underDecks = scene.decks;
        for (std::size_t index = 0; index < scene.terrains.size(); ++index) {
            const TileClass& terrain = scene.terrains[index];
            const TerrainLook& look = lookOf(terrain, surroundings_);
            BitPlane tiles = scene.planes[index];
            if (tiles.count() == 0) {
                continue;
            }
            if (look.stratum == Stratum::Road && (size_.area() > 1 || look.tiers.empty())) {
                addWays(scene, terrain, tiles);
                continue;
            }
            reach_ = std::max(reach_, sprites_[index].emplace(look, terrain.color, tiles).reach());
            if (look.stratum == Stratum::Water) {
                tiles = eitherTiles(tiles, std::exchange(underDecks, BitPlane(size_)));
            } else if (look.underlaps) {
                tiles = eitherTiles(tiles, commonTiles(besideTiles(tiles), scene.from(*look.underlaps)));
            }
            if (index > 0 || look.stratum != Stratum::Ground) {
                addWashes(look, terrain.color, tiles);
            }
        }
        if (underDecks.count() > 0) {
            const TerrainLook& water = lookOf({.art = "water"});
            addWashes(water, water.natural, underDecks);
        }
    }

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        const QRectF area(visible.first.x, visible.first.y, visible.size().width, visible.size().height);
        const QTransform toPixels = QTransform::fromScale(tileSize, tileSize);
        painter.fillRect(toPixels.mapRect(area).toRect(), ground_);
        for (const auto& [stratum, contents] : strata_) {
            paintCoats(painter, contents.areas, toPixels, area);
            for (const Way& way : contents.ways) {
                way.paint(painter, tileSize, visible);
            }
        }
        // North first, so that nearer trees overlap farther ones; those just out of view lean in.
        forEachTile(visible.grown(reach_).clippedTo(size_), [&](Tile tile) {
            if (const auto& sprites = sprites_[cells_[size_.indexOf(tile)]]) {
                sprites->paint(painter, tile, tileSize, nearSnow_);
            }
        });
    }

    std::string artOf(const TileClass& terrain) const override { return lookOf(terrain, surroundings_).id; }

private:
    struct StratumContents {
        std::vector<CoatedArea> areas;
        std::vector<Way> ways;
    };

    Coat bank() const {
        return surroundings_.beach   ? Coat{0.5, 0xD6C28CU}
               : surroundings_.snowy ? Coat{0.34, 0xDCEAF3U}
                                     : Coat{0.34, mix(ground_, 0xEFE0AEU, 0.85)};
    }

    void addWashes(const TerrainLook& look, Color color, BitPlane tiles) {
        // A faint wash may lie on something far from the ground's colour.
        const bool onCover = look.stratum >= Stratum::Wood && (surroundings_.sandy || surroundings_.snowy);
        int depth = 0;
        for (const Tier& tier : look.tiers) {
            for (; depth < tier.depth; ++depth) {
                tiles = innerTiles(tiles);
            }
            CoatedArea area{Contours(tiles, tier.smoothing, look.raggedness)};
            for (const Wash& wash : tier.washes) {
                const QColor full = tinted(wash.color, look.natural, color);
                area.coats.push_back(
                    onCover && wash.strength <= 0.5
                        ? Coat{wash.spread, withAlpha(full, qRound(200 * wash.strength)), 0, Coat::Rim::Soft}
                        : Coat{wash.spread, mix(ground_, full, wash.strength)});
            }
            if (look.stratum == Stratum::Water && depth == 0) {
                strata_[Stratum::Bank].areas.push_back({area.contours, {bank()}});
            }
            strata_[look.stratum].areas.push_back(std::move(area));
        }
    }

    void addWays(const VillageScene& scene, const TileClass& terrain, const BitPlane& tiles) {
        const Color wood = terrain.art == "bridge" ? terrain.color : lookOf({.art = "bridge"}).natural;
        strata_[Stratum::Road].ways.push_back(Way::road(tilesWithout(tiles, scene.decks), scene.ways,
                                                        scene.from(Stratum::Deposit), qt(terrain.color)));
        strata_[Stratum::Deck].ways.push_back(
            Way::bridge(commonTiles(tiles, scene.decks), scene.ways, scene.water, qt(wood)));
    }

    GridSize size_;
    std::vector<Layer::Cell> cells_;
    QColor ground_;
    Surroundings surroundings_;
    std::map<Stratum, StratumContents> strata_;
    /// For each terrain that has any on the map.
    std::vector<std::optional<StrewnSprites>> sprites_;
    /// The furthest that any of them reaches.
    int reach_ = 0;
    BitPlane nearSnow_;
};

} // namespace

std::unique_ptr<Illustration> illustrateVillage(const Map& map) {
    return std::make_unique<VillageIllustration>(map);
}

} // namespace lw::app
