#include "app/kinds/village/village_illustration.h"

#include "app/kinds/village/art/contours.h"
#include "app/kinds/village/art/open_ground.h"
#include "app/kinds/village/art/tint.h"
#include "app/kinds/village/art/village_scene.h"
#include "app/kinds/village/art/ways.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"

#include <QPainter>

#include <map>

namespace lw::app {
namespace {

/// Stands for what the ground and the ways depend on.
std::uint64_t settingOf(const VillageScene& scene) {
    const Surroundings& around = scene.surroundings;
    std::uint64_t setting = 0;
    for (const bool holds : {around.dry, around.sandy, around.snowy, around.beach}) {
        setting = signedWith(setting, holds ? 1U : 0U);
    }
    for (std::size_t index = 0; scene.ways.count() > 0 && index < scene.planes.size(); ++index) {
        if (lookOf(scene.terrains[index]).stratum >= Stratum::Road) {
            for (const BitPlane::Word word : scene.planes[index].words()) {
                setting = signedWith(setting, word);
            }
        }
    }
    return setting;
}

class VillagePainting {
public:
    explicit VillagePainting(const Map& map)
        : size_(map.size), cells_(map.terrain().cells), art_(&biomeArtOf(map.artSet)),
          ground_(qt(map.ground)), sprites_(map.terrain().classes.size()) {
        const VillageScene scene(map);
        surroundings_ = scene.surroundings;
        setting_ = settingOf(scene);
        // The first terrain is the ground itself, whose colour is the biome's.
        if (const TileClass& first = scene.terrains.front(); first.art == "grass") {
            ground_ = tinted(ground_, lookOf(first).natural, first.color);
            if (size_.area() > 1) {
                openGround_.emplace(*art_, art_->lookFor(first, surroundings_), first.color, ground_,
                                    map.seed);
            }
        }
        const auto clearOf = [&](const BitPlane& more) {
            return std::make_shared<const StrewingGround>(StrewingGround{
                map.seed, scene.nearSnow, eitherTiles(eitherTiles(scene.water, scene.ways), more)});
        };
        const auto ofWoods = clearOf(scene.deposits());
        const auto ofOthers = clearOf(BitPlane(size_));
        BitPlane underDecks = scene.decks;
        for (std::size_t index = openGround_ ? 1 : 0; index < scene.terrains.size(); ++index) {
            const TileClass& terrain = scene.terrains[index];
            const TerrainLook& look = art_->lookFor(terrain, surroundings_);
            BitPlane tiles = scene.planes[index];
            if (tiles.count() == 0) {
                continue;
            }
            if (look.stratum == Stratum::Road && (size_.area() > 1 || look.tiers.empty())) {
                addWays(scene, terrain, tiles);
                continue;
            }
            sprites_[index].emplace(look, terrain.color, tiles,
                                    look.stratum == Stratum::Wood ? ofWoods : ofOthers);
            reach_ = std::max(reach_, sprites_[index]->reach());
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
            const TerrainLook& water = art_->lookFor({.art = "water"});
            addWashes(water, water.natural, underDecks);
        }
    }

    void paint(QPainter& painter, int tileSize, TileRect visible) const {
        const QRectF area(visible.first.x, visible.first.y, visible.size().width, visible.size().height);
        const QTransform toPixels = QTransform::fromScale(tileSize, tileSize);
        const QRect pixels = toPixels.mapRect(area).toRect();
        painter.save();
        painter.setClipRect(pixels, Qt::IntersectClip);
        if (openGround_) {
            openGround_->paint(painter, tileSize, pixels);
        } else {
            painter.fillRect(pixels, ground_);
        }
        for (const auto& [stratum, contents] : strata_) {
            paintCoats(painter, contents.areas, toPixels, area);
            for (const Way& way : contents.ways) {
                way.paint(painter, tileSize, visible);
            }
        }
        paintSprites(painter, spritesIn(visible, tileSize), tileSize);
        painter.restore();
    }

    TileSignatures signatures(int tileSize, TileRect visible) const {
        TileSignatures signatures(visible, tileSize, setting_);
        for (const auto& [stratum, contents] : strata_) {
            signCoats(signatures, contents.areas, static_cast<std::uint64_t>(stratum));
        }
        signSprites(signatures, spritesIn(visible, tileSize));
        return signatures;
    }

private:
    struct StratumContents {
        std::vector<CoatedArea> areas;
        std::vector<Way> ways;
    };

