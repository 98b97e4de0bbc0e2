#include "core/grid/hex.h"

namespace lw {

HexMesh::HexMesh(const HexGrid& grid) : grid_(grid), neighbours_(grid.size.area()) {
    forEachTile(grid.size, [this](Tile tile) {
        for (const HexSide side : hexSides) {
            const auto other = grid_.neighbour(tile, side);
            neighbours_[indexOf(tile)][static_cast<std::size_t>(side)] = other ? indexOf(*other) : none;
        }
    });
}

} // namespace lw
