#include "core/balance/notes/english.h"
#include "core/balance/notes/fields.h"
#include "core/balance/notes/value_words.h"
#include "core/balance/notes/writers.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

/// For a change to what a building makes: " (117.1 to 146.3 an hour)", on neutral ground.
std::string outputAside(const Versions& versions, const JsonPath& path) {
    if (!isLike("village.buildings.*.amount", path) && !isLike("village.buildings.*.cycle_seconds", path)) {
        return {};
    }
    const auto rateIn = [&](const Project& project) {
        const village::Rules& rules = project.village();
        const village::Building& building = *findById(rules.buildings, path.parent().lastKey());
        return versions.conditions.shownText(
            rateOf(rules, building, nullptr, versions.conditions).output.perHour);
    };
    const std::string old = rateIn(versions.before);
    const std::string now = rateIn(versions.after);
    return old == now ? "" : fmt::format(" ({} to {} {})", old, now, versions.conditions.per());
}

/// The places of one table that can share a line. A switch's sentences differ, so each has its own.
using TableKey = std::pair<JsonPath, std::string>;

std::string blockText(const Block& block, const std::vector<Field>& fields) {
    Field first = fields[block.values.front()];
    first.words.column = listInWords(block.columns);
    const bool allTheSame = std::ranges::all_of(block.values, [&](std::size_t position) {
        return fields[position].words.from == first.words.from && fields[position].words.to == first.words.to;
    });
    if (allTheSame || !first.sentence.empty()) {
        return first.text();
    }
    if (block.likeness == Likeness::Set) {
        return fmt::format("{} now {}", first.words.column, first.words.to);
    }
    if (block.likeness == Likeness::Shifted) {
        return fmt::format("{} {} by {}", first.words.column, *first.words.difference > 0 ? "up" : "down",
                           numberInWords(std::abs(*first.words.difference), first.wording));
    }
    return fmt::format("{} {} {}{}", first.words.column, block.ratio > 1 ? "up" : "down",
                       block.likeness == Likeness::RoughlyScaled ? "about " : "",
                       percentFromOne(block.ratio));
}

void tellTable(const Versions& versions, const JsonPath& rows, const std::vector<Field>& fields,
               Lines& lines) {
    std::vector<ChangedValue> values;
    std::ranges::transform(fields, std::back_inserter(values), &Field::words);
    const std::vector<std::string> all =
        fields.size() > 2 && !rows.empty() ? versions.namesIn(rows) : std::vector<std::string>();
    for (const Block& block : blocksOf(values)) {
        const Field& first = fields[block.values.front()];
        PatchNote note{first.words.row, blockText(block, fields)};
        if (block.likeness == Likeness::Alone) {
            note.text += outputAside(versions, first.path);
        } else if (block.rows.size() > 1) {
            const bool named = std::ranges::count(all, first.words.row) > 0;
            note.subject = named ? someOf(block.rows, all, memberNoun(rows) + 's') : listInWords(block.rows);
            note.subject = note.subject.starts_with("all ") ? capitalised(note.subject) : note.subject;
        }
        lines.push_back(lineAbout(versions, first.path, std::move(note)));
    }
}

/// A footprint is one edit, though it is two values.
void joinFootprints(std::vector<Field>& fields) {
    for (std::size_t index = 0; index + 1 < fields.size(); ++index) {
        Field& width = fields[index];
        const Field& height = fields[index + 1];
        if (village::rulesPath().covers(width.path) && width.path.lastKey() == "width" &&
            height.path == width.path.parent() / "height") {
            const auto size = [](const std::string& across, const std::string& down) {
                return split(across, ' ').front() + "×" + split(down, ' ').front();
            };
            width.words = {width.words.row, "footprint", size(width.words.from, height.words.from),
                           size(width.words.to, height.words.to)};
            fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(index) + 1);
        }
    }
}

std::vector<std::string> keysAlsoIn(const Json& object, const Json& other) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) {
        if (other.contains(member.key())) {
            keys.push_back(member.key());
        }
    }
    return keys;
}

bool hasNewOrder(const Versions& versions, const JsonPath& path) {
    const Json* old = versions.before.find(path);
    const Json* now = versions.after.find(path);
    return old != nullptr && now != nullptr && old != now &&
           keysAlsoIn(withoutAssumedMark(*old), withoutAssumedMark(*now)) !=
               keysAlsoIn(withoutAssumedMark(*now), withoutAssumedMark(*old));
}

} // namespace

void tellValues(const Versions& versions, const Changes& changes, Lines& lines) {
    FieldReader reader(versions);
    std::vector<Field> fields;
    std::ranges::transform(changes, std::back_inserter(fields),
                           [&](const ValueChange& change) { return reader.read(change); });
    joinFootprints(fields);
    std::vector<std::pair<JsonPath, std::vector<Field>>> tables;
    std::map<TableKey, std::size_t> positions;
    for (Field& field : fields) {
        if (!field.hasEffect()) {
            const std::string label =
                field.sentence.empty() ? field.words.column : versions.wordAt(field.path);
            lines.push_back({Topic::Designers,
                             {field.words.row, label + " written differently, to the same effect"},
                             "rewritten value"});
            continue;
        }
        const TableKey key{field.rows, field.rows.empty() ? field.path.text() : field.sentence};
        const auto [position, isNew] = positions.try_emplace(key, tables.size());
        if (isNew) {
            tables.push_back({field.rows, {}});
        }
        tables[position->second].second.push_back(std::move(field));
    }
    for (const auto& [rows, cells] : tables) {
        tellTable(versions, rows, cells, lines);
    }
}

void tellNewOrders(const Versions& versions, Lines& lines) {
    const JsonPath resources("hex.resources");
    for (const JsonPath& path : {JsonPath("hex.wonders"), resources}) {
        if (hasNewOrder(versions, path)) {
            lines.push_back(
                lineAbout(versions, path, {"", memberNoun(path) + "s are placed in a new order"}));
        }
    }
    for (const auto& resource : versions.find(resources)->items()) {
        if (const JsonPath path = resources / resource.key(); hasNewOrder(versions, path / "grounds")) {
            lines.push_back(
                lineAbout(versions, path, {versions.nameAt(path), "prefers its grounds in a new order"}));
        }
    }
}

} // namespace lw::notes
