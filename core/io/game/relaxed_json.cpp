#include "core/io/game/relaxed_json.h"

#include <algorithm>

namespace lw::io {

std::string asStrictJson(std::string text) {
    // The last letter that counts, outside comments.
    char* previous = nullptr;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const std::size_t end = rest[1] == '/' ? rest.find_first_of("\r\n") : rest.find("*/", 2);
            const std::size_t length =
                std::min(end, rest.size()) + (rest[1] == '*' && end < rest.size() ? 2 : 0);
            std::replace_if(
                &text[at], &text[at] + length, [](char letter) { return letter != '\n'; }, ' ');
            at += length - 1;
        } else if (static_cast<unsigned char>(rest[0]) > ' ') {
            if ((rest[0] == ']' || rest[0] == '}') && previous != nullptr && *previous == ',') {
                *previous = ' ';
            }
            previous = &text[at];
            for (bool inString = rest[0] == '"'; inString && ++at < text.size();) {
                inString = text[at] != '"';
                at += text[at] == '\\' ? 1 : 0;
            }
        }
    }
    return text;
}

} // namespace lw::io
