#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace lw {

/// A decimal held exactly. Generators use it because doubles misround halves.
struct Millionths {
    static constexpr std::int64_t one = 1'000'000;

    std::int64_t count = 0;

    static Millionths from(double value) { return {std::llround(value * one)}; }
    static constexpr Millionths whole(std::int64_t value) { return {value * one}; }
    constexpr double toDouble() const { return static_cast<double>(count) / one; }

    constexpr auto operator<=>(const Millionths&) const = default;
    constexpr Millionths operator+(Millionths other) const { return {count + other.count}; }
    constexpr Millionths operator-(Millionths other) const { return {count - other.count}; }
    /// Drops what is finer than a millionth.
    constexpr Millionths operator*(Millionths other) const { return {count * other.count / one}; }
};

/// numerator / denominator, rounded half up. Neither may be negative.
constexpr std::int64_t roundedQuotient(std::int64_t numerator, std::int64_t denominator) {
    return (2 * numerator + denominator) / (2 * denominator);
}

} // namespace lw
