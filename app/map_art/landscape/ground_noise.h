#pragma once

#include <cstdint>
#include <vector>

namespace lw::app {

/// The unevenness of the ground. It depends on place alone, so that it holds still while sliders move, and it
/// repeats, so that it can meet itself round the world.
struct GroundNoise {
    /// In tiles.
    static constexpr int period = 16;
    /// In texels.
    static constexpr int side = 256;

    static const GroundNoise& shared();

    /// With the first row and column again at the end. From the lowest byte up, each around 128: the drift
    /// east and south, the mottle, and the light on broken ground with the sun in the north-west.
    std::vector<std::uint32_t> texels;
};

} // namespace lw::app
