#include "core/survey/seed_range.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace lw {

Result<SeedRange> SeedRange::parse(std::string_view text) {
    const std::size_t dots = text.find("..");
    const std::string_view from = trim(text.substr(0, dots));
    const std::string_view to = dots == std::string_view::npos ? from : trim(text.substr(dots + 2));
    const auto allDigits = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (!allDigits(from) || !allDigits(to)) {
        return fail("", inQuotes(text) + " is not a range of seeds; write two whole numbers from 0 up as "
                                         "FIRST..LAST, such as 1..10000");
    }
    const auto first = parseSeed(from);
    const auto last = parseSeed(to);
    if (!first || !last) {
        return fail(first ? last.error() : first.error());
    }
    if (*first > *last) {
        return fail("", fmt::format("the range {0}..{1} is reversed; write {1}..{0}", *first, *last));
    }
    if (*last - *first >= maxCount) {
        return fail("", fmt::format("the range is too long; it may hold at most 2^53 ({}) seeds", maxCount));
    }
    return SeedRange{*first, *last};
}

std::string SeedRange::text() const {
    return fmt::format("{}..{}", first, last);
}

} // namespace lw
