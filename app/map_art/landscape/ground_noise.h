#pragma once

#include "app/map_art/landscape/wide_color.h"

#include <vector>

namespace lw::app {

/// The unevenness of the ground. It depends on place alone, so that it holds still while sliders move, and it
/// repeats, so that it can meet itself round the world.
class GroundNoise {
public:
    /// Each is from -1 to 1.
    struct Values {
        float east = 0;
        float south = 0;
        float mottle = 0;
        /// The light on broken ground, with the sun in the north-west.
        float crags = 0;
    };

    /// In tiles.
    static constexpr int period = 16;

    static const GroundNoise& shared();

    /// In tiles, and no further west or north than one period.
    Values at(float x, float y) const {
        constexpr int perTile = side / period * wholeShare;
        const int u = static_cast<int>((x + period) * perTile);
        const int v = static_cast<int>((y + period) * perTile);
        const WideColor* north = &texels_[(v / wholeShare % side) * (side + 1) + u / wholeShare % side];
        const WideColor* south = north + side + 1;
        const WideColor upper = blend(north[0], north[1], u % wholeShare);
        const WideColor lower = blend(south[0], south[1], u % wholeShare);
        const WideColor fine = (upper << 8U) + (lower - upper) * static_cast<WideColor>(v % wholeShare);
        const auto lane = [fine](unsigned shift) {
            return static_cast<float>(static_cast<int>(fine >> shift & 0xFFFFU)) * (1.F / 32768) - 1;
        };
        return {lane(0), lane(16), lane(32), lane(48)};
    }

private:
    static constexpr int side = 256;

    GroundNoise();

    /// With the first row and column again at the end.
    std::vector<WideColor> texels_;
};

} // namespace lw::app
