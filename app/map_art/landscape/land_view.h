#pragma once

#include "app/map_art/tile_geometry.h"

namespace lw::app {

/// Where a landscape's places lie in a picture, and which pixels of it are wanted.
class LandView {
public:
    LandView(const TileGeometry& geometry, const QRect& area)
        : area_(area), tileSize_(geometry.tileSize()), rowStep_(geometry.rowStep()),
          top_(geometry.centreOf({}).y() - rowStep_ / 2.0) {}

    const QRect& area() const { return area_; }
    int tileSize() const { return tileSize_; }
    QPointF pixelOf(QPointF place) const { return {place.x() * tileSize_, place.y() * rowStep_ + top_}; }
    QPointF placeOf(QPointF pixel) const { return {pixel.x() / tileSize_, (pixel.y() - top_) / rowStep_}; }

    /// The ground is sampled this many pixels apart.
    int sampleStep() const { return std::clamp((tileSize_ + 2) / 4, 1, 5); }

private:
    QRect area_;
    int tileSize_;
    int rowStep_;
    double top_;
};

} // namespace lw::app
