#pragma once

#include "app/map_art/landscape/ground_kernels.h"
#include "app/map_art/landscape/land_tile.h"

#include <span>

namespace lw::app {

/// A world's land and water at any place, between its tiles too: coasts wander and terrains run into one
/// another, but the middle of each tile keeps the tile's own ground.
class Ground {
public:
    explicit Ground(const LandGrid& grid);

    const GroundCells& cells() const { return cells_; }
    /// To the nearest tile across the shore, up to a few.
    int stepsToShore(Tile tile) const { return reaches_[indexOf(tile)]; }

private:
    void measureShores(const LandGrid& grid);
    void colorCells(const LandGrid& grid);
    void joinEnds(int width);
    std::size_t indexOf(Tile tile) const {
        return cells_.size.indexOf(tile + Tile{GroundCells::margin, GroundCells::margin});
    }

    GroundCells cells_;
    std::vector<std::uint8_t> reaches_;
};

/// Of at most a batch.
inline Places placesOf(std::span<const QPointF> points) {
    Places places;
    for (std::size_t index = 0; index < points.size(); ++index) {
        places.x[index] = static_cast<float>(points[index].x());
        places.y[index] = static_cast<float>(points[index].y());
    }
    return places;
}

/// Calls `visit(Places, first, count)` for one batch of the points after another.
template <class Visit>
void forEachBatch(std::span<const QPointF> points, Visit visit) {
    for (std::size_t first = 0; first < points.size(); first += batchSize) {
        const std::size_t count = std::min<std::size_t>(batchSize, points.size() - first);
        visit(placesOf(points.subspan(first, count)), first, count);
    }
}

} // namespace lw::app
