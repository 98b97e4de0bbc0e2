#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

namespace lw {

/// A value that differs between two projects.
struct ValueChange {
    JsonPath path;
    /// Without assumed marks; null where the project has no such place.
    std::shared_ptr<const Json> from;
    std::shared_ptr<const Json> to;
    bool wasAssumed = false;
    bool isAssumed = false;
};

/// A derived value that differs.
struct EffectChange {
    TableHeading row;
    TableHeading column;
    CellValue from;
    CellValue to;
};

/// The changes to one kind of derived value.
struct Effect {
    std::string id;
    std::string title;
    /// What the rows and columns are, as JSON keys; no column key for a single column.
    std::string rowKey;
    std::string columnKey;
    std::optional<int> decimals;
    std::vector<EffectChange> changes;
};

struct ProjectDiff {
    std::vector<ValueChange> values;
    /// Rates, clump counts, the best biome for each good, and scores.
    std::vector<Effect> effects;
};

Json withoutAnyMarks(const Json& value);

/// In file order. Something added or removed is one change, not one for each value in it.
std::vector<ValueChange> valueChanges(const Project& from, const Project& to);

/// Effects are listed for the things that both projects have.
ProjectDiff diffOf(const Project& from, const Project& to, const economy::Conditions& conditions = {});

} // namespace lw
