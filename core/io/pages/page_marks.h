#pragma once

#include "core/base/result.h"
#include "core/io/pages/markup.h"

#include <string_view>

// The marks in a page between which Landwright keeps text up to date:
// <!-- landwright: COMMAND -->text<!-- /landwright -->
// {/* landwright: COMMAND */}text{/* /landwright */}
namespace lw::io {

struct PageMark {
    /// Of the opening mark, from 1.
    int line = 0;
    /// The command as written, and as the command line takes it.
    std::string command;
    std::vector<std::string> words;
    /// The bytes between the two marks.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Whether the marks share their lines with no other text, so that there is room for a block.
    bool standsAlone = false;
    /// Whether the closing mark is on a later line than the opening one.
    bool spansLines = false;
    /// The page's line ending there, and what continues its list item or quotation.
    std::string newline;
    std::string indent;
    /// What its text is written in.
    Markup markup = Markup::Markdown;
    /// Whether Markdown takes its line for HTML, as it does one that starts with a comment.
    bool inRawHtml = false;

    /// Whether even one line of text goes on a line of its own.
    bool isBlock() const { return standsAlone && spansLines; }

    /// What goes between the marks for a line of text, or for several lines that end in newlines.
    std::string filled(std::string_view text) const;
    /// Whether what stands between the marks shows that text already, however it has been formatted since.
    bool shows(std::string_view written, std::string_view text) const;
};

/// Marks in code are examples, and are passed over. The place of a problem or a notice is "line N".
Result<std::vector<PageMark>> findPageMarks(std::string_view page, Markup markup, Diagnostics& notices);

} // namespace lw::io
