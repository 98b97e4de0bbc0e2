#include "app/map_art/landscape/ground_pixels.h"

#include <QImage>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace lw::app {
namespace {

/// The picture is made this many rows of samples at a time, so that it stays in the processor's cache.
constexpr int sampleRowsABand = 16;
/// Between these heights a pixel is part of the shore.
constexpr float shoreBottom = -0.4F;
constexpr float shoreTop = 0.3F;
constexpr int shoreShadeCount = 512;

/// What the shore does to a pixel at one height.
struct ShoreShade {
    int land = 0;
    int sand = 0;
    /// Of the coast's line or of foam.
    int line = 0;
    WideColor lineColor = 0;
};

std::vector<ShoreShade> shoreShades(int tileSize) {
    const double pixel = shore::slope / static_cast<double>(tileSize);
    const auto ramp = [](double value, double width) { return std::clamp(value / width + 0.5, 0.0, 1.0); };
    std::vector<ShoreShade> shades(shoreShadeCount);
    for (int i = 0; i < shoreShadeCount; ++i) {
        const double height = shoreBottom + (shoreTop - shoreBottom) * (i + 0.5) / shoreShadeCount;
        // A line thinner than a pixel is fainter instead.
        const auto line = [&](double middle, double width) {
            return ramp(height - middle + width / 2, pixel) - ramp(height - middle - width / 2, pixel);
        };
        const double ink = 0.6 * line(0, std::clamp(0.9 * pixel, 0.024, 0.11));
        const double foam = 0.55 * line(-0.075, 0.05) + 0.2 * line(-0.27, 0.03);
        shades[i] = {qRound(wholeShare * ramp(height, pixel)),
                     qRound(wholeShare * ramp(shore::beachTop - height, std::clamp(pixel, 0.12, 0.3))),
                     qRound(wholeShare * std::abs(ink - foam)),
                     widened(ink > foam ? shore::ink : 0xFFFFFFFFU)};
    }
    return shades;
}

/// The square of pixels between four samples: two in `north`, and two in `south`.
struct PixelBlock {
    const Ground::Sample* north = nullptr;
    const Ground::Sample* south = nullptr;
    QRgb* pixels = nullptr;
    qsizetype rowLength = 0;
};

template <int Side>
void fillPlainBlock(const PixelBlock& block, WideColor Ground::Sample::*color) {
    const WideColor northWest = block.north[0].*color;
    const WideColor northEast = block.north[1].*color;
    const WideColor southWest = block.south[0].*color;
    const WideColor southEast = block.south[1].*color;
    QRgb* row = block.pixels;
    if (northWest == northEast && southWest == southEast && northWest == southWest) {
        for (int y = 0; y < Side; ++y, row += block.rowLength) {
            std::fill_n(row, Side, opaque(northWest));
        }
        return;
    }
    for (int y = 0; y < Side; ++y, row += block.rowLength) {
        const WideColor west = blend(northWest, southWest, y * wholeShare / Side);
        const WideColor east = blend(northEast, southEast, y * wholeShare / Side);
        const WideColor step = (east - west) * (wholeShare / Side);
        WideColor sum = west << 8U;
        for (int x = 0; x < Side; ++x, sum += step) {
            row[x] = opaque(sum >> 8U & wideLanes);
        }
    }
}

template <int Side>
void fillShoreBlock(const PixelBlock& block, const ShoreShade* shades) {
    constexpr float shadesAHeight = shoreShadeCount / (shoreTop - shoreBottom);
    QRgb* row = block.pixels;
    for (int y = 0; y < Side; ++y, row += block.rowLength) {
        const auto edge = [&](int side) {
            const Ground::Sample& north = block.north[side];
            const Ground::Sample& south = block.south[side];
            return Ground::Sample{north.height + (south.height - north.height) * static_cast<float>(y) / Side,
                                  blend(north.land, south.land, y * wholeShare / Side),
                                  blend(north.water, south.water, y * wholeShare / Side)};
        };
        const Ground::Sample west = edge(0);
        const Ground::Sample east = edge(1);
        const float step = (east.height - west.height) * (shadesAHeight / Side);
        float level = (west.height - shoreBottom) * shadesAHeight;
        for (int x = 0; x < Side; ++x, level += step) {
            const ShoreShade& shade = shades[std::clamp(static_cast<int>(level), 0, shoreShadeCount - 1)];
            const WideColor land = blend(west.land, east.land, x * wholeShare / Side);
            const WideColor beach =
                blend(land, widened(shore::sand), shade.sand * static_cast<int>(land >> 48U) >> 8U);
            const WideColor water = blend(west.water, east.water, x * wholeShare / Side);
            row[x] = opaque(blend(blend(water, beach, shade.land), shade.lineColor, shade.line));
        }
    }
}

template <int Side>
void fillBlockRow(PixelBlock block, int count, const ShoreShade* shades) {
    for (int i = 0; i < count; ++i, ++block.north, ++block.south, block.pixels += Side) {
        const float lowest = std::min(std::min(block.north[0].height, block.north[1].height),
                                      std::min(block.south[0].height, block.south[1].height));
        const float highest = std::max(std::max(block.north[0].height, block.north[1].height),
                                       std::max(block.south[0].height, block.south[1].height));
        if (lowest > shoreTop || highest < shoreBottom) {
            fillPlainBlock<Side>(block, lowest > 0 ? &Ground::Sample::land : &Ground::Sample::water);
        } else {
            fillShoreBlock<Side>(block, shades);
        }
    }
}

/// `area` is the place of the pixels in the picture.
void addStroke(QRgb* pixels, const QRect& area, const RiverStroke& stroke, const Ground& ground,
               const LandView& view) {
    const double reach = stroke.radius + 0.5;
    const auto [north, south] = std::minmax({stroke.from.y(), stroke.to.y()});
    if (south + reach < area.top() || north - reach > area.bottom() + 1) {
        return;
    }
    const auto [west, east] = std::minmax({stroke.from.x(), stroke.to.x()});
    const int left = std::max(qRound(west - reach), area.left());
    const int right = std::min(qRound(east + reach) - 1, area.right());
    const int bottom = std::min(qRound(south + reach) - 1, area.bottom());
    const auto distanceTo = stroke.ruler();
    for (int y = std::max(qRound(north - reach), area.top()); y <= bottom; ++y) {
        QRgb* row = pixels + (y - area.top()) * area.width();
        for (int x = left; x <= right; ++x) {
            double cover = std::min(std::max(reach - distanceTo({x + 0.5, y + 0.5}), 0.0), 1.0);
            if (stroke.lowest && cover > 0) {
                const float height = ground.heightAt(view.placeOf({x + 0.5, y + 0.5}));
                cover *= std::clamp(1 + (height - *stroke.lowest) / 0.08, 0.0, 1.0);
            }
            QRgb& pixel = row[x - area.left()];
            pixel =
                opaque(blend(widened(pixel), widened(stroke.color), static_cast<int>(cover * wholeShare)));
        }
    }
}

} // namespace

