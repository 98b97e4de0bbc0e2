#pragma once

#include "core/kinds/hex/saved_world.h"
#include "core/kinds/hex/world.h"

namespace lw::hexworld {

/// What the stages so far couldn't place, and why.
std::vector<std::string> warningsOf(const World& world);
std::vector<std::string> warningsOf(const World& world, const SavedWorld& saved);

/// What became of one of the project's wonders, as a sentence.
std::string outcomeOf(const World& world, std::size_t wonder, bool fromFile);

} // namespace lw::hexworld
