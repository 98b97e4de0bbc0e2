#include "core/survey/seed_range.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw {
namespace {

/// As in 1..10,000, which as a list would be the seeds 0 to 10.
bool looksLikeThousands(std::string_view afterComma) {
    return afterComma.starts_with('0') && afterComma.substr(0, afterComma.find('.')).size() == 3;
}

} // namespace

SeedRange::SeedRange(std::vector<Run> runs) : runs_(std::move(runs)) {
    std::uint64_t before = 0;
    for (Run& run : runs_) {
        run.before = before;
        before += run.count();
    }
}

Result<SeedRange::Run> SeedRange::parseRun(std::string_view text) {
    const std::size_t dots = text.find("..");
    const std::string_view from = trim(text.substr(0, dots));
    const std::string_view to = dots == std::string_view::npos ? from : trim(text.substr(dots + 2));
    const auto allDigits = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (!allDigits(from) || !allDigits(to)) {
        return fail("", inQuotes(text) + " is not a range of seeds; write two whole numbers from 0 up as "
                                         "FIRST..LAST, such as 1..10000, or a list such as 5,17,90..99");
    }
    const auto first = parseSeed(from);
    const auto last = parseSeed(to);
    if (!first || !last) {
        return fail(first ? last.error() : first.error());
    }
    if (*first > *last) {
        return fail("", fmt::format("the range {0}..{1} is reversed; write {1}..{0}", *first, *last));
    }
    return Run{*first, *last};
}

Result<SeedRange> SeedRange::parse(std::string_view text) {
    std::vector<Run> given;
    for (const std::string& part : split(text, ',')) {
        if (!given.empty() && looksLikeThousands(part)) {
            return fail("", inQuotes(text) + " seems to group thousands, but a comma separates the seeds of "
                                             "a list; write a number as 10000");
        }
        const auto run = parseRun(part);
        if (!run) {
            return fail(run.error());
        }
        given.push_back(*run);
    }
    std::ranges::sort(given, {}, &Run::first);
    std::vector<Run> runs;
    for (const Run& run : given) {
        if (!runs.empty() && (run.first <= runs.back().last || run.first - runs.back().last == 1)) {
            runs.back().last = std::max(runs.back().last, run.last);
        } else {
            runs.push_back(run);
        }
    }
    std::uint64_t room = maxCount;
    for (const Run& run : runs) {
        if (run.last - run.first >= room) {
            return fail("",
                        fmt::format("the range is too long; it may hold at most 2^53 ({}) seeds", maxCount));
        }
        room -= run.count();
    }
    return SeedRange(std::move(runs));
}

std::string SeedRange::text() const {
    std::vector<std::string> parts;
    parts.reserve(runs_.size());
    for (const Run& run : runs_) {
        parts.push_back(hasGaps() && run.count() == 1 ? std::to_string(run.first)
                                                      : fmt::format("{}..{}", run.first, run.last));
    }
    return join(parts, ",");
}

std::vector<SeedRange::Run>::const_iterator SeedRange::runAt(std::uint64_t index) const {
    return std::ranges::upper_bound(runs_, index, {}, &Run::before) - 1;
}

Seed SeedRange::at(std::uint64_t index) const {
    const auto run = runAt(index);
    return run->first + (index - run->before);
}

std::uint64_t SeedRange::consecutiveFrom(std::uint64_t index) const {
    const auto run = runAt(index);
    return run->before + run->count() - index;
}

SeedRange SeedRange::head(std::uint64_t seeds) const {
    const std::uint64_t last = std::clamp<std::uint64_t>(seeds, 1, count()) - 1;
    std::vector<Run> runs(runs_.begin(), runAt(last) + 1);
    runs.back().last = at(last);
    return SeedRange(std::move(runs));
}

std::optional<SeedRange> SeedRange::after(std::uint64_t seeds) const {
    if (seeds >= count()) {
        return std::nullopt;
    }
    std::vector<Run> runs(runAt(seeds), runs_.end());
    runs.front().first = at(seeds);
    return SeedRange(std::move(runs));
}

} // namespace lw
