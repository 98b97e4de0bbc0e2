#pragma once

#include "core/map/map.h"
#include "core/placement/site_words.h"

namespace lw {

/// The clause that fails for a footprint on the map's terrain, with its count; nothing if the rule holds.
std::optional<std::string> failingClause(const SiteRule& rule, const Map& map, TileRect footprint);

} // namespace lw
