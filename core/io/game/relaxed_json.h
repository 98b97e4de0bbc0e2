#pragma once

#include <string>

namespace lw::io {

/// Games keep JSON with comments and trailing commas. These become spaces, so that all else keeps its line.
std::string asStrictJson(std::string text);

} // namespace lw::io
