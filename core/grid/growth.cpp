#include "core/grid/growth.h"

namespace lw {
namespace {

void widenByOneTile(BitPlane& plane) {
    constexpr unsigned lastBit = BitPlane::wordBits - 1;
    const int height = plane.size().height;
    const int strips = plane.stripCount();
    if (strips == 1) {
        const BitPlane::Word onMap = plane.stripMask(0);
        for (BitPlane::Word& row : plane.words()) {
            row = (row | row << 1U | row >> 1U) & onMap;
        }
        return;
    }
    for (int y = 0; y < height; ++y) {
        BitPlane::Word west = 0;
        for (int strip = 0; strip < strips; ++strip) {
            const BitPlane::Word own = plane.strip(strip)[y];
            const BitPlane::Word east = strip + 1 < strips ? plane.strip(strip + 1)[y] : 0;
            plane.strip(strip)[y] =
                (own | own << 1U | own >> 1U | west >> lastBit | east << lastBit) & plane.stripMask(strip);
            west = own;
        }
    }
}

void addRowsAway(BitPlane& target, const BitPlane& source, int distance) {
    const int rows = source.size().height - distance;
    for (int strip = 0; strip < source.stripCount(); ++strip) {
        BitPlane::Word* to = target.strip(strip);
        const BitPlane::Word* from = source.strip(strip);
        for (int y = 0; y < rows; ++y) {
            to[y] |= from[y + distance];
        }
        for (int y = 0; y < rows && distance > 0; ++y) {
            to[y + distance] |= from[y];
        }
    }
}

} // namespace

void growBy(std::span<const int> reaches, BitPlane& tiles, BitPlane& grown) {
    grown.clear();
    int widened = 0;
    for (auto row = static_cast<int>(reaches.size()) - 1; row >= 0; --row) {
        for (; widened < reaches[row]; ++widened) {
            widenByOneTile(tiles);
        }
        addRowsAway(grown, tiles, row);
    }
}

} // namespace lw
