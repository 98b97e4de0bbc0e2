#pragma once

#include "core/kinds/village/rules.h"

namespace lw::village {

/// A slider for each of the biome's terrain values, with its ticks and its consequence in words.
std::vector<Parameter> terrainParameters(const GeneratorConstants& constants, const Biome& biome);

} // namespace lw::village
