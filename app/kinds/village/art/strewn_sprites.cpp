#include "app/kinds/village/art/strewn_sprites.h"

#include "app/paint/sprites.h"
#include "core/base/random.h"

#include <QtMath>

namespace lw::app {
namespace {

/// Enough for every terrain of a few projects. Trying out colours would add to them without end.
constexpr std::size_t mostTintedLooks = 256;
/// How far a sprite may stray towards another terrain, in tiles.
constexpr double shoreStray = 0.06;

} // namespace

StrewnSprites::StrewnSprites(const TerrainLook& look, Color color, BitPlane tiles)
    : look_(&look), sprites_(spritesOf(look, color)), tiles_(std::move(tiles)) {}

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
        reach = std::max(reach, 0.52 * strewing.size + strewing.jitter + strewing.lift - 0.5);
    }
    return qCeil(reach);
}

bool StrewnSprites::hasRoom(Tile tile, double size) const {
    // Large sprites are wide and low, and stand like bricks in a wall.
    const Tile room{std::max(static_cast<int>(size / 2), 1), 1};
    const auto fits = [&](Tile centre) {
        bool inland = true;
        forEachTile(TileRect{centre - room, centre + room},
                    [&](Tile beside) { inland = inland && covers(beside); });
        return inland;
    };
    if (!fits(tile)) {
        return false;
    }
    const int pitch = std::max(qRound(0.8 * size), 2);
    // A small patch has one such tile, wherever that falls.
    return (tile.y % 2 == 0 && (tile.x + tile.y / 2 * (pitch / 2)) % pitch == 0) ||
           std::ranges::none_of(std::array<Tile, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}},
                                [&](Tile step) { return fits(tile + step); });
}

QPointF StrewnSprites::keptWithinShore(Tile tile, QPointF stray) const {
    const Tile way{stray.x() < 0 ? -1 : 1, stray.y() < 0 ? -1 : 1};
    const bool across = covers(tile + Tile{way.x, 0});
    const bool down = covers(tile + Tile{0, way.y}) && (!across || covers(tile + way));
    return {across ? stray.x() : std::clamp(stray.x(), -shoreStray, shoreStray),
            down ? stray.y() : std::clamp(stray.y(), -shoreStray, shoreStray)};
}

void StrewnSprites::paint(QPainter& painter, Tile tile, int tileSize, const BitPlane& nearSnow) const {
    using enum Strewing::Place;
    const GridSize size = tiles_.size();
    const bool isSwatch = size.area() == 1;
    // By place alone, so that a tile keeps its look while sliders move.
    RandomStream random(tile.y * 1024 + tile.x, "art");
    for (std::size_t index = 0; index < sprites_->size(); ++index) {
        const Strewing& strewing = look_->strewings[index];
        if ((random.below(100) >= strewing.percent && !isSwatch) ||
            (strewing.place == Inland && (isSwatch || !hasRoom(tile, strewing.size))) ||
            (strewing.place == NearSnow && !nearSnow.test(tile))) {
            continue;
        }
        if (tileSize < strewing.smallestTile) {
            return;
        }
        const auto& choices = (*sprites_)[index];
        Sprite& sprite = *choices[isSwatch ? 0 : random.below(static_cast<int>(choices.size()))];
        const int side = std::min(qRound(strewing.size * (0.9 + 0.07 * random.below(3)) * tileSize),
                                  size.width * tileSize);
        QPointF stray;
        stray.setX(strewing.jitter * (random.below(201) - 100) / 100);
        stray.setY(strewing.jitter * (random.below(201) - 100) / 100);
        stray = strewing.place == Anywhere ? stray : keptWithinShore(tile, stray);
        const auto corner = [&](double centre, int tiles) {
            return std::clamp(qRound(centre * tileSize - side / 2.0), 0, tiles * tileSize - side);
        };
        return sprite.paint(painter,
                            {corner(tile.x + 0.5 + stray.x(), size.width),
                             corner(tile.y + 0.5 + stray.y() - strewing.lift, size.height)},
                            side);
    }
}

} // namespace lw::app
