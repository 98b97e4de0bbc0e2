#pragma once

#include <string>
#include <string_view>

// Another program's output, which may be any bytes, inside our messages.
namespace lw::io {

/// As valid UTF-8, without colours or other control characters than tabs and line ends.
std::string printableOutput(std::string_view output);
/// As one short line in quotes.
std::string quotedOutput(std::string_view output);

} // namespace lw::io
