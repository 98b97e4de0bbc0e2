#include "core/balance/notes/renames.h"

#include "core/balance/diff.h"
#include "core/project/kinds.h"

#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

/// Of two entries' values, so many must be equal for them to be one.
constexpr double likenessOfOneEntry = 0.75;
constexpr double likenessWithOwnColor = 0.5;

/// The share of `old`'s values that `now` has too, names aside.
double likenessOf(const Json& old, const Json& now) {
    const nlohmann::json oldValues = nlohmann::json(withoutAnyMarks(old)).flatten();
    const nlohmann::json newValues = nlohmann::json(withoutAnyMarks(now)).flatten();
    double compared = 0;
    double equal = 0;
    for (const auto& value : oldValues.items()) {
        if (value.key() != "/name" && value.key() != "/short_name") {
            const auto found = newValues.find(value.key());
            ++compared;
            equal += found != newValues.end() && *found == value.value() ? 1 : 0;
        }
    }
    return compared > 0 ? equal / compared : 1;
}

/// Above 0 if the two are one entry. The likeliest has the most.
double renameScore(const Json& old, const Json& now) {
    const auto same = [&](const char* key) {
        return withoutAssumedMark(old.value(key, Json())) == withoutAssumedMark(now.value(key, Json()));
    };
    const double likeness = likenessOf(old, now);
    if (old.contains("name") && same("name")) {
        return 2 + likeness;
    }
    if (old.contains("color") && same("color")) {
        return likeness >= likenessWithOwnColor ? 1 + likeness : 0;
    }
    // Buildings and steps are much alike, whatever they make.
    return same("output") && same("type") && (!old.contains("type") || same("terrain")) &&
                   likeness >= likenessOfOneEntry
               ? likeness
               : 0;
}

std::vector<std::string> idsOnlyIn(const Project& project, const Project& other, EntryKind kind) {
    std::vector<std::string> ids = entryIds(project, kind);
    const std::vector<std::string> others = entryIds(other, kind);
    std::erase_if(ids, [&](const std::string& id) { return std::ranges::count(others, id) > 0; });
    return ids;
}

void alignIds(AlignedProject& aligned, const Project& after, EntryKind kind) {
    const JsonPath path = entriesPath(kind);
    std::vector<std::string> fresh = idsOnlyIn(after, aligned.project, kind);
    for (const std::string& id : idsOnlyIn(aligned.project, after, kind)) {
        const Json old = withoutAssumedMark(*aligned.project.find(path / id));
        std::string likeliest;
        double best = 0;
        for (const std::string& candidate : fresh) {
            const double score = renameScore(old, withoutAssumedMark(*after.find(path / candidate)));
            likeliest = score > best ? candidate : likeliest;
            best = std::max(best, score);
        }
        if (likeliest.empty()) {
            continue;
        }
        const Json name = withoutAssumedMark(old.value("short_name", old.value("name", Json(id))));
        const Result<Project> renamed =
            renameEntry(aligned.project, kind, id, {likeliest, name.get<std::string>()})
                .and_then([&](const Edits& edits) { return aligned.project.with(edits); });
        if (renamed) {
            aligned.project = *renamed;
            aligned.moved.push_back(path / likeliest);
            std::erase(fresh, likeliest);
        }
    }
}

} // namespace

std::vector<EntryKind> everyEntryKind() {
    using enum EntryKind;
    std::vector kinds{Terrain, Good, Building, Biome, Step, ModifierSet, Basket};
    for (const KindModule& kind : kindModules()) {
        std::ranges::transform(kind.entries, std::back_inserter(kinds),
                               [](const KindEntries& entries) { return entriesCalled(entries.noun); });
    }
    return kinds;
}

AlignedProject withIdsOf(const Project& before, const Project& after) {
    AlignedProject aligned{before, {}};
    for (const EntryKind kind : everyEntryKind()) {
        alignIds(aligned, after, kind);
    }
    return aligned;
}

} // namespace lw::notes
