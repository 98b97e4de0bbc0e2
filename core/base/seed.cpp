#include "core/base/seed.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <charconv>
#include <limits>

namespace lw {

Result<Seed> parseSeed(std::string_view text) {
    Seed seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size()) {
        return fail("", fmt::format("{} is {}; a seed is a whole number from 0 to {}", inQuotes(text),
                                    error == std::errc::result_out_of_range ? "too large" : "not a seed",
                                    std::numeric_limits<Seed>::max()));
    }
    return seed;
}

} // namespace lw
