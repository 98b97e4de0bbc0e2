#include "core/grid/bit_plane.h"

#include "core/grid/plane_kernels.h"

namespace lw {

BitPlane::BitPlane(GridSize size)
    : size_(size), stride_((size.height + rowAlignment - 1) / rowAlignment * rowAlignment),
      words_(stride_ * stripCount()) {}

void BitPlane::setRect(TileRect area) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
        setSpan(y, area.first.x, area.last.x);
    }
}

void BitPlane::clear() {
    std::ranges::fill(words_, 0);
}

int BitPlane::count() const {
    return countBits(words_);
}

} // namespace lw
