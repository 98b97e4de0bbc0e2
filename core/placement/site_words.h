#pragma once

#include "core/placement/site_rule.h"

#include <functional>

// Answers "why not here?" for site rules.
namespace lw {

/// Such as "at least 1 iron tile under it". Empty for a rule that holds everywhere.
std::string describe(const SiteRule& rule, const std::vector<TileClass>& classes);

/// Where a footprint lies, for the clauses that count nothing.
struct SitePlace {
    int fromCentre = 0;
    bool reachable = false;
};

/// The clause that fails, with its count, given how many tiles each clause finds; nothing if the rule holds.
std::optional<std::string> failingClause(const SiteRule& rule, const std::vector<TileClass>& classes,
                                         const std::function<int(const CountClause&)>& countOf,
                                         SitePlace place = {});

} // namespace lw
