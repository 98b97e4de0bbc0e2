#pragma once

#include "core/kinds/hex/civ5_file.h"

#include <string>

// Writes the game's map format, so that no file of the game's own is needed.
namespace lw::test {

/// With a scenario part if the file has players.
std::string civ5Bytes(const hexworld::Civ5File& file);

/// A grassy island of 24x16 tiles with a river, two starts, a city-state, Mt Fuji, iron, and a feature, a
/// wonder and a resource that the default project doesn't know.
hexworld::Civ5File civ5Island();

/// The same, where Rome and Geneva have cities in place of a start, and only Rome a palace.
hexworld::Civ5File civ5Empires();

} // namespace lw::test
