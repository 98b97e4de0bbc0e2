#pragma once

#include <string>
#include <string_view>

namespace lw::io {

/// Text for an element or an attribute of XML or HTML. What XML can't hold at all is replaced.
std::string escapeMarkup(std::string_view text);

/// A URL that holds the bytes themselves.
std::string dataUrl(std::string_view mimeType, std::string_view bytes);

} // namespace lw::io
