#include "app/map_art/landscape/pixel_kernels.h"

#include <algorithm>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/map_art/landscape/pixel_kernels.cpp"
#include <hwy/foreach_target.h>

// After that, so that it is read for each instruction set.
#include "app/map_art/landscape/color_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace lw::app::HWY_NAMESPACE {

struct Column {
    Reals height;
    Colors land;
    Colors water;
};

HWY_INLINE Column columnOf(const GroundRow& row, int x) {
    return {hn::LoadU(RealLanes(), &row.heights[x]), hn::LoadU(ColorLanes(), &row.land[x]),
            hn::LoadU(ColorLanes(), &row.water[x])};
}

HWY_INLINE Column pickedFrom(const Column& column, Wholes lanes) {
    const auto colorLanes = hn::IndicesFromVec(ColorLanes(), lanes);
    return {hn::TableLookupLanes(column.height, hn::IndicesFromVec(RealLanes(), lanes)),
            hn::TableLookupLanes(column.land, colorLanes), hn::TableLookupLanes(column.water, colorLanes)};
}

void spreadSamplesKernel(const GroundRow& samples, int step, GroundRow& row) {
    const auto width = static_cast<int>(row.heights.size()) - batchSize;
    const Reals perPixel = reals(1.F / static_cast<float>(step));
    const std::div_t advance = std::div(laneCount, step);
    for (int x = 0, sample = 0, beyond = 0; x < width; x += laneCount) {
        const Reals past = laneNumbers() + reals(static_cast<float>(beyond));
        const Wholes lanes = truncated((past + reals(0.5F)) * perPixel);
        const Reals share = (past - asReals(lanes) * reals(static_cast<float>(step))) * perPixel;
        const Column west = pickedFrom(columnOf(samples, sample), lanes);
        const Column east = pickedFrom(columnOf(samples, sample + 1), lanes);
        const Colors land = blended(west.land, east.land, sharesOf(share));
        const bool hasOneColor =
            hn::AllTrue(ColorLanes(), hn::And(hn::Eq(west.land, west.water), hn::Eq(east.land, east.water)));
        hn::StoreU(between(west.height, east.height, share), RealLanes(), &row.heights[x]);
        hn::StoreU(land, ColorLanes(), &row.land[x]);
        hn::StoreU(hasOneColor ? land : blended(west.water, east.water, sharesOf(share)), ColorLanes(),
                   &row.water[x]);
        sample += advance.quot;
        beyond += advance.rem;
        if (beyond >= step) {
            beyond -= step;
            ++sample;
        }
    }
}

/// A blend from one colour to another, row by row.
class Gradient {
public:
    HWY_INLINE Gradient(Colors from, Colors to, int rows)
        : low_(hn::ShiftLeft<8>(lowPair(from))), high_(hn::ShiftLeft<8>(highPair(from))),
          lowStep_(hn::Mul(lowPair(to) - lowPair(from), colors(wholeShare / rows))),
          highStep_(hn::Mul(highPair(to) - highPair(from), colors(wholeShare / rows))) {}

    HWY_INLINE Colors next() {
        const Colors color = joinedPairs(low_, high_);
        low_ = low_ + lowStep_;
        high_ = high_ + highStep_;
        return color;
    }

private:
    Colors low_;
    Colors high_;
    Colors lowStep_;
    Colors highStep_;
};

HWY_INLINE void storeOpaque(Colors color, QRgb* pixels) {
    hn::StoreU(hn::Or(color, colors(opaque(0))), ColorLanes(), pixels);
}

HWY_INLINE Reals heightAtRow(Reals north, Reals south, int row, int step) {
    return between(north, south, reals(static_cast<float>(row) / static_cast<float>(step)));
}

HWY_INLINE Colors shorePixels(Reals height, Colors land, Colors water, const ShoreShades& shades) {
    constexpr float shadesAHeight = ShoreShades::count / (ShoreShades::top - ShoreShades::bottom);
    const Reals level = (height - reals(ShoreShades::bottom)) * reals(shadesAHeight);
    const Colors shade = hn::GatherIndex(ColorLanes(), shades.all.data(),
                                         truncated(clamped(level, 0, ShoreShades::count - 1)));
    const Colors field = colors(0x3FF);
    const Colors sand = hn::Mul(hn::And(hn::ShiftRight<10>(shade), field), hn::ShiftRight<24>(land));
    const Colors beach = blended(land, colors(shore::sand), hn::ShiftRight<8>(sand));
    const Colors line =
        chosen(hn::Lt(hn::BitCast(WholeLanes(), shade), wholes(0)), colors(shore::ink), colors(0xFFFFFFFFU));
    return blended(blended(water, beach, hn::And(shade, field)), line,
                   hn::And(hn::ShiftRight<20>(shade), field));
}

void fillGroundKernel(const PixelBand& band, const ShoreShades& shades) {
    const int step = band.step;
    const int width = band.area.width();
    const std::ptrdiff_t stride = band.stride;
    for (int row = 0; row * step < band.area.height(); ++row) {
        for (int x = 0; x < width; x += laneCount) {
            const Column north = columnOf(band.rows[row], x);
            const Column south = columnOf(band.rows[row + 1], x);
            const auto isLand = hn::Gt(hn::Min(north.height, south.height), reals(ShoreShades::top));
            const auto isWater = hn::Lt(hn::Max(north.height, south.height), reals(ShoreShades::bottom));
            QRgb* pixels = band.pixels + stride * row * step + x;
            if (hn::AllTrue(RealLanes(), hn::Or(isLand, isWater))) {
                Gradient plain(chosen(isLand, north.land, north.water),
                               chosen(isLand, south.land, south.water), step);
                for (int y = 0; y < step; ++y, pixels += stride) {
                    storeOpaque(plain.next(), pixels);
                }
                continue;
            }
            Gradient land(north.land, south.land, step);
            Gradient water(north.water, south.water, step);
            for (int y = 0; y < step; ++y, pixels += stride) {
                const Reals height = heightAtRow(north.height, south.height, y, step);
                storeOpaque(shorePixels(height, land.next(), water.next(), shades), pixels);
            }
        }
    }
}

