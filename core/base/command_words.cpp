#include "core/base/command_words.h"

#include <fmt/format.h>

#include <utility>

namespace lw {

Result<std::vector<std::string>> commandWords(std::string_view command, std::string_view what) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char letter : command) {
        if (quote == 0 && std::string_view(" \t\r\n").find(letter) != std::string_view::npos) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        return fail("", fmt::format("{} opens a quotation with {} and doesn't close it", what, quote));
    }
    return words;
}

} // namespace lw
