#pragma once

#include "core/grid/window_counter.h"

// What WindowCounter does, several times more quickly where the map is one word wide and little is asked for:
// a count then stays in registers, and stops at what is enough.
namespace lw {

inline constexpr int tallyDigits = 3;
inline constexpr int mostTalliedMargin = 4;

constexpr bool canTally(GridSize size, Window window, int threshold) {
    return size.width + window.margin <= BitPlane::wordBits && size.height <= BitPlane::wordBits &&
           window.margin <= mostTalliedMargin && threshold <= 1 << tallyDigits;
}

/// Keeps (And) or drops (AndNot) the corners whose window holds at least `threshold` of `tiles`, which is 1
/// or more. Needs canTally.
void combineTallied(BitPlane& corners, WordOp op, const BitPlane& tiles, Window window, int threshold);

} // namespace lw
