#include "app/kinds/village/art/strewn_sprites.h"

#include "app/kinds/village/art/tint.h"
#include "app/kinds/village/art/village_scene.h"
#include "app/paint/sprites.h"
#include "core/base/random.h"

#include <QtMath>

#include <array>

namespace lw::app {
namespace {

/// Enough for every terrain of a few projects. Trying out colours would add to them without end.
constexpr std::size_t mostTintedLooks = 256;
/// The share of its stray that a sprite keeps towards another terrain.
constexpr double shoreStray = 0.45;
/// Few, because a sprite is drawn anew for each.
constexpr std::array spriteScales{0.9, 1.1};
/// How far a sprite may step back from water or a way, in tiles.
constexpr double longestStepBack = 0.4;
/// The part of its square that a sprite fills, from its centre.
constexpr double spriteHalfWidth = 0.42;
constexpr double spriteTop = 0.46;
constexpr double spriteFoot = 0.38;

bool holdsNearest(const BitPlane& plane, Tile tile) {
    return plane.test(
        {std::clamp(tile.x, 0, plane.size().width - 1), std::clamp(tile.y, 0, plane.size().height - 1)});
}

/// About a third of all tiles, in winding patches a few tiles wide.
bool liesInDrift(Tile tile) {
    return std::sin(0.33 * tile.x + 0.14 * tile.y + 2.6 * std::sin(0.23 * tile.y)) +
               std::sin(0.49 * tile.y - 0.11 * tile.x + 2.3 * std::sin(0.19 * tile.x + 1)) >
           0.45;
}

} // namespace

void paintSprites(QPainter& painter, std::vector<PlacedSprite> sprites, int tileSize) {
    std::ranges::sort(sprites, {}, [](const PlacedSprite& placed) {
        return std::tuple(placed.upright, placed.centre.y() + spriteFoot * placed.size, placed.centre.x());
    });
    for (const PlacedSprite& placed : sprites) {
        const int side = qRound(placed.size * tileSize);
        const QPointF corner = placed.centre * tileSize - QPointF(side, side) / 2;
        placed.sprite->paint(painter, {qFloor(corner.x() + 0.5), qFloor(corner.y() + 0.5)}, side);
    }
}

void signSprites(TileSignatures& signatures, const std::vector<PlacedSprite>& sprites) {
    for (const PlacedSprite& placed : sprites) {
        const QPointF half = QPointF(1, 1) * (placed.size / 2 + signatures.smudge());
        const std::uint64_t picture = signedWith(std::hash<const Sprite*>()(placed.sprite),
                                                 QPointF(placed.size, placed.upright ? 1 : 0));
        signatures.add(QRectF(placed.centre - half, placed.centre + half),
                       signedWith(picture, placed.centre));
    }
}

StrewnSprites::StrewnSprites(const TerrainLook& look, Color color, BitPlane tiles,
                             std::shared_ptr<const StrewingGround> ground)
    : look_(&look), sprites_(spritesOf(look, color)), tiles_(std::move(tiles)), inner_(innerTiles(tiles_)),
      ground_(std::move(ground)), salt_(scramble(ground_->seed)) {}

std::shared_ptr<const StrewnSprites::Sprites> StrewnSprites::spritesOf(const TerrainLook& look, Color color) {
    // Never freed, like Sprite's own.
    static auto* const made =
        new std::map<std::pair<const TerrainLook*, std::uint32_t>, std::shared_ptr<const Sprites>>;
    if (const auto found = made->find({&look, color.rgb}); found != made->end()) {
        return found->second;
    }
    if (made->size() == mostTintedLooks) {
        made->clear();
    }
    std::map<std::string_view, std::shared_ptr<Sprite>> byName;
    Sprites sprites;
    for (const Strewing& strewing : look.strewings) {
        auto& list = sprites.emplace_back();
        for (const char* name : strewing.sprites) {
            std::shared_ptr<Sprite>& sprite = byName[name];
            if (!sprite) {
                sprite = std::make_shared<Sprite>(QString("village/") + name, [&](const QColor& drawn) {
                    return tinted(drawn, look.natural, color);
                });
            }
            list.push_back(sprite);
        }
    }
    return (*made)[{&look, color.rgb}] = std::make_shared<const Sprites>(std::move(sprites));
}

int StrewnSprites::reach() const {
    double reach = 0;
    for (const Strewing& strewing : look_->strewings) {
        reach = std::max(reach, spriteScales.back() * strewing.size / 2 +
                                    std::max(strewing.jitter + strewing.lift, longestStepBack) - 0.45);
    }
    return qCeil(reach);
}

std::uint64_t StrewnSprites::lotOf(Tile tile) const {
    return scramble(salt_ + static_cast<std::uint64_t>(tile.y * 1024 + tile.x));
}

bool StrewnSprites::suits(const Strewing& strewing, Tile tile) const {
    switch (strewing.place) {
    case Strewing::Place::Anywhere:
        return true;
    case Strewing::Place::Shore:
        return !holdsNearest(inner_, tile);
    case Strewing::Place::Inland:
        return winsRoom(tile, strewing.size);
    case Strewing::Place::InDrifts:
        return liesInDrift(tile);
    case Strewing::Place::NearSnow:
        return holdsNearest(ground_->nearSnow, tile);
    }
    return false;
}

/// Of neighbours that all have room, the highest lot wins: that keeps them apart, and in no rows.
bool StrewnSprites::winsRoom(Tile tile, double size) const {
    const int across = std::max(qRound(0.4 * size), 1);
    const auto hasRoom = [&](Tile centre) {
        return holdsNearest(inner_, centre) && (across == 1 || (holdsNearest(inner_, centre - Tile{1, 0}) &&
                                                                holdsNearest(inner_, centre + Tile{1, 0})));
    };
    if (!hasRoom(tile)) {
        return false;
    }
    const std::uint64_t lot = lotOf(tile);
    // A small deposit has one centrepiece.
    const int apart = look_->stratum == Stratum::Deposit ? 2 : 1;
    for (int y = tile.y - apart; y <= tile.y + apart; ++y) {
        for (int x = tile.x - std::max(across, apart); x <= tile.x + std::max(across, apart); ++x) {
            if (lotOf({x, y}) > lot && hasRoom({x, y})) {
                return false;
            }
        }
    }
    return true;
}

QPointF StrewnSprites::keptWithinShore(Tile tile, QPointF stray) const {
    const Tile way{stray.x() < 0 ? -1 : 1, stray.y() < 0 ? -1 : 1};
    const bool across = holdsNearest(tiles_, tile + Tile{way.x, 0});
    const bool down =
        holdsNearest(tiles_, tile + Tile{0, way.y}) && (!across || holdsNearest(tiles_, tile + way));
    return {stray.x() * (across ? 1 : shoreStray), stray.y() * (down ? 1 : shoreStray)};
}

bool StrewnSprites::spills(const PlacedSprite& placed) const {
    const QPointF first = placed.centre - placed.size * QPointF(spriteHalfWidth, spriteTop);
    const QPointF last = placed.centre + placed.size * QPointF(spriteHalfWidth, spriteFoot);
    bool covers = false;
    forEachTile(TileRect{{qFloor(first.x()), qFloor(first.y())}, {qFloor(last.x()), qFloor(last.y())}},
                [&](Tile tile) { covers = covers || holdsNearest(ground_->keptClear, tile); });
    return covers;
}

/// It steps back, and failing that grows smaller, until it fits.
PlacedSprite StrewnSprites::keptClear(PlacedSprite placed, Tile tile) const {
    if (look_->stratum == Stratum::Water || !spills(placed)) {
        return placed;
    }
    const QPointF middle(tile.x + 0.5, tile.y + 0.5);
    const QPointF stray = placed.centre - middle;
    for (const double size : {placed.size, std::min(placed.size, 1.4)}) {
        for (const QPointF step : {QPointF(stray.x(), longestStepBack),
                                   {stray.x(), -longestStepBack},
                                   {longestStepBack, stray.y()},
                                   {-longestStepBack, stray.y()},
                                   {longestStepBack, longestStepBack},
                                   {-longestStepBack, longestStepBack},
                                   {longestStepBack, -longestStepBack},
                                   {-longestStepBack, -longestStepBack}}) {
            if (const PlacedSprite moved{placed.sprite, middle + step, size, placed.upright};
                !spills(moved)) {
                return moved;
            }
        }
    }
    return {placed.sprite, middle, std::min(placed.size, 1.0), placed.upright};
}

std::optional<PlacedSprite> StrewnSprites::on(Tile tile, int tileSize) const {
    const bool isSwatch = tiles_.size().area() == 1;
    RandomStream random(lotOf(tile), "art");
    for (std::size_t index = 0; index < sprites_->size(); ++index) {
        const Strewing& strewing = look_->strewings[index];
        if (isSwatch ? strewing.place == Strewing::Place::Inland || !suits(strewing, tile)
                     : random.below(100) >= strewing.percent || !suits(strewing, tile)) {
            continue;
        }
        if (tileSize < strewing.smallestTile) {
            break;
        }
        const auto& choices = (*sprites_)[index];
        const QPointF middle(tile.x + 0.5, tile.y + 0.5);
        if (isSwatch) {
            return PlacedSprite{choices.front().get(), middle};
        }
        Sprite* sprite = choices[random.below(static_cast<int>(choices.size()))].get();
        const bool isLow = strewing.lift == 0 && look_->stratum != Stratum::Deposit && strewing.size < 2;
        const double size = strewing.size * (isLow ? 1 : spriteScales[random.below(spriteScales.size())]);
        QPointF stray;
        stray.setX(strewing.jitter * (random.below(201) - 100) / 100);
        stray.setY(strewing.jitter * (random.below(201) - 100) / 100);
        return keptClear({sprite, middle + keptWithinShore(tile, stray) - QPointF(0, strewing.lift), size,
                          strewing.lift > 0},
                         tile);
    }
    return std::nullopt;
}

} // namespace lw::app
