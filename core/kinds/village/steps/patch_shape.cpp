#include "core/kinds/village/steps/patch_shape.h"

#include "core/grid/growth.h"

namespace lw::village {

void centresThatFit(const Disc& disc, const BitPlane& allowed, BitPlane& centres, BitPlane& spare) {
    const auto [width, height] = allowed.size();
    const int radius = disc.radius();
    for (int strip = 0; strip < allowed.stripCount(); ++strip) {
        std::transform(allowed.strip(strip), allowed.strip(strip) + height, spare.strip(strip),
                       [onMap = allowed.stripMask(strip)](BitPlane::Word row) { return ~row & onMap; });
    }
    growBy(disc.reaches(), spare, centres);
    for (int strip = 0; strip < allowed.stripCount(); ++strip) {
        const int origin = strip * BitPlane::wordBits;
        const BitPlane::Word inner =
            BitPlane::bitsBelow(width - radius - origin) & ~BitPlane::bitsBelow(radius - origin);
        BitPlane::Word* rows = centres.strip(strip);
        for (int y = 0; y < height; ++y) {
            rows[y] = y >= radius && y < height - radius ? ~rows[y] & inner : 0;
        }
    }
}

int clippedTiles(const Patch& patch, const Disc& disc, const GeneratorConstants& constants) {
    const TileRect map = TileRect::at({}, constants.grid());
    const TileRect clearing = constants.clearing();
    if (map.grown(-patch.radius).contains(patch.centre) &&
        !clearing.grown(patch.radius).contains(patch.centre)) {
        return 0;
    }
    int lost = 0;
    forEachRowOf(patch, disc, [&](int y, int first, int last) {
        const auto within = [&](TileRect area) {
            return y < area.first.y || y > area.last.y
                       ? 0
                       : std::max(std::min(last, area.last.x) - std::max(first, area.first.x) + 1, 0);
        };
        lost += last - first + 1 - within(map) + within(clearing);
    });
    return lost;
}

} // namespace lw::village
