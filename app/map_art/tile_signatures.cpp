#include "app/map_art/tile_signatures.h"

#include <QtMath>

namespace lw::app {

void TileSignatures::add(const QRectF& box, std::uint64_t thing) {
    const TileRect touched{
        {std::max(qFloor(box.left()), area_.first.x), std::max(qFloor(box.top()), area_.first.y)},
        {std::min(qFloor(box.right()), area_.last.x), std::min(qFloor(box.bottom()), area_.last.y)}};
    const GridSize size = area_.size();
    forEachTile(touched, [&](Tile tile) { values_[size.indexOf(tile - area_.first)] += thing; });
}

void TileSignatures::markChanges(const TileSignatures& other, BitPlane& changed) const {
    std::size_t index = 0;
    forEachTile(area_, [&](Tile tile) {
        if (values_[index] != other.values_[index]) {
            changed.set(tile);
        }
        ++index;
    });
}

std::vector<TileRect> rectanglesOver(const BitPlane& tiles) {
    std::vector<TileRect> rectangles;
    tiles.forEachInRowOrder([&](Tile tile) {
        TileRect grown{tile, tile};
        std::erase_if(rectangles, [&](TileRect near) {
            const bool joins = near.grown(1).contains(tile);
            if (joins) {
                grown = {{std::min(grown.first.x, near.first.x), std::min(grown.first.y, near.first.y)},
                         {std::max(grown.last.x, near.last.x), std::max(grown.last.y, near.last.y)}};
            }
            return joins;
        });
        rectangles.push_back(grown);
    });
    return rectangles;
}

} // namespace lw::app
