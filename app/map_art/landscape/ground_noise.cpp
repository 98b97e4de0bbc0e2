#include "app/map_art/landscape/ground_noise.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lw::app {
namespace {

struct NoiseOctave {
    /// How many waves fit the square each way.
    int waves = 1;
    float height = 1;
};

/// A square of gradient noise that meets itself on all sides.
std::vector<float> repeatingNoise(int side, Seed seed, std::initializer_list<NoiseOctave> octaves) {
    std::vector<float> sum(static_cast<std::size_t>(side) * side);
    RandomStream random(seed, "ground");
    for (const auto [waves, height] : octaves) {
        std::vector<float> east(static_cast<std::size_t>(waves) * waves);
        std::vector<float> south(east.size());
        for (std::size_t i = 0; i < east.size(); ++i) {
            const float angle = static_cast<float>(random.below(360)) * std::numbers::pi_v<float> / 180;
            east[i] = height * std::cos(angle);
            south[i] = height * std::sin(angle);
        }
        for (int y = 0; y < side; ++y) {
            const int upper = y * waves / side * waves;
            const int lower = (upper + waves) % (waves * waves);
            const float v = static_cast<float>(y * waves % side) / static_cast<float>(side);
            for (int x = 0; x < side; ++x) {
                const int left = x * waves / side;
                const int right = (left + 1) % waves;
                const float u = static_cast<float>(x * waves % side) / static_cast<float>(side);
                const auto along = [&](int row, float down) {
                    const float from = east[row + left] * u + south[row + left] * down;
                    const float to = east[row + right] * (u - 1) + south[row + right] * down;
                    return from + (to - from) * u * u * (3 - 2 * u);
                };
                const float above = along(upper, v);
                sum[y * side + x] += above + (along(lower, v - 1) - above) * v * v * (3 - 2 * v);
            }
        }
    }
    return sum;
}

/// Squeezed rather than cut off, so that the extremes have no flat tops.
std::uint32_t noiseByte(float value) {
    return static_cast<std::uint32_t>(128 + 127 * value / std::sqrt(1 + value * value));
}

GroundNoise makeGroundNoise() {
    constexpr int side = GroundNoise::side;
    const std::vector<float> east = repeatingNoise(side, 1, {{7, 3.4F}, {17, 2.2F}, {43, 0.8F}});
    const std::vector<float> south = repeatingNoise(side, 2, {{7, 3.4F}, {17, 2.2F}, {43, 0.8F}});
    const std::vector<float> mottle = repeatingNoise(side, 3, {{5, 1.5F}, {19, 1.3F}, {53, 0.9F}});
    const std::vector<float> height = repeatingNoise(side, 4, {{15, 11}, {37, 3}});
    GroundNoise noise;
    noise.texels.reserve(std::size_t{side + 1} * (side + 1));
    for (int y = 0; y <= side; ++y) {
        for (int x = 0; x <= side; ++x) {
            const int here = y % side * side + x % side;
            const float slope = height[(y + 1) % side * side + (x + 1) % side] - height[here];
            noise.texels.push_back(noiseByte(east[here]) | noiseByte(south[here]) << 8U |
                                   noiseByte(mottle[here]) << 16U | noiseByte(slope) << 24U);
        }
    }
    return noise;
}

} // namespace

const GroundNoise& GroundNoise::shared() {
    static const GroundNoise noise = makeGroundNoise();
    return noise;
}

} // namespace lw::app
