#pragma once

#include "core/io/pages/markup.h"

#include <string_view>
#include <vector>

namespace lw::io {

/// Bytes of a page that its markup doesn't read as prose.
struct VerbatimRange {
    enum class Kind {
        Code,
        /// Only its indentation makes it code.
        IndentedCode,
        /// In Markdown, which passes it on as it is.
        RawHtml
    };

    std::size_t begin = 0;
    std::size_t end = 0;
    Kind kind = Kind::Code;
};

/// In the page's order.
std::vector<VerbatimRange> findVerbatim(std::string_view page, Markup markup);

} // namespace lw::io
