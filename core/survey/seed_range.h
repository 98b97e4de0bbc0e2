#pragma once

#include "core/base/seed.h"

#include <optional>
#include <string>

namespace lw {

/// Both ends belong to it.
struct SeedRange {
    /// Every count up to this is exact as a double, and so in JSON.
    static constexpr std::uint64_t maxCount = std::uint64_t{1} << 53U;

    Seed first = 1;
    Seed last = 1;

    /// Reads "A..B", or one seed.
    static Result<SeedRange> parse(std::string_view text);
    std::string text() const;

    std::uint64_t count() const { return last - first + 1; }
    /// The first `seeds` of the range, or all of it.
    SeedRange head(std::uint64_t seeds) const { return {first, seeds < count() ? first + seeds - 1 : last}; }
    /// What is left once `seeds` are done.
    std::optional<SeedRange> after(std::uint64_t seeds) const {
        return seeds < count() ? std::optional(SeedRange{first + seeds, last}) : std::nullopt;
    }

    bool operator==(const SeedRange&) const = default;
};

} // namespace lw
