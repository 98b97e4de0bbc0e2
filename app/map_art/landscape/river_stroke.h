#pragma once

#include <QPointF>
#include <QRgb>

#include <optional>

namespace lw::app {

/// A straight stroke with round ends, in pixels.
struct RiverStroke {
    QPointF from;
    QPointF to;
    double radius = 0;
    QRgb color = 0;
    /// Set near the shore: the stroke fades out where the ground is lower than this.
    std::optional<float> lowest;

    /// Its dot product with a step from `from` is how far along the stroke that leads, from 0 to 1.
    QPointF shareAPixel() const { return (to - from) / (QPointF::dotProduct(to - from, to - from) + 1e-9); }
};

} // namespace lw::app
