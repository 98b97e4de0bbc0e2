#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"

#include <string>

namespace lw::io {

/// A null biome is neutral ground.
std::string rateAsText(const Project& project, const village::Building& building, const village::Biome* biome,
                       const economy::Rate& rate, const economy::Conditions& conditions);

std::string rateAsJson(const village::Rules& rules, const village::Building& building,
                       const economy::Rate& rate, const economy::Conditions& conditions);

} // namespace lw::io
