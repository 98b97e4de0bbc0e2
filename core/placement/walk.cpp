#include "core/placement/walk.h"

#include "core/grid/growth.h"
#include "core/grid/reach.h"
#include "core/grid/word_kernels.h"

namespace lw {

void gatherClasses(ClassSet chosen, std::span<const BitPlane> classes, BitPlane& tiles) {
    tiles.clear();
    chosen.forEach([&](std::size_t index) { combine(tiles, WordOp::Or, classes[index]); });
}

Walk::Walk(GridSize size, TileRect from, const std::vector<TileClass>& classes)
    : from_(size), open_(size), start_(size), walked_(size), widened_(size), reachable_(size) {
    from_.setRect(from);
    for (std::size_t index = 0; index < classes.size(); ++index) {
        if (classes[index].walkable) {
            walkable_.add(index);
        }
    }
}

void Walk::explore(std::span<const BitPlane> classes) {
    gatherClasses(walkable_, classes, open_);
    start_ = from_;
    combine(start_, WordOp::And, open_);
    walked_ = start_;
    floodFill(walked_, open_);
    widened_ = walked_;
    growBy(std::array{1, 0}, widened_, reachable_);
}

} // namespace lw
