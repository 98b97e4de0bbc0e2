#include "core/grid/packing.h"

namespace lw {
namespace {

using Word = BitPlane::Word;

void clearRows(Word* rows, int first, int last, Word bits) {
    for (int y = first; y <= last; ++y) {
        rows[y] &= ~bits;
    }
}

} // namespace

void packFootprints(BitPlane& corners, GridSize footprint) {
    const int height = corners.size().height;
    const int strips = corners.stripCount();
    const Word run = BitPlane::bitsBelow(footprint.width);
    for (int y = 0; y < height; ++y) {
        const int lastRow = std::min(y + footprint.height, height) - 1;
        for (int strip = 0; strip < strips; ++strip) {
            Word* rows = corners.strip(strip);
            if (rows[y] == 0) {
                continue;
            }
            Word taken = 0;
            for (Word free = rows[y]; free != 0;) {
                const Word first = free & -free;
                taken |= first;
                free &= ~(first * run);
            }
            rows[y] = taken;
            Word blocked = taken;
            Word blockedWest = 0;
            Word blockedEast = 0;
            for (int step = 1; step < footprint.width; ++step) {
                blocked |= taken << step | taken >> step;
                blockedWest |= taken << (BitPlane::wordBits - step);
                blockedEast |= taken >> (BitPlane::wordBits - step);
            }
            clearRows(rows, y + 1, lastRow, blocked);
            if (strip > 0) {
                clearRows(corners.strip(strip - 1), y + 1, lastRow, blockedWest);
            }
            if (strip + 1 < strips) {
                clearRows(corners.strip(strip + 1), y, lastRow, blockedEast);
            }
        }
    }
}

} // namespace lw