HWY_INLINE Reals narrowed(double value) {
    return reals(static_cast<float>(value));
}

/// `box` is within the band, and relative to it.
HWY_INLINE void addStroke(const PixelBand& band, const RiverStroke& stroke, const QRect& box) {
    const QPointF along = stroke.to - stroke.from;
    const QPointF shareAPixel = stroke.shareAPixel();
    // From the picture's corner, so that a pixel is the same in any band.
    const QPointF start = stroke.from - QPointF(0.5, 0.5);
    for (int x = box.left(); x <= box.right(); x += laneCount) {
        const Reals east =
            laneNumbers() + reals(static_cast<float>(band.area.left() + x)) - narrowed(start.x());
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const Reals south = narrowed(band.area.top() + y - start.y());
            const Reals share =
                clamped(east * narrowed(shareAPixel.x()) + south * narrowed(shareAPixel.y()), 0, 1);
            const Reals awayEast = east - narrowed(along.x()) * share;
            const Reals awaySouth = south - narrowed(along.y()) * share;
            Reals cover = clamped(
                narrowed(stroke.radius + 0.5) - hn::Sqrt(awayEast * awayEast + awaySouth * awaySouth), 0, 1);
            if (stroke.lowest) {
                const Reals height =
                    heightAtRow(columnOf(band.rows[y / band.step], x).height,
                                columnOf(band.rows[y / band.step + 1], x).height, y % band.step, band.step);
                cover = cover * clamped(reals(1) + (height - reals(*stroke.lowest)) * reals(1 / 0.08F), 0, 1);
            }
            QRgb* pixels = band.pixels + y * band.stride + x;
            storeOpaque(blended(hn::LoadU(ColorLanes(), pixels), colors(stroke.color), sharesOf(cover)),
                        pixels);
        }
    }
}

void addStrokesKernel(const PixelBand& band, std::span<const RiverStroke> strokes) {
    for (const RiverStroke& stroke : strokes) {
        const double reach = stroke.radius + 0.5;
        const double north = std::min(stroke.from.y(), stroke.to.y()) - reach - band.area.top();
        const double south = std::max(stroke.from.y(), stroke.to.y()) + reach - band.area.top();
        if (south < 0 || north > band.area.height()) {
            continue;
        }
        const double west = std::min(stroke.from.x(), stroke.to.x()) - reach - band.area.left();
        const double east = std::max(stroke.from.x(), stroke.to.x()) + reach - band.area.left();
        addStroke(band, stroke,
                  {QPoint(std::max(qRound(west), 0), std::max(qRound(north), 0)),
                   QPoint(std::min(qRound(east), band.area.width()) - 1,
                          std::min(qRound(south), band.area.height()) - 1)});
    }
}

void addStampsKernel(const PixelBand& band, std::span<const Stamp> stamps) {
    const QRect area = band.area;
    const std::ptrdiff_t stride = band.stride;
    for (const Stamp& stamp : stamps) {
        const QRect box = stamp.box;
        const int top = std::max(box.top(), area.top());
        const int rows = std::min(box.bottom(), area.bottom()) + 1 - top;
        const int right = std::min(box.right(), area.right());
        for (int x = std::max(box.left(), area.left()); rows > 0 && x <= right; x += laneCount) {
            const auto within =
                hn::RebindMask(ColorLanes(), hn::Lt(truncated(laneNumbers()), wholes(right + 1 - x)));
            const QRgb* from = &stamp.pixels[(top - box.top()) * box.width() + x - box.left()];
            QRgb* to = &band.pixels[(top - area.top()) * stride + x - area.left()];
            for (int row = 0; row < rows; ++row, from += box.width(), to += stride) {
                const Colors own = hn::IfThenElseZero(within, hn::LoadU(ColorLanes(), from));
                const Colors under = hn::LoadU(ColorLanes(), to);
                const Colors through = colors(wholeShare) - hn::ShiftRight<24>(own);
                hn::StoreU(
                    own + joinedPairs(hn::Mul(lowPair(under), through), hn::Mul(highPair(under), through)),
                    ColorLanes(), to);
            }
        }
    }
}

} // namespace lw::app::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw::app {

// NOLINTBEGIN(readability-identifier-naming): the macro names the tables.
HWY_EXPORT(spreadSamplesKernel);
HWY_EXPORT(fillGroundKernel);
HWY_EXPORT(addStrokesKernel);
HWY_EXPORT(addStampsKernel);
// NOLINTEND(readability-identifier-naming)

void spreadSamples(const GroundRow& samples, int step, GroundRow& row) {
    HWY_DYNAMIC_DISPATCH(spreadSamplesKernel)(samples, step, row);
}

void fillGround(const PixelBand& band, const ShoreShades& shades) {
    HWY_DYNAMIC_DISPATCH(fillGroundKernel)(band, shades);
}

void addStrokes(const PixelBand& band, std::span<const RiverStroke> strokes) {
    HWY_DYNAMIC_DISPATCH(addStrokesKernel)(band, strokes);
}

void addStamps(const PixelBand& band, std::span<const Stamp> stamps) {
    HWY_DYNAMIC_DISPATCH(addStampsKernel)(band, stamps);
}

} // namespace lw::app
#endif
