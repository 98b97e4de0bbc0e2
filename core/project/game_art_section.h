#pragma once

#include "core/project/project.h"

namespace lw {

constexpr const char* gameArtKey = "game_art";
constexpr int maxArtTileId = 1'000'000;

/// Only its form. Files that are missing make a notice where a map is drawn, and no invalid project.
void checkGameArt(const Reader& in, const Project& project);

} // namespace lw
