#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lw {

struct Color {
    std::uint32_t rgb = 0;

    /// Reads "#rrggbb".
    static std::optional<Color> parse(std::string_view text);
    std::string hex() const;

    bool operator==(const Color&) const = default;
};

} // namespace lw
