#include "app/map_art/landscape/ground_pixels.h"

#include "app/map_art/landscape/color_blend.h"

#include <QImage>
#include <QPainter>

#include <algorithm>

namespace lw::app {
namespace {

/// The picture is made this many rows of samples at a time, so that it stays in the processor's cache.
constexpr int sampleRowsABand = 8;

ShoreShades shoreShades(int tileSize) {
    const double pixel = shore::slope / static_cast<double>(tileSize);
    const auto ramp = [](double value, double width) { return std::clamp(value / width + 0.5, 0.0, 1.0); };
    ShoreShades shades;
    for (int i = 1; i < ShoreShades::count; ++i) {
        const double height =
            ShoreShades::bottom + (ShoreShades::top - ShoreShades::bottom) * (i + 0.5) / ShoreShades::count;
        // A line thinner than a pixel is fainter instead.
        const auto line = [&](double middle, double width) {
            return ramp(height - middle + width / 2, pixel) - ramp(height - middle - width / 2, pixel);
        };
        const double ink = 0.6 * line(0, std::clamp(0.9 * pixel, 0.024, 0.11));
        const double foam = 0.55 * line(-0.075, 0.05) + 0.2 * line(-0.27, 0.03);
        shades.all[i] = ShoreShades::packed(
            qRound(wholeShare * ramp(height, pixel)),
            qRound(wholeShare * ramp(shore::beachTop - height, std::clamp(pixel, 0.12, 0.3))),
            qRound(wholeShare * std::abs(ink - foam)), ink > foam);
    }
    shades.all.back() = ShoreShades::packed(wholeShare, 0, 0, false);
    return shades;
}

int wholeBatches(int count) {
    return (count + batchSize - 1) / batchSize * batchSize;
}

GroundRow groundRowOf(int width) {
    const std::size_t size = width + batchSize;
    return {std::vector<float>(size), std::vector<QRgb>(size), std::vector<QRgb>(size)};
}

} // namespace

void paintGroundPixels(QPainter& painter, const Ground& ground, std::span<const RiverStroke> rivers,
                       std::span<const Stamp> props, const LandView& view) {
    const int step = view.sampleStep();
    const QRect& area = view.area();
    // Samples lie at the same pixels whatever part is painted, so that parts fit together.
    const QPoint corner(area.left() / step * step, area.top() / step * step);
    const int width = wholeBatches(area.right() + 1 - corner.x());
    std::vector<float> columns(wholeBatches(width / step + 2));
    for (int index = 0; index < std::ssize(columns); ++index) {
        columns[index] = static_cast<float>(view.placeOf({corner.x() + index * step + 0.5, 0}).x());
    }
    GroundRow samples = groundRowOf(static_cast<int>(columns.size()));
    // Between samples that are further apart, a crisp edge would show steps.
    const Meeting meeting = 5 * step < view.tileSize() ? Meeting::Crisp : Meeting::Soft;
    const auto sample = [&](int y, GroundRow& row) {
        sampleRow(ground.cells(), columns, static_cast<float>(view.placeOf({0, y + 0.5}).y()), meeting,
                  samples);
        spreadSamples(samples, step, row);
    };

    const ShoreShades shades = shoreShades(view.tileSize());
    QImage image(width + batchSize, sampleRowsABand * step, QImage::Format_RGB32);
    image.fill(Qt::black);
    PixelBand band{.step = step,
                   .stride = image.width(),
                   .pixels = reinterpret_cast<QRgb*>(image.bits()),
                   .rows = std::vector(sampleRowsABand + 1, groundRowOf(width))};
    sample(corner.y(), band.rows.back());
    for (int top = corner.y(); top <= area.bottom(); top += image.height()) {
        const int rows = std::min((area.bottom() - top) / step + 1, sampleRowsABand);
        band.area = {corner.x(), top, width, rows * step};
        std::swap(band.rows.front(), band.rows.back());
        for (int row = 1; row <= rows; ++row) {
            sample(top + row * step, band.rows[row]);
        }
        fillGround(band, shades);
        addStrokes(band, rivers);
        addStamps(band, props);
        const QRect shown = band.area & area;
        painter.drawImage(shown.topLeft(), image, shown.translated(-band.area.topLeft()));
    }
}

} // namespace lw::app
