#pragma once

#include "core/kinds/village/rules.h"

#include <map>

namespace lw::test {

/// A village made one tile at a time, with no bit planes and no vector instructions. It shares only the
/// random streams, the blueprints and the starters' centres with the real generator.
struct ReferenceVillage {
    ReferenceVillage(const village::Rules& rules, const village::Biome& biome, Seed seed);

    /// Row by row, as in a map's terrain layer.
    std::vector<Layer::Cell> cells;
    /// By id; a metric with no value is left out.
    std::map<std::string, int> metrics;
};

} // namespace lw::test
