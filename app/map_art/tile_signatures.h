#pragma once

#include "core/base/random.h"
#include "core/grid/bit_plane.h"

#include <QRectF>

#include <bit>

namespace lw::app {

/// A number for each tile in view that sums up all that is painted on it, so that comparing two maps' tells
/// what must be painted again.
class TileSignatures {
public:
    /// `setting` stands for whatever affects every tile.
    TileSignatures(TileRect area, int tileSize, std::uint64_t setting)
        : area_(area), smudge_(2.0 / tileSize), values_(area.size().area(), setting) {}

    /// How far rounding and smoothing may carry paint past a shape, in tiles.
    double smudge() const { return smudge_; }

    void add(Tile tile, std::uint64_t thing) {
        if (area_.contains(tile)) {
            values_[area_.size().indexOf(tile - area_.first)] += thing;
        }
    }
    /// To each tile that the box, in tile units, touches.
    void add(const QRectF& box, std::uint64_t thing);

    /// Sets the tiles that differ. The areas must be the same.
    void markChanges(const TileSignatures& other, BitPlane& changed) const;

private:
    TileRect area_;
    double smudge_;
    std::vector<std::uint64_t> values_;
};

/// Extends a signature by a value.
inline std::uint64_t signedWith(std::uint64_t signature, std::uint64_t value) {
    return scramble(signature + value + 1);
}

inline std::uint64_t signedWith(std::uint64_t signature, QPointF point) {
    return signedWith(signedWith(signature, std::bit_cast<std::uint64_t>(point.x())),
                      std::bit_cast<std::uint64_t>(point.y()));
}

/// A few rectangles that cover the tiles, and may overlap.
std::vector<TileRect> rectanglesOver(const BitPlane& tiles);

} // namespace lw::app
