#pragma once

#include <string_view>
#include <vector>

namespace lw {

/// A piece of an expression's text.
struct Token {
    enum class Kind { Number, Word, Symbol, End };

    Kind kind = Kind::End;
    std::string_view text;
    /// In characters, from 1.
    std::size_t column = 1;

    /// Whether it is this symbol, or this word in any case.
    bool is(std::string_view spelling) const;
};

/// Never fails: a character that the language doesn't have is a symbol of its own. The last token is End.
std::vector<Token> tokenise(std::string_view text);

} // namespace lw
