#pragma once

#include "core/base/result.h"

#include <optional>
#include <string_view>

namespace lw::io {

/// Any name that ICU knows, such as GBK. Nothing where no one has said which it is.
using Encoding = std::optional<std::string>;

/// What text that isn't Unicode is read as, unless its encoding is named.
constexpr const char* assumedEncoding = "Windows-1252";

struct DecodedText {
    /// UTF-8, without a byte-order mark.
    std::string text;
    /// Says that the encoding was assumed, if it was.
    std::vector<std::string> notices;
};

/// A byte-order mark outranks the encoding named. Bytes that the encoding doesn't have are an error.
Result<DecodedText> decodeText(std::string_view bytes, const Encoding& encoding = {});

/// For a file that is written back: UTF-8 that encodeText() turns into the very same bytes.
Result<std::string> decodeExactly(std::string_view bytes, const std::string& encoding);
/// Refuses letters that the encoding doesn't have.
Result<std::string> encodeText(std::string_view text, const std::string& encoding);

} // namespace lw::io
