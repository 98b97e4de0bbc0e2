#pragma once

#include "core/economy/production.h"

#include <string>

namespace lw::io {

/// A null biome is neutral ground.
std::string rateAsText(const village::Rules& rules, const village::Building& building,
                       const village::Biome* biome, const economy::Rate& rate);

std::string rateAsJson(const village::Rules& rules, const village::Building& building,
                       const economy::Rate& rate);

} // namespace lw::io
