#include "core/grid/reach.h"

#include <limits>
#include <utility>

namespace lw {
namespace {

/// The whole runs of `open` that hold a bit of `seeds`.
BitPlane::Word runsHolding(BitPlane::Word seeds, BitPlane::Word open) {
    // A carry runs up through the open bits; downwards, the reach doubles with each step.
    BitPlane::Word runs = seeds | (((open + seeds) ^ open) & open);
#pragma GCC unroll 6
    for (unsigned step = 1; step < BitPlane::wordBits; step *= 2) {
        runs |= runs >> step & open;
        open &= open >> step;
    }
    return runs;
}

/// Sweeps one strip southwards and northwards until it stops growing.
void floodStrip(BitPlane::Word* reached, const BitPlane::Word* open, int height) {
    // Along columns and along rows by turns takes nearly all, and no row then waits for the runs of the last.
    for (int round = 0; round < 2; ++round) {
        BitPlane::Word carried = 0;
        for (int y = 0; y < height; ++y) {
            carried = reached[y] |= carried & open[y];
        }
        for (int y = height - 1; y >= 0; --y) {
            carried = reached[y] | (carried & open[y]);
            reached[y] = runsHolding(carried, open[y]);
        }
    }
    const auto spill = [&](int from, int to) {
        const BitPlane::Word fresh = reached[from] & open[to] & ~reached[to];
        if (fresh != 0) {
            reached[to] |= runsHolding(fresh, open[to]);
        }
        return fresh != 0;
    };
    for (bool grew = true; grew;) {
        for (int y = height - 1; y > 0; --y) {
            spill(y, y - 1);
        }
        grew = false;
        for (int y = 1; y < height; ++y) {
            grew |= spill(y - 1, y);
        }
    }
}

/// Carries what is reached over the seams between strips, and says whether that added anything.
bool crossSeams(BitPlane& reached, const BitPlane& open) {
    constexpr unsigned lastBit = BitPlane::wordBits - 1;
    BitPlane::Word added = 0;
    for (int east = 1; east < reached.stripCount(); ++east) {
        for (int y = 0; y < reached.size().height; ++y) {
            BitPlane::Word& left = reached.strip(east - 1)[y];
            BitPlane::Word& right = reached.strip(east)[y];
            const BitPlane::Word eastwards = left >> lastBit & open.strip(east)[y] & ~right;
            const BitPlane::Word westwards = right << lastBit & open.strip(east - 1)[y] & ~left;
            right |= eastwards;
            left |= westwards;
            added |= eastwards | westwards;
        }
    }
    return added != 0;
}

} // namespace

std::optional<int> nearestDistance(const BitPlane& tiles, TileRect area) {
    constexpr int none = std::numeric_limits<int>::max();
    int nearest = none;
    for (int index = 0; index < tiles.stripCount(); ++index) {
        const BitPlane::Word* rows = tiles.strip(index);
        const int origin = index * BitPlane::wordBits;
        // The rows within `reach` of the area, merged into one.
        BitPlane::Word band = 0;
        for (int y = area.first.y; y <= area.last.y; ++y) {
            band |= rows[y];
        }
        const int farthest = std::max(tiles.size().width, tiles.size().height);
        for (int reach = 0; reach < std::min(nearest, farthest); ++reach) {
            band |= area.first.y - reach >= 0 ? rows[area.first.y - reach] : 0;
            band |= area.last.y + reach < tiles.size().height ? rows[area.last.y + reach] : 0;
            if ((band & BitPlane::bitsBelow(area.last.x + reach + 1 - origin) &
                 ~BitPlane::bitsBelow(area.first.x - reach - origin)) != 0) {
                nearest = reach;
            }
        }
    }
    return nearest != none ? std::optional(nearest) : std::nullopt;
}

void PatchTaker::take(Tile start, const BitPlane& within, BitPlane& tiles) {
    constexpr unsigned lastBit = BitPlane::wordBits - 1;
    const auto takeRuns = [&](int strip, int y, BitPlane::Word seeds) {
        if (seeds == 0 || strip < 0 || strip >= tiles.stripCount() || y < 0 || y >= tiles.size().height) {
            return;
        }
        const BitPlane::Word open = tiles.strip(strip)[y] & within.strip(strip)[y];
        if ((seeds & open) != 0) {
            runs_.push_back({strip, y, runsHolding(seeds & open, open)});
            tiles.strip(strip)[y] &= ~runs_.back().bits;
        }
    };
    takeRuns(start.x / BitPlane::wordBits, start.y, BitPlane::Word{1} << (start.x % BitPlane::wordBits));
    while (!runs_.empty()) {
        const auto [strip, y, bits] = runs_.back();
        runs_.pop_back();
        takeRuns(strip, y - 1, bits);
        takeRuns(strip, y + 1, bits);
        takeRuns(strip - 1, y, bits << lastBit);
        takeRuns(strip + 1, y, bits >> lastBit);
    }
}

void floodFill(BitPlane& reached, const BitPlane& open) {
    do {
        for (int index = 0; index < reached.stripCount(); ++index) {
            floodStrip(reached.strip(index), open.strip(index), reached.size().height);
        }
    } while (crossSeams(reached, open));
}

} // namespace lw
