#pragma once

#include "core/base/seed.h"

#include <cstdint>

namespace lw {

/// Scrambles 64 bits one to one (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
}

/// Names one of a map's independent random streams. Saved maps depend on the names.
struct StreamName {
    consteval StreamName(const char* name) : key(fnv1a(name)) {}
    /// For a name that a project gives.
    explicit constexpr StreamName(std::string_view name) : key(fnv1a(name)) {}
    std::uint64_t key;
};

/// SplitMix64 with its own range mapping: the standard distributions differ between libraries.
class RandomStream {
public:
    constexpr RandomStream(Seed seed, StreamName name) : state_(scramble(scramble(seed) ^ name.key)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

    /// Uniform in 0..limit-1, to within one part in 2^32 / limit.
    constexpr int below(int limit) {
        return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(limit) >> 32U);
    }

    /// A stream of its own that leaves this one where it is, for retries that mustn't move later draws.
    constexpr RandomStream fork(StreamName name) const { return {state_, name}; }

private:
    std::uint64_t state_;
};

} // namespace lw
