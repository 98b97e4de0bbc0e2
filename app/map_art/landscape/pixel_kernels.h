#pragma once

#include "app/map_art/landscape/ground_kernels.h"
#include "app/map_art/landscape/river_stroke.h"

#include <QRect>

#include <span>

// A landscape's pixels, compiled once per instruction set. All give the same picture.
namespace lw::app {

/// What the shore does to a pixel, for heights from `bottom` to `top`. The first is all water and the last
/// all land.
struct ShoreShades {
    static constexpr float bottom = -0.4F;
    static constexpr float top = 0.3F;
    static constexpr int count = 512;

    /// Shares up to wholeShare. The line, less than that, is ink if `isInk` and otherwise foam.
    static constexpr std::uint32_t packed(std::uint32_t land, std::uint32_t sand, std::uint32_t line,
                                          bool isInk) {
        return land | sand << 10U | line << 20U | (isInk ? 1U << 31U : 0U);
    }

    std::array<std::uint32_t, count> all{};
};

/// Some rows of the picture, from one row of samples to a later one.
struct PixelBand {
    /// Its place in the picture. The width is a whole number of batches.
    QRect area;
    /// Pixels from sample to sample.
    int step = 1;
    /// From row to row, with a batch to spare.
    std::ptrdiff_t stride = 0;
    QRgb* pixels = nullptr;
    /// The ground at each pixel of every `step`th row, and of the one after the last.
    std::vector<GroundRow> rows;
};

/// A premultiplied picture in its place. Its pixels have a batch to spare after the last row.
struct Stamp {
    const QRgb* pixels = nullptr;
    QRect box;
};

/// Blends between samples that are `step` pixels apart, for every pixel of `row`.
void spreadSamples(const GroundRow& samples, int step, GroundRow& row);
void fillGround(const PixelBand& band, const ShoreShades& shades);
void addStrokes(const PixelBand& band, std::span<const RiverStroke> strokes);
void addStamps(const PixelBand& band, std::span<const Stamp> stamps);

} // namespace lw::app
