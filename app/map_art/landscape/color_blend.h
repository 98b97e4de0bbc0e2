#pragma once

#include <QRgb>

#include <cstdint>

namespace lw::app {

/// Two of a colour's bytes with a spare byte above each, so that one multiplication scales both.
constexpr std::uint32_t alternateBytes = 0x00FF00FFU;
/// The share, in a blend, that means all.
constexpr int wholeShare = 256;

constexpr QRgb blend(QRgb from, QRgb to, int share) {
    const auto pairAt = [=](unsigned shift) {
        const std::uint32_t start = from >> shift & alternateBytes;
        const std::uint32_t change = (to >> shift & alternateBytes) - start;
        return ((start << 8U) + change * static_cast<std::uint32_t>(share)) >> 8U & alternateBytes;
    };
    return pairAt(0) | pairAt(8) << 8U;
}

constexpr QRgb opaque(QRgb color) {
    return color | 0xFF000000U;
}

} // namespace lw::app
