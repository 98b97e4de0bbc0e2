#pragma once

#include "core/map/map.h"

#include <string>

// Writes the game's file formats, so that no file of the game's own is needed.
namespace lw::test {

/// 320x200 bytes, with the map's terrain codes and land values where a saved game has them.
std::string classicPixels(const Map& map);

/// An X0 chunk, or an X1 chunk with two pixels a byte.
std::string classicPicture(const std::string& pixels, bool twoPixelsAByte = false);

/// An X0 chunk around bytes that are already run-length coded.
std::string classicChunk(const std::string& runs, const char* tag = "X0");

std::string classicSave(Seed seed);

} // namespace lw::test