void paintGroundPixels(QPainter& painter, const Ground& ground, std::span<const RiverStroke> rivers,
                       const PropStamps& props, const LandView& view) {
    constexpr std::array fillRows{fillBlockRow<1>, fillBlockRow<2>, fillBlockRow<3>, fillBlockRow<4>,
                                  fillBlockRow<5>};
    const int step = view.sampleStep();
    const QRect& area = view.area();
    // Samples lie at the same pixels whatever part is painted, so that parts fit together.
    const int left = area.left() / step * step;
    const int columns = (area.right() - left) / step + 1;
    const std::vector<ShoreShade> shades = shoreShades(view.tileSize());
    std::vector<Ground::Sample> north(columns + 1);
    std::vector<Ground::Sample> south(columns + 1);
    const auto sample = [&](int y) {
        std::swap(north, south);
        ground.sampleRow(view.placeOf({left + 0.5, y + 0.5}), 1.0 * step / view.tileSize(), south);
    };
    QImage band(columns * step, sampleRowsABand * step, QImage::Format_RGB32);
    sample(area.top() / step * step);
    for (int top = area.top() / step * step; top <= area.bottom(); top += band.height()) {
        for (int y = 0; y < band.height() && top + y <= area.bottom(); y += step) {
            sample(top + y + step);
            fillRows[step - 1](
                {north.data(), south.data(), reinterpret_cast<QRgb*>(band.scanLine(y)), band.width()},
                columns, shades.data());
        }
        const QRect place(QPoint(left, top), band.size());
        auto* pixels = reinterpret_cast<QRgb*>(band.bits());
        for (const RiverStroke& stroke : rivers) {
            addStroke(pixels, place, stroke, ground, view);
        }
        props.addTo(pixels, place);
        painter.drawImage((place & area).topLeft(), band, (place & area).translated(-place.topLeft()));
    }
}

} // namespace lw::app
