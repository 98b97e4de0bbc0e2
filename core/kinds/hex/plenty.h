#pragma once

#include "core/kinds/hex/settings.h"

// What sparse and abundant resources change.
namespace lw::hexworld {

/// A number of deposits: two thirds when sparse, and half as many again when abundant.
constexpr int byPlenty(Plenty plenty, int count) {
    return plenty == Plenty::Sparse ? count * 2 / 3 : plenty == Plenty::Abundant ? count * 3 / 2 : count;
}

/// The size of a strategic deposit. None shrinks to nothing.
inline int quantityOf(const Settings& settings, int standard) {
    return std::max(byPlenty(settings.plenty, standard), std::min(standard, 2));
}

/// What a region's number of luxuries gains or loses.
constexpr int regionalShift(Plenty plenty) {
    return plenty == Plenty::Sparse ? -1 : plenty == Plenty::Abundant ? 1 : 0;
}

} // namespace lw::hexworld
