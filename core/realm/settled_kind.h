#pragma once

#include "core/map/map_kind.h"
#include "core/realm/settlements.h"

namespace lw::realm {

/// The same kind, but with village sites and wild spawns on its finished maps, and their metrics after its
/// own.
std::shared_ptr<const MapKind> withSettlements(std::shared_ptr<const MapKind> kind, Settler settler);

} // namespace lw::realm