    /// With those that lean in from just out of view, or from beyond the border.
    std::vector<PlacedSprite> spritesIn(TileRect visible, int tileSize) const {
        const TileRect land = TileRect::at({}, size_).grown(size_.area() > 1 ? 1 : 0);
        std::vector<PlacedSprite> placed;
        forEachTile(visible.grown(reach_), [&](Tile tile) {
            const Tile nearest{std::clamp(tile.x, 0, size_.width - 1),
                               std::clamp(tile.y, 0, size_.height - 1)};
            const auto& strewn = sprites_[cells_[size_.indexOf(nearest)]];
            if (const auto sprite =
                    strewn && land.contains(tile) ? strewn->on(tile, tileSize) : std::nullopt) {
                placed.push_back(*sprite);
            }
        });
        return placed;
    }

    Coat bank() const {
        return surroundings_.beach   ? Coat{0.5, 0xD6C28CU}
               : surroundings_.snowy ? Coat{0.34, 0xDCEAF3U}
                                     : Coat{0.34, mix(ground_, art_->bank, 0.85)};
    }

    Coat coatOf(const Wash& wash, const QColor& color, Stratum stratum) const {
        // Blending is slow, so a faint wash is sheer only where it may lie on something unlike the ground.
        const bool onCover = stratum == Stratum::Deposit ||
                             (stratum >= Stratum::Wood && (surroundings_.sandy || surroundings_.snowy));
        return onCover && wash.strength <= 0.5
                   ? Coat{wash.spread, withAlpha(color, qRound(240 * wash.strength)), Coat::Rim::Soft}
                   : Coat{wash.spread, mix(ground_, color, wash.strength)};
    }

    void addWashes(const TerrainLook& look, Color color, BitPlane tiles) {
        int depth = 0;
        for (const Tier& tier : look.tiers) {
            for (; depth < tier.depth; ++depth) {
                tiles = innerTiles(tiles);
            }
            CoatedArea area{Contours(tiles, tier.smoothing, look.raggedness, tier.roughness)};
            for (const Wash& wash : tier.washes) {
                area.coats.push_back(coatOf(wash, tinted(wash.color, look.natural, color), look.stratum));
            }
            if (look.stratum == Stratum::Water && depth == 0) {
                strata_[Stratum::Bank].areas.push_back({area.contours, {bank()}});
            }
            strata_[look.stratum].areas.push_back(std::move(area));
        }
    }

    void addWays(const VillageScene& scene, const TileClass& terrain, const BitPlane& tiles) {
        const Color wood = terrain.art == "bridge" ? terrain.color : lookOf({.art = "bridge"}).natural;
        strata_[Stratum::Road].ways.push_back(
            Way::road(tilesWithout(tiles, scene.decks), scene.ways, scene.deposits(), qt(terrain.color)));
        strata_[Stratum::Deck].ways.push_back(
            Way::bridge(commonTiles(tiles, scene.decks), scene.ways, scene.water, qt(wood)));
    }

    GridSize size_;
    std::vector<Layer::Cell> cells_;
    const BiomeArt* art_;
    QColor ground_;
    /// Unless the map is a swatch, or its first terrain isn't grass.
    std::optional<OpenGround> openGround_;
    Surroundings surroundings_;
    std::map<Stratum, StratumContents> strata_;
    /// For each terrain that has any on the map.
    std::vector<std::optional<StrewnSprites>> sprites_;
    /// The furthest that any of them reaches.
    int reach_ = 0;
    std::uint64_t setting_ = 0;
};

class VillageIllustration final : public Illustration {
public:
    explicit VillageIllustration(Map map) : map_(std::move(map)) {}

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        painting().paint(painter, tileSize, visible);
    }

    std::optional<TileSignatures> signatures(int tileSize, TileRect visible) const override {
        return painting().signatures(tileSize, visible);
    }

    std::string artOf(const TileClass& terrain) const override {
        if (!surroundings_) {
            surroundings_ = VillageScene(map_).surroundings;
        }
        return biomeArtOf(map_.artSet).lookFor(terrain, *surroundings_).id;
    }

private:
    const VillagePainting& painting() const { return painting_ ? *painting_ : painting_.emplace(map_); }

    Map map_;
    /// A legend needs only the first.
    mutable std::optional<Surroundings> surroundings_;
    mutable std::optional<VillagePainting> painting_;
};

} // namespace

std::unique_ptr<Illustration> illustrateVillage(const Map& map) {
    return std::make_unique<VillageIllustration>(map);
}

} // namespace lw::app
