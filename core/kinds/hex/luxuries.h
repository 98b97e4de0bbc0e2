#pragma once

#include "core/kinds/hex/world.h"

namespace lw::hexworld {

/// Those of the starts, the city-states and the regions, and then the scattered ones. Each must have its
/// role.
void placeLuxuries(World& world);

} // namespace lw::hexworld
