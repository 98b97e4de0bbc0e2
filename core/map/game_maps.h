#pragma once

#include "core/map/map.h"

// Landwright's own generators count their versions from 1.
namespace lw {

/// The generator version of a map that the game's own program made.
constexpr int gameGeneratorVersion = 0;
/// That of a map which is shown while the game's is awaited, or after it has failed. Its warning says which.
constexpr int standInVersion = -1;

/// Such a map may be shown, but never measured or written.
inline bool isStandIn(const Map& map) {
    return map.generatorVersion == standInVersion;
}

} // namespace lw
