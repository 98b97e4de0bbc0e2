#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lw::io {

/// For telling someone that they have picked the wrong file: "a Tiled map", "a PNG picture", "text".
/// Nothing for bytes of no common format.
std::optional<std::string> commonFormatOf(std::string_view bytes);

/// Why a file that holds zero bytes can't be read as text.
std::string notTextMessage(std::string_view bytes);

} // namespace lw::io
