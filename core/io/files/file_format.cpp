#include "core/io/files/file_format.h"

#include "core/base/text.h"
#include "core/io/files/text_encoding.h"

#include <algorithm>
#include <array>

namespace lw::io {

std::optional<std::string> commonFormatOf(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, const char*>, 6> signatures{
        {{"\x89PNG", "a PNG picture"},
         {"\xFF\xD8\xFF", "a JPEG picture"},
         {"GIF8", "a GIF picture"},
         {"PK\x03\x04", "a workbook or a ZIP archive"},
         {"\x1F\x8B", "a gzip archive"},
         {"CIV5", "a saved game"}}};
    for (const auto& [signature, name] : signatures) {
        if (bytes.starts_with(signature)) {
            return name;
        }
    }
    // Fewer bytes could be the start of anything.
    constexpr std::size_t shortestText = 8;
    const auto decoded = decodeText(bytes);
    const auto isControl = [](unsigned char letter) { return letter < '\t'; };
    if (!decoded || bytes.size() < shortestText || std::ranges::any_of(decoded->text, isControl)) {
        return std::nullopt;
    }
    const std::string_view text = trim(decoded->text);
    if (text.starts_with('<')) {
        return text.find("<map") != std::string_view::npos ? "a Tiled map" : "XML";
    }
    return text.starts_with('{') || text.starts_with('[') ? "JSON" : "text";
}

std::string notTextMessage(std::string_view bytes) {
    const auto format = commonFormatOf(bytes);
    return format && *format != "text"
               ? "is " + *format + ", not text"
               : "isn't text; if it is UTF-16, name that as its encoding (--encoding UTF-16LE)";
}

} // namespace lw::io
