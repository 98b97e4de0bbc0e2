#pragma once

#include "core/base/random.h"
#include "core/kinds/village/constants.h"
#include "core/kinds/village/steps/step.h"

#include <array>
#include <vector>

namespace lw::village {

struct StarterCentres {
    std::array<Tile, 2> grove;
    Tile outcrop;
};

/// The tiles at the starters' distance from the centre, and the ways to share them out without overlap.
class StarterRing {
public:
    StarterRing(const Step& step, const GeneratorConstants& constants);

    bool hasRoom() const { return !choices_.empty(); }
    StarterCentres draw(RandomStream stream) const;

private:
    bool outcropFits(const std::array<Tile, 2>& grove, Tile outcrop) const;

    int separation_;
    /// Clockwise from east.
    std::vector<Tile> ring_;
    /// Each grove that leaves room, with an outcrop to fall back on.
    std::vector<StarterCentres> choices_;
};

} // namespace lw::village
