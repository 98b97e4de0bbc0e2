#pragma once

#include "core/base/result.h"
#include "core/grid/tile.h"

#include <cstdint>
#include <string_view>

namespace lw::classic {

/// The game keeps a map as a picture of this size.
constexpr GridSize pictureSize{320, 200};

/// The pixels of a file's first picture, row by row. Whatever the bytes, it takes no more time or memory
/// than one such picture needs.
Result<std::vector<std::uint8_t>> decodePicture(std::string_view file);

} // namespace lw::classic
