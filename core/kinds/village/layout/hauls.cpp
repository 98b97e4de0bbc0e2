#include "core/kinds/village/layout/hauls.h"

#include "core/grid/wavefront.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/placement/walk.h"

namespace lw::village {

Hauls::Hauls(const Map& map) : size_(map.size), target_(haulTarget(map)) {
    if (!map.walk.haul) {
        return;
    }
    steps_.resize(size_.area());
    if (!size_.contains(target_)) {
        return;
    }
    Walk walk(size_, {target_, target_}, map.terrain().classes);
    walk.explore(planesOf(map.terrain(), size_));
    BitPlane start(size_);
    start.set(target_);
    steps_[size_.indexOf(target_)] = 0;
    Wavefront wave(size_);
    for (wave.start(start, walk.open()); wave.advance();) {
        wave.touched().forEachSetTile([&](Tile tile) { steps_[size_.indexOf(tile)] = wave.steps(); });
    }
}

std::optional<int> Hauls::from(TileRect footprint) const {
    if (steps_.empty()) {
        return footprint.distanceTo(target_);
    }
    std::optional<int> fewest;
    forEachTile(footprint.clippedTo(size_), [&](Tile tile) {
        if (const auto steps = steps_[size_.indexOf(tile)]) {
            fewest = std::min(*steps, fewest.value_or(*steps));
        }
    });
    return fewest;
}

} // namespace lw::village
