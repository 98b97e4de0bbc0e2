#include "core/balance/diff.h"

#include "core/project/economy_format.h"
#include "core/project/tables.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

const Json* memberOf(const Json& object, const std::string& key) {
    const auto found = object.find(key);
    return found == object.end() ? nullptr : &*found;
}

bool sameInAnyOrder(const Json& one, const Json& other) {
    return one == other || nlohmann::json(one) == nlohmann::json(other);
}

void compareValues(const JsonPath& path, const Json* from, const Json* to,
                   std::vector<ValueChange>& changes) {
    if (from == to || (from != nullptr && to != nullptr && *from == *to)) {
        return;
    }
    // A multiplier that isn't written is 1.
    static const Json one = 1;
    if (path.parent().lastKey() == "productivity" && (from == nullptr || *from == one) &&
        (to == nullptr || *to == one)) {
        return;
    }
    // An assumed cost where none was written is nobody's decision.
    if ((from == nullptr) != (to == nullptr) && isAssumedConstruction(path, from != nullptr ? *from : *to)) {
        return;
    }
    const bool wasAssumed = from != nullptr && isAssumed(*from);
    const bool nowAssumed = to != nullptr && isAssumed(*to);
    if (from != nullptr && to != nullptr && from->is_object() && to->is_object() && !wasAssumed &&
        !nowAssumed) {
        for (const auto& member : from->items()) {
            compareValues(path / member.key(), &member.value(), memberOf(*to, member.key()), changes);
        }
        for (const auto& member : to->items()) {
            if (!from->contains(member.key())) {
                compareValues(path / member.key(), nullptr, &member.value(), changes);
            }
        }
    } else if (from == nullptr || to == nullptr || !sameInAnyOrder(*from, *to)) {
        const auto plain = [](const Json* value) {
            return value != nullptr ? std::make_shared<const Json>(withoutAnyMarks(*value)) : nullptr;
        };
        changes.push_back({path, plain(from), plain(to), wasAssumed, nowAssumed});
    }
}

} // namespace

Json withoutAnyMarks(const Json& value) {
    Json plain = withoutAssumedMark(value);
    if (plain.is_structured()) {
        for (Json& member : plain) {
            member = withoutAnyMarks(member);
        }
    }
    return plain;
}

std::vector<ValueChange> valueChanges(const Project& from, const Project& to) {
    std::vector<ValueChange> changes;
    for (const Section& section : from.sections().list()) {
        compareValues(JsonPath(section.key), section.json.get(), to.sections().section(section.key), changes);
    }
    for (const Section& section : to.sections().list()) {
        if (from.sections().section(section.key) == nullptr) {
            compareValues(JsonPath(section.key), nullptr, section.json.get(), changes);
        }
    }
    return changes;
}

ProjectDiff diffOf(const Project& from, const Project& to, const economy::Conditions& conditions) {
    ProjectDiff diff{valueChanges(from, to)};
    economy::Conditions hourly = conditions;
    hourly.period = economy::Period::Hour;
    const auto add = [&](Effect effect, std::string_view tableId, std::string_view onlyColumn = {}) {
        const Table before = *buildTable(from, tableId, hourly);
        const Table after = *buildTable(to, tableId, hourly);
        for (std::size_t row = 0; row < after.rows.size(); ++row) {
            for (std::size_t column = 0; column < after.columns.size(); ++column) {
                const TableHeading& heading = after.columns[column];
                const TableCell* old = before.find(after.rows[row].id, heading.id);
                const CellValue& value = after.at(row, column).value;
                if (old != nullptr && old->value != value &&
                    (onlyColumn.empty() || heading.id == onlyColumn)) {
                    effect.changes.push_back({after.rows[row], heading, old->value, value});
                }
            }
        }
        diff.effects.push_back(std::move(effect));
    };
    add({"rates", "Output an hour", "building", "biome", 1}, "rates");
    add({"clumps", "Clumps", "biome", "terrain"}, "clumps");
    add({"best_biomes", "Best biome", "good"}, "spread", "best");
    add({"scores", "Score", "biome", "", 0}, "scores", "score");
    return diff;
}

} // namespace lw
