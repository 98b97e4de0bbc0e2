#pragma once

#include "core/map/map.h"
#include "core/placement/site_rule.h"

#include <string>
#include <vector>

namespace lw {

/// Something that a generator places by a site rule, such as a natural wonder.
struct Placeable {
    /// Its markers have this type and id.
    std::string type;
    std::string id;
    std::string name;
    Color color;
    /// The rule in force, over the kind's site classes, and where it lives in the project.
    SiteRule rule;
    JsonPath rulePath;
    /// The same for the rule that everything of its type must pass first.
    SiteRule sharedRule;
    JsonPath sharedRulePath;

    bool operator==(const Placeable&) const = default;
};

/// One clause of a rule, applied to the tiles that the clauses before it left.
struct FunnelStep {
    std::string clause;
    /// Whether it belongs to the shared rule.
    bool shared = false;
    int removed = 0;
    int left = 0;

    bool operator==(const FunnelStep&) const = default;
};

/// Where one placeable thing may stand on one map, as that map was before any of its type were placed.
struct Eligibility {
    /// It starts from every tile of the map.
    std::vector<FunnelStep> funnel;
    /// In row order.
    std::vector<Tile> tiles;
    /// For each tile of the map, the step that removes it; Layer::none for an eligible one.
    std::vector<Layer::Cell> refusedBy;
    /// Whether it was placed on this map and, if not, why, as a sentence.
    std::string outcome;

    bool operator==(const Eligibility&) const = default;
};

} // namespace lw
