#pragma once

#include <QColor>

#include <cstdint>

namespace lw::app {

/// Four bytes with a spare byte above each, so that one multiplication scales them all.
using WideColor = std::uint64_t;

constexpr WideColor wideLanes = 0x00FF00FF00FF00FFU;
/// The share, in `blend`, that means all.
constexpr int wholeShare = 256;

constexpr WideColor widened(QRgb color) {
    return (color | WideColor{color} << 24U) & wideLanes;
}

constexpr QRgb narrowed(WideColor color) {
    return static_cast<QRgb>(color | color >> 24U);
}

constexpr QRgb opaque(WideColor color) {
    return narrowed(color) | 0xFF000000U;
}

constexpr WideColor blend(WideColor from, WideColor to, int share) {
    return ((from << 8U) + (to - from) * static_cast<WideColor>(share)) >> 8U & wideLanes;
}

} // namespace lw::app
