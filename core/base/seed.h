#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <string_view>

namespace lw {

using Seed = std::uint64_t;

/// The 64-bit FNV-1a hash of the bytes. Applied to a village id's UTF-8, it gives the village's seed.
constexpr std::uint64_t fnv1a(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

/// Reads a decimal seed.
Result<Seed> parseSeed(std::string_view text);

} // namespace lw
