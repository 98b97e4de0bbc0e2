#pragma once

#include "core/map/site_rule.h"

#include <functional>

// Answers "why not here?" for site rules.
namespace lw {

/// Such as "at least 1 iron tile under it". Empty for a rule that holds everywhere.
std::string describe(const SiteRule& rule, const std::vector<TileClass>& classes);

/// The clause that fails for a footprint on the map's terrain, with its count; nothing if the rule holds.
std::optional<std::string> failingClause(const SiteRule& rule, const Map& map, TileRect footprint);

/// The same on any grid, given how many tiles each clause finds there.
std::optional<std::string> failingClause(const SiteRule& rule, const std::vector<TileClass>& classes,
                                         const std::function<int(const CountClause&)>& countOf);

} // namespace lw
