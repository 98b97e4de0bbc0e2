#include "core/expression/tokens.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace lw {
namespace {

constexpr std::array<std::string_view, 8> pairedSymbols{"<=", ">=", "==", "!=", "&&", "||", "<>", "=>"};

bool isDigitByte(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordByte(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || isDigitByte(letter) ||
           letter == '_' || letter == '.';
}

/// A number takes in the letters that follow it, so that 12abc is refused as one thing.
Token firstToken(std::string_view text) {
    std::size_t length = 1;
    if (isWordByte(text[0])) {
        const bool number = isDigitByte(text[0]) || text[0] == '.';
        const auto isExponentSign = [&](std::size_t i) {
            return number && (text[i] == '-' || text[i] == '+') && (text[i - 1] == 'e' || text[i - 1] == 'E');
        };
        while (length < text.size() && (isWordByte(text[length]) || isExponentSign(length))) {
            ++length;
        }
        return {number ? Token::Kind::Number : Token::Kind::Word, text.substr(0, length)};
    }
    if (std::ranges::find(pairedSymbols, text.substr(0, 2)) != pairedSymbols.end()) {
        length = 2;
    }
    while (length < text.size() && characterCount(text.substr(length, 1)) == 0) {
        ++length;
    }
    return {Token::Kind::Symbol, text.substr(0, length)};
}

} // namespace

bool Token::is(std::string_view spelling) const {
    return text.size() == spelling.size() && lowerAscii(text) == spelling;
}

std::vector<Token> tokenise(std::string_view text) {
    std::vector<Token> tokens;
    std::size_t column = 1;
    while (!text.empty()) {
        Token token = firstToken(text);
        token.column = column;
        // Text pasted from a page often has non-breaking spaces.
        if (!trim(token.text).empty() && token.text != "\u00A0") {
            tokens.push_back(token);
        }
        column += characterCount(token.text);
        text.remove_prefix(token.text.size());
    }
    tokens.push_back({Token::Kind::End, text, column});
    return tokens;
}

} // namespace lw
