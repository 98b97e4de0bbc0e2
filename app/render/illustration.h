#pragma once

#include "core/map/map.h"

#include <memory>

class QPainter;

namespace lw::app {

/// One map prepared for the illustrated style. Each map kind has art of its own.
class Illustration {
public:
    virtual ~Illustration() = default;

    /// Paints at least the visible tiles, with the map's corner at the painter's origin.
    virtual void paint(QPainter& painter, int tileSize, TileRect visible) const = 0;
};

std::unique_ptr<Illustration> illustrateVillage(const Map& map);

} // namespace lw::app
