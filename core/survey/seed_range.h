#pragma once

#include "core/base/seed.h"

#include <optional>
#include <string>
#include <vector>

namespace lw {

/// One or more seeds in ascending order: a range with both its ends, or several.
class SeedRange {
public:
    /// Every count up to this is exact as a double, and so in JSON.
    static constexpr std::uint64_t maxCount = std::uint64_t{1} << 53U;

    SeedRange() : SeedRange(1, 1) {}
    SeedRange(Seed first, Seed last) : runs_{{first, last}} {}

    /// Reads "A..B", one seed, or a list of both such as "5,17,90..99". A seed given twice counts once.
    static Result<SeedRange> parse(std::string_view text);
    std::string text() const;

    Seed first() const { return runs_.front().first; }
    std::uint64_t count() const { return runs_.back().before + runs_.back().count(); }
    bool hasGaps() const { return runs_.size() > 1; }
    /// `index` is below count().
    Seed at(std::uint64_t index) const;
    /// How many seeds follow on without a gap from the one at `index`, itself included.
    std::uint64_t consecutiveFrom(std::uint64_t index) const;

    /// The first `seeds` of them, or all. It keeps at least one.
    SeedRange head(std::uint64_t seeds) const;
    /// What is left once `seeds` are done.
    std::optional<SeedRange> after(std::uint64_t seeds) const;

    bool operator==(const SeedRange&) const = default;

private:
    struct Run {
        Seed first = 0;
        Seed last = 0;
        /// The seeds of all earlier runs.
        std::uint64_t before = 0;

        std::uint64_t count() const { return last - first + 1; }
        bool operator==(const Run&) const = default;
    };

    /// They are ascending, with gaps between them.
    explicit SeedRange(std::vector<Run> runs);
    static Result<Run> parseRun(std::string_view text);
    std::vector<Run>::const_iterator runAt(std::uint64_t index) const;

    std::vector<Run> runs_;
};

} // namespace lw
