#pragma once

#include "app/map_art/landscape/batch.h"
#include "app/map_art/landscape/ground_noise.h"
#include "core/grid/tile.h"

#include <QRgb>

// The ground between a world's tiles, compiled once per instruction set. All give the same values.
namespace lw::app {

/// The colours and widths of a shore. Widths are heights of the ground.
namespace shore {
constexpr QRgb sand = 0xFFEFE0AEU;
constexpr QRgb ink = 0xFF2F4A52U;
constexpr QRgb surf = 0xFFA4E6E0U;
constexpr float beachTop = 0.15F;
constexpr float surfDepth = 0.7F;
/// How much of the water's colour is surf at the waterline.
constexpr float surfShare = 0.62F;
/// Near the shore, the height changes by about this much in a tile's width.
constexpr float slope = 1.6F;
} // namespace shore

/// The ground at the centres of a world's tiles, row by row, with a margin all round.
struct GroundCells {
    /// Even, so that rows keep their shift.
    static constexpr int margin = 4;

    GridSize size;
    /// Of even and odd rows.
    std::array<float, 2> shifts{};
    /// Null for a swatch.
    const GroundNoise* noise = nullptr;
    /// Fits a whole number of the noise's periods round the world.
    float noiseStretch = 1;

    std::vector<float> heights;
    /// Both colours are carried on a little way past the shore. The land's alpha says how sandy a beach
    /// would be.
    std::vector<QRgb> land;
    std::vector<QRgb> water;
    /// Red is how broken the ground is, and blue how much it faces the sun, around 128. Green and alpha, up
    /// to 15, are how the land's colour gains on its neighbours with each of two noises.
    std::vector<QRgb> grain;
};

struct Places {
    Batch<float> x{};
    Batch<float> y{};
};

/// Near the shore a sample has both colours, with light and shade; elsewhere, its own side's twice.
template <class Heights, class Colors>
struct SamplesOf {
    Heights heights{};
    Colors land{};
    Colors water{};
};

using GroundSamples = SamplesOf<Batch<float>, Batch<QRgb>>;
/// Each has a batch to spare at its end.
using GroundRow = SamplesOf<std::vector<float>, std::vector<QRgb>>;

/// The four tiles that a place takes its colour from, and how much from each.
struct GroundMixture {
    float height = 0;
    std::array<QRgb, 4> land{};
    std::array<float, 4> landShares{};
    std::array<QRgb, 4> water{};
    std::array<float, 4> waterShares{};
};

/// Above 0 on land and below it on water. They level off a few tiles from the shore.
Batch<float> heightsAt(const GroundCells& cells, const Places& places);
/// How far the ground that belongs at each place has wandered from it.
Places driftsAt(const GroundCells& cells, const Places& places);
GroundSamples samplesAt(const GroundCells& cells, const Places& places);
Batch<GroundMixture> mixturesAt(const GroundCells& cells, const Places& places);

/// In a crisp one, terrains meet in a narrower band.
enum class Meeting { Soft, Crisp };

/// At each of `columns`, which are a whole number of batches.
void sampleRow(const GroundCells& cells, const std::vector<float>& columns, float y, Meeting meeting,
               GroundRow& row);

} // namespace lw::app
