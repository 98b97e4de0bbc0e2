#include "core/base/color.h"

#include <fmt/format.h>

#include <charconv>

namespace lw {

std::optional<Color> Color::parse(std::string_view text) {
    Color color;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, color.rgb, 16).ptr != end) {
        return std::nullopt;
    }
    return color;
}

std::string Color::hex() const {
    return fmt::format("#{:06x}", rgb);
}

} // namespace lw
