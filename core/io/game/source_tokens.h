#pragma once

#include "core/base/result.h"

#include <optional>
#include <string_view>

// The words of a TypeScript, JavaScript or JSON file, without its comments.
namespace lw::io {

constexpr std::size_t maxSourceTokens = 2'000'000;

struct SourceToken {
    /// Text is a whole string. Other is a sign, a regular expression or part of a template with `${}`.
    enum class Type { Word, Number, Text, Open, Close, Other, End };

    Type type = Type::End;
    /// A view into the source.
    std::string_view text;
    int line = 1;
    bool startsLine = false;
    /// The position of the token after this one or, for an opening bracket, after its closing one.
    std::size_t next = 0;
};

/// The last token is an End. Refuses brackets, strings and comments that aren't closed.
Result<std::vector<SourceToken>> sourceTokens(std::string_view source);

/// Nothing for what has no exact meaning here, such as 10n or an escape that doesn't exist.
std::optional<double> numberIn(const SourceToken& token);
std::optional<std::string> textIn(const SourceToken& token);

/// Whether it can be a key without quotes.
bool isPlainKey(std::string_view key);

/// "line 7".
std::string linePlace(int line);

} // namespace lw::io
