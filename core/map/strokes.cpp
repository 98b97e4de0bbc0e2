#include "core/map/strokes.h"

#include <cstdlib>

namespace lw {
namespace {

class TileGatherer {
public:
    explicit TileGatherer(const HexGrid& grid) : grid_(grid), taken_(grid.size.area()) {}

    /// False if it is off the map, or is there already.
    bool add(Tile position) {
        const std::optional<Tile> tile = grid_.tileAt(position);
        if (!tile || taken_[grid_.size.indexOf(*tile)]) {
            return false;
        }
        taken_[grid_.size.indexOf(*tile)] = true;
        tiles_.push_back(*tile);
        return true;
    }

    std::vector<Tile> inRowOrder() && {
        std::ranges::sort(tiles_, {}, [this](Tile tile) { return grid_.size.indexOf(tile); });
        return std::move(tiles_);
    }

private:
    HexGrid grid_;
    std::vector<bool> taken_;
    std::vector<Tile> tiles_;
};

std::vector<Tile> positionsBeside(const HexGrid& grid, Tile position) {
    if (grid.shape == GridShape::Square) {
        return {position + Tile{1, 0}, position + Tile{0, 1}, position - Tile{1, 0}, position - Tile{0, 1}};
    }
    std::vector<Tile> beside(hexSides.size());
    std::ranges::transform(hexSides, beside.begin(), [&](HexSide side) { return grid.step(position, side); });
    return beside;
}

/// Of the neighbours that are a step nearer to the line's end, the one that strays least from the line.
Tile stepAlong(const HexGrid& grid, Tile position, Tile from, Tile to) {
    const bool square = grid.shape == GridShape::Square;
    const HexGrid open{grid.size, grid.shape};
    const auto across = [&](Tile tile) { return square ? tile.x : grid.halfColumn(tile); };
    return std::ranges::min(positionsBeside(grid, position), {}, [&](Tile next) {
        const int left = square ? std::abs(to.x - next.x) + std::abs(to.y - next.y) : open.distance(next, to);
        return std::pair(left, std::abs((across(next) - across(from)) * (to.y - from.y) -
                                        (next.y - from.y) * (across(to) - across(from))));
    });
}

} // namespace

std::vector<Tile> tilesAlong(const Map& map, const std::vector<Tile>& path, int radius) {
    const HexGrid grid = map.hexGrid();
    const HexGrid open{grid.size, grid.shape};
    TileGatherer tiles(grid);
    const auto stamp = [&](Tile centre) {
        forEachTile(TileRect{centre, centre}.grown(radius), [&](Tile position) {
            if (map.isHex() ? open.distance(centre, position) <= radius
                            : squaredDistance(centre, position) <= radius * radius) {
                tiles.add(position);
            }
        });
    };
    for (std::size_t leg = 0; leg < path.size(); ++leg) {
        const Tile from = path[leg > 0 ? leg - 1 : 0];
        for (Tile position = from; position != path[leg];
             position = stepAlong(grid, position, from, path[leg])) {
            stamp(position);
        }
        stamp(path[leg]);
    }
    return std::move(tiles).inRowOrder();
}

std::vector<Tile> tilesBetween(const Map& map, Tile corner, Tile oppositeCorner) {
    TileGatherer tiles(map.hexGrid());
    forEachTile(TileRect{{std::min(corner.x, oppositeCorner.x), std::min(corner.y, oppositeCorner.y)},
                         {std::max(corner.x, oppositeCorner.x), std::max(corner.y, oppositeCorner.y)}},
                [&](Tile position) { tiles.add(position); });
    return std::move(tiles).inRowOrder();
}

std::vector<Tile> tilesJoined(const HexGrid& grid, Tile first, const std::function<bool(Tile)>& alike) {
    TileGatherer tiles(grid);
    for (std::vector<Tile> waiting{first}; !waiting.empty();) {
        const std::optional<Tile> tile = grid.tileAt(waiting.back());
        waiting.pop_back();
        if (tile && alike(*tile) && tiles.add(*tile)) {
            std::ranges::copy(positionsBeside(grid, *tile), std::back_inserter(waiting));
        }
    }
    return std::move(tiles).inRowOrder();
}

} // namespace lw
