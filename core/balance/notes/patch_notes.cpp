#include "core/balance/notes/patch_notes.h"

#include "core/balance/notes/english.h"
#include "core/balance/notes/renames.h"
#include "core/balance/notes/wording.h"
#include "core/balance/notes/writers.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace lw {
namespace {

using notes::Topic;

std::shared_ptr<const Json> plainValueAt(const Project& project, const JsonPath& path) {
    const Json* value = project.find(path);
    return value != nullptr ? std::make_shared<const Json>(withoutAnyMarks(*value)) : nullptr;
}

std::shared_ptr<const Json> sharedMember(const std::shared_ptr<const Json>& object, const std::string& key) {
    const bool has = object && object->is_object() && object->contains(key);
    return has ? std::shared_ptr<const Json>(object, &object->at(key)) : nullptr;
}

/// Gives one change for each thing that has a line: an entry that came or went, a recipe or rule as a whole,
/// or else a single value.
class ChangeSplitter {
public:
    explicit ChangeSplitter(const notes::Versions& versions) : versions_(versions) {}

    void add(const ValueChange& change) {
        const auto isObject = [](const auto& value) { return value && value->is_object(); };
        const auto isNothing = [](const auto& value) { return !value || value->is_null(); };
        const bool cameOrWent = isNothing(change.from) || isNothing(change.to);
        const auto& held = isNothing(change.to) ? change.from : change.to;
        if (const auto whole = notes::wholeValueAround(change.path)) {
            if (wholes_.insert(*whole).second) {
                changes_.push_back(
                    {*whole, plainValueAt(versions_.before, *whole), plainValueAt(versions_.after, *whole)});
            }
        } else if (cameOrWent ? isObject(held) && !held->empty() && !notes::isEntry(change.path, *held)
                              : isObject(change.from) && isObject(change.to) && *change.from != *change.to) {
            addMembers(change);
        } else {
            changes_.push_back(change);
        }
    }

    notes::Changes take() { return std::move(changes_); }

private:
    void addMembers(const ValueChange& change) {
        std::set<std::string> seen;
        for (const auto& side : {change.from, change.to}) {
            if (!side || !side->is_object()) {
                continue;
            }
            for (const auto& member : side->items()) {
                const ValueChange part{change.path / member.key(), sharedMember(change.from, member.key()),
                                       sharedMember(change.to, member.key())};
                if (seen.insert(member.key()).second && (!part.from || !part.to || *part.from != *part.to)) {
                    add(part);
                }
            }
        }
    }

    const notes::Versions& versions_;
    std::set<JsonPath> wholes_;
    notes::Changes changes_;
};

std::string groupTitle(const notes::Line& line) {
    constexpr std::array titles{"New",       "Removed",      "Renamed", "Production", "Buildings",
                                "Modifiers", "Village maps", "Realm",   "",           "Other changes"};
    return line.topic == Topic::World ? line.sort : titles[static_cast<std::size_t>(line.topic)];
}

PatchNotes grouped(notes::Lines lines) {
    std::ranges::stable_sort(lines, {},
                             [](const notes::Line& line) { return std::tie(line.topic, line.sort); });
    PatchNotes result;
    std::map<std::string, long long> tally;
    for (notes::Line& line : lines) {
        if (line.topic == Topic::Designers) {
            ++tally[line.sort];
            result.forDesigners.push_back(std::move(line.note));
            continue;
        }
        if (result.groups.empty() || result.groups.back().title != groupTitle(line)) {
            result.groups.push_back({groupTitle(line)});
        }
        result.groups.back().notes.push_back(std::move(line.note));
    }
    std::vector<std::string> counts;
    counts.reserve(tally.size());
    for (const auto& [noun, count] : tally) {
        counts.push_back(noun.starts_with("the ") ? noun : counted(count, noun));
    }
    result.designersTally = listInWords(counts);
    return result;
}

} // namespace

std::string PatchNote::line() const {
    return subject.empty() ? notes::capitalised(text) : subject + ": " + text;
}

std::size_t PatchNotes::countForPlayers() const {
    std::size_t lines = 0;
    for (const PatchNoteGroup& group : groups) {
        lines += group.notes.size();
    }
    return lines;
}

std::vector<PatchNoteGroup> PatchNotes::allGroups() const {
    std::vector<PatchNoteGroup> all = groups;
    if (!forDesigners.empty()) {
        all.push_back({"For designers", forDesigners});
    }
    return all;
}

PatchNotes patchNotes(const Project& before, const Project& after, const economy::Conditions& conditions) {
    // Notes measure a few maps, which must never wait for a game's program.
    const notes::AlignedProject aligned = notes::withIdsOf(before.withGame(nullptr), after);
    const notes::Versions versions{aligned.project, after.withGame(nullptr), conditions};
    ChangeSplitter splitter(versions);
    for (const ValueChange& change : valueChanges(versions.before, versions.after)) {
        // Saving sets the format.
        if (change.path.text() != "format") {
            splitter.add(change);
        }
    }
    notes::Changes changes = splitter.take();
    notes::Lines lines;
    notes::tellAddedAndRemoved(versions, changes, lines);
    notes::tellDesigners(versions, changes, lines);
    notes::tellRenames(versions, aligned.moved, changes, lines);
    notes::tellMultipliers(versions, changes, lines);
    notes::tellTerrainValues(versions, changes, lines);
    notes::tellValues(versions, changes, lines);
    notes::tellNewOrders(versions, lines);
    return grouped(std::move(lines));
}

} // namespace lw
