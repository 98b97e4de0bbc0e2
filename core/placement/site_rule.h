#pragma once

#include "core/base/reader.h"
#include "core/grid/hex.h"
#include "core/grid/tile_class.h"

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lw {

/// Some of a layer's classes.
struct ClassSet {
    std::uint64_t bits = 0;

    bool contains(std::size_t index) const { return (bits >> index & 1U) != 0; }
    void add(std::size_t index) { bits |= std::uint64_t{1} << index; }
    bool overlaps(ClassSet other) const { return (bits & other.bits) != 0; }
    /// Calls `visit(std::size_t)` for each, lowest first.
    template <class Visit>
    void forEach(Visit visit) const {
        for (std::uint64_t left = bits; left != 0; left &= left - 1) {
            visit(static_cast<std::size_t>(std::countr_zero(left)));
        }
    }
    bool operator==(const ClassSet&) const = default;
};

constexpr NumberRange clauseDistances{0, 16};
constexpr NumberRange centreDistances{0, 128};
constexpr NumberRange clauseCounts{0, 2000};

/// Holds if the number of matching tiles in a band around a footprint is within limits.
struct CountClause {
    ClassSet classes;
    /// Distances from the footprint's edge, both included; 0 is the footprint itself.
    int from = 0;
    int within = 0;
    int atLeast = 0;
    std::optional<int> atMost;
    /// Where a tile has several classes, one with any of these doesn't count: coast without ice.
    ClassSet without;

    bool matches(ClassSet tile) const { return tile.overlaps(classes) && !tile.overlaps(without); }
    bool allows(int count) const { return count >= atLeast && count <= atMost.value_or(count); }
    bool operator==(const CountClause&) const = default;
};

/// Where something may stand. The default, all of nothing, holds everywhere.
struct SiteRule {
    /// Centre holds if the map's centre lies from `clause.from` to `clause.within` tiles from the footprint's
    /// edge. Reachable holds if a walk from the clearing gets onto or beside a tile of the footprint.
    enum class Form { All, Any, Not, Count, Centre, Reachable };

    Form form = Form::All;
    std::vector<SiteRule> parts;
    CountClause clause;

    bool isGroup() const { return form <= Form::Not; }
    bool uses(Form wanted) const;
    bool operator==(const SiteRule&) const = default;
};

enum class ClassesPerTile { One, Several };

/// Reads {"count": [classes], "from", "within", "at_least", "at_most"}, {"all": [rules]}, {"any": [rules]},
/// {"not": rule} or null. With several classes to a tile, a count may also have "without": [classes].
/// With one, a rule may also be {"centre": {"from", "within"}} or {"reachable": true or false}.
SiteRule readSiteRule(const Reader& in, const std::vector<std::string>& classIds,
                      ClassesPerTile perTile = ClassesPerTile::One);

/// The clauses that must all hold, with nested "all" groups opened.
std::vector<const SiteRule*> clausesOf(const SiteRule& rule);

/// What readSiteRule reads.
Json siteRuleJson(const SiteRule& rule, const std::vector<std::string>& classIds);

/// The classes whose absence keeps the rule from ever holding on maps that have only `available` ones;
/// nothing if it may hold.
std::optional<ClassSet> lackingClasses(const SiteRule& rule, ClassSet available);

} // namespace lw
