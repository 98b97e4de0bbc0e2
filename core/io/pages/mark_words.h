#pragma once

#include "core/io/pages/markup.h"

#include <vector>

// A mark's options may go without dashes, as in `rate iron_mine biome=mountains`, since older Markdown shows
// an inline comment that holds two dashes as text.
namespace lw::io {

/// The words as the command line takes them.
std::vector<std::string> withDashedOptions(std::vector<std::string> words);

/// A pair of marks for a command whose options are each one word. They stand on lines of their own, unless
/// the text that they hold is a part of a line.
std::string pageMarksFor(const std::vector<std::string>& words, Markup markup, std::string_view text = {});

} // namespace lw::io
