#pragma once

#include "core/project/project.h"

#include <map>

namespace lw {

enum class Side { Ours, Theirs };

/// Two projects that were edited apart.
struct Divergence {
    /// What both began with. Without it nobody can tell who changed what, so every difference is a conflict.
    std::optional<Project> base;
    Project ours;
    Project theirs;
};

/// A place where the two sides disagree.
struct Difference {
    /// For an order, the values list the members that both sides have.
    enum class Kind { Value, Order };

    Kind kind = Kind::Value;
    JsonPath path;
    /// Null where there is no such place.
    std::shared_ptr<const Json> base;
    std::shared_ptr<const Json> ours;
    std::shared_ptr<const Json> theirs;
    /// Nothing if both changed it.
    std::optional<Side> changedBy;

    bool isConflict() const { return !changedBy; }
};

struct MergeChoices {
    /// For a conflict that has no choice of its own.
    Side otherwise = Side::Ours;
    /// By position among the differences, which doesn't depend on the choices. Any may be overruled.
    std::map<std::size_t, Side> sides;
};

struct Merge {
    std::vector<Difference> differences;
    /// Changes that are sound apart may fail together, as when one side removes a good that the other uses.
    Result<Project> project;

    std::vector<Difference> conflicts() const;
    bool isClean() const { return project && conflicts().empty(); }
    std::ptrdiff_t changesBy(Side side) const;
};

/// Takes each value from the side that changed it.
Merge mergeProjects(const Divergence& sides, const MergeChoices& choices = {});

/// One of a difference's values on one line, cut short if it is long.
std::string valueInWords(const Difference& difference, const std::shared_ptr<const Json>& value);

/// Each conflict with both sides' values, and whatever makes the result invalid.
Diagnostics obstaclesOf(const Merge& merge, std::string_view oursName, std::string_view theirsName);

} // namespace lw
