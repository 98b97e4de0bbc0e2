#pragma once

#include <string_view>
#include <vector>

namespace lw::io {

/// Bytes of a page that Markdown shows as code.
struct CodeRange {
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Whether only its indentation makes it code.
    bool indented = false;
};

/// In the page's order, as CommonMark with tables has them.
std::vector<CodeRange> findMarkdownCode(std::string_view page);

} // namespace lw::io
