#include "core/project/entries.h"

#include "core/base/ids.h"
#include "core/kinds/village/art_sets.h"
#include "core/project/entry_followers.h"
#include "core/project/game_art_section.h"
#include "core/project/kinds.h"
#include "core/project/own_columns.h"
#include "core/project/plain_entries.h"
#include "core/project/step_presets.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

Result<void> requireEntry(const Project& project, EntryKind kind, const std::string& id) {
    const std::vector<std::string> ids = entryIds(project, kind);
    if (std::ranges::find(ids, id) == ids.end()) {
        return fail("", unknownName(entryNoun(kind), id, ids));
    }
    return {};
}

Result<void> requireFreeId(const Project& project, EntryKind kind, const std::string& id) {
    if (!isValidId(id)) {
        return fail("",
                    "An id is up to 40 lower-case letters, digits or underscores, starting with a letter.");
    }
    // Guards name biomes, goods and buildings alike, so a shared id would make a rename follow the wrong one.
    constexpr std::array guarded{EntryKind::Biome, EntryKind::Good, EntryKind::Building};
    const bool isGuarded = std::ranges::find(guarded, kind) != guarded.end();
    for (const EntryKind holder :
         isGuarded ? std::span<const EntryKind>(guarded) : std::span<const EntryKind>(&kind, 1)) {
        if (requireEntry(project, holder, id)) {
            return fail("", fmt::format("{} {} has the id \"{}\".", holder == kind ? "Another" : "A",
                                        entryNoun(holder), id));
        }
    }
    return {};
}

/// What the village's steps and terrains need so that a new entry fits in.
Edits generatorEdits(const village::Rules& rules, EntryKind kind, const std::string& id,
                     const std::optional<std::string>& original) {
    Edits edits;
    const JsonPath path = entriesPath(kind) / id;
    if (kind == EntryKind::Terrain) {
        edits = symbolEdits(rules.terrains);
        edits.push_back(Edit::setText(path / "symbol", {rules.terrains.freeSymbol(id)}));
    } else if (kind == EntryKind::Step) {
        const village::Step* before = original ? findById(rules.steps, *original) : nullptr;
        edits =
            placeNewStep(rules, id, before != nullptr ? before - rules.steps.data() + 1 : rules.steps.size());
    } else if (kind == EntryKind::Biome && original) {
        for (const village::Step& step : rules.steps) {
            if (step.biomes && step.biomes->contains(*indexOfId(rules.biomes, *original, "biome"))) {
                std::vector<std::string> ids;
                step.biomes->forEach([&](std::size_t biome) { ids.push_back(rules.biomes[biome].id); });
                ids.push_back(id);
                edits.push_back(Edit::setJson(stepPath(step) / "biomes", ids));
            }
        }
    }
    return edits;
}

/// The edits that give a copy what each biome holds for its original.
Edits biomeCopyEdits(const Project& project, const char* holder, const std::string& original,
                     const std::string& copy) {
    Edits edits;
    for (const village::Biome& biome : project.village().biomes) {
        if (const Json* held = project.find(biomePath(biome) / holder / original)) {
            edits.push_back(Edit::setJson(biomePath(biome) / holder / copy, *held));
        }
    }
    return edits;
}

/// The edit, if one is needed, that keeps a biome's art set under another id.
void keepArtSet(const village::Biome& biome, const std::string& id, Edits& edits) {
    if (biome.artSet != village::impliedArtSet(id)) {
        edits.push_back(Edit::setText(entriesPath(EntryKind::Biome) / id / village::artSetKey, biome.artSet));
    }
}

Edits insertionEdits(const Project& project, EntryKind kind, Json entry, const EntryName& added,
                     const std::optional<std::string>& original) {
    const village::Rules& rules = project.village();
    entry["name"] = added.name;
    if (entry.contains("file_id")) {
        entry["file_id"] = "";
    }
    if (kind == EntryKind::Biome) {
        entry["short_name"] = added.name;
        entry["color"] = spareBiomeColor(rules);
    }
    entry.erase("game_id");
    entry.erase("stream");
    entry.erase("also_called");
    if (kind == EntryKind::Terrain && original) {
        const TileClass& copied = *findById(rules.terrains.classes, *original);
        entry["walkable"] = copied.walkable;
        entry["art"] = std::ranges::count(village::artIds(), copied.art) > 0 ? copied.art : "plain";
    }
    Edits edits;
    if (entryIds(project, kind).empty()) {
        edits.push_back(Edit::setJson(entriesPath(kind), Json::object()));
    }
    edits.push_back(Edit::setJson(entriesPath(kind) / added.id, std::move(entry)));
    std::ranges::move(generatorEdits(rules, kind, added.id, original), std::back_inserter(edits));
    if (original && kind == EntryKind::Biome) {
        keepArtSet(*findById(rules.biomes, *original), added.id, edits);
    }
    if (original && (kind == EntryKind::Terrain || kind == EntryKind::Step)) {
        std::ranges::move(
            biomeCopyEdits(project, kind == EntryKind::Step ? "steps" : "terrain", *original, added.id),
            std::back_inserter(edits));
    }
    if (original) {
        std::ranges::move(ownValueCopyEdits(project, kind, *original, added.id), std::back_inserter(edits));
    }
    if (kind == EntryKind::Good && rules.hasBiomes()) {
        for (const village::Biome& biome : rules.biomes) {
            const JsonPath multipliers = biomePath(biome) / "productivity";
            const Json* copied = original ? project.find(multipliers / *original) : nullptr;
            edits.push_back(Edit::setJson(multipliers / added.id, copied != nullptr ? *copied : Json(1)));
        }
    }
    return edits;
}

/// Replaces each top-level part that differs.
Edits editsTowards(const Project& project, const Json& changed) {
    Edits edits;
    for (const auto& part : changed.items()) {
        if (part.value() != project.json().at(part.key())) {
            edits.push_back(Edit::setJson(JsonPath(part.key()), part.value()));
        }
    }
    return edits;
}

/// The project's JSON, with all written down that an entry has only through its id or its neighbours.
Json withImpliedValues(const Project& project, EntryKind kind, const std::string& id) {
    const village::Rules& rules = project.village();
    const JsonPath path = entriesPath(kind) / id;
    Edits edits;
    if (kind == EntryKind::Terrain) {
        edits = symbolEdits(rules.terrains);
        if (findById(rules.terrains.classes, id)->art == id &&
            std::ranges::count(village::artIds(), id) > 0) {
            edits.push_back(Edit::setText(path / "art", id));
        }
    } else if (kind == EntryKind::Step) {
        edits.push_back(Edit::setText(path / "stream", findById(rules.steps, id)->stream));
    }
    return edits.empty() ? project.json() : project.with(edits).value().json();
}

/// A terrain's clipping is measured only while some step lays it in clumps.
void eraseLostClipping(const village::Rules& rules, Json& json, std::vector<std::string>& consequences) {
    ClassSet clumped;
    for (const village::Biome& biome : rules.biomes) {
        for (const village::Step& step : biome.steps) {
            if (step.type == village::StepType::Clumps && findJson(json, stepPath(step)) != nullptr) {
                clumped.add(indexOf(step.terrain()));
            }
        }
    }
    for (const village::Terrain deposit : rules.deposits) {
        if (!clumped.contains(indexOf(deposit))) {
            std::ranges::move(eraseChecksOfClipping(json, rules.terrains[deposit].id),
                              std::back_inserter(consequences));
        }
    }
}

Result<Edits> additionEdits(const Project& project, EntryKind kind, const EntryName& added) {
    return requireFreeId(project, kind, added.id).map([&] {
        return insertionEdits(project, kind, plainEntry(project, kind), added, std::nullopt);
    });
}

Result<Edits> duplicationEdits(const Project& project, EntryKind kind, const std::string& id,
                               const EntryName& copy) {
    const Diagnostics problems =
        problemsOf(requireEntry(project, kind, id), requireFreeId(project, kind, copy.id));
    if (!problems.empty()) {
        return fail(problems);
    }
    Result<Edits> edits =
        insertionEdits(project, kind, withoutAssumedMark(*project.find(entriesPath(kind) / id)), copy, id);
    if (edits && (kind == EntryKind::Biome || kind == EntryKind::Building)) {
        const JsonPath art =
            JsonPath(gameArtKey) / "village" / (kind == EntryKind::Biome ? "biomes" : "buildings");
        if (const Json* own = project.find(art / id)) {
            edits->push_back(Edit::setJson(art / copy.id, *own));
        }
    }
    return edits;
}

/// A step that is called after its terrain stays so.
void renameStepOf(const village::Rules& rules, const std::string& terrain, const std::string& name,
                  Edits& edits) {
    if (std::ranges::count(rules.steps, name, &village::Step::name) > 0) {
        return;
    }
    for (const village::Step& step : rules.steps) {
        const TileClass& painted = rules.terrains[step.terrain()];
        if (painted.id == terrain && painted.name == step.name) {
            edits.push_back(Edit::setText(stepPath(step) / "name", name));
        }
    }
}

Result<Edits> renamingEdits(const Project& project, EntryKind kind, const std::string& id,
                            const EntryName& renamed) {
    const Diagnostics problems =
        problemsOf(requireEntry(project, kind, id),
                   renamed.id == id ? Result<void>() : requireFreeId(project, kind, renamed.id));
    if (!problems.empty()) {
        return fail(problems);
    }
    Json json = renamed.id == id ? project.json() : withImpliedValues(project, kind, id);
    changeEntryId(json, kind, id, renamed.id);
    Edits edits = editsTowards(project, json);
    const JsonPath path = entriesPath(kind) / renamed.id;
    const village::Biome* biome = kind == EntryKind::Biome ? findById(project.village().biomes, id) : nullptr;
    if (biome != nullptr) {
        edits.push_back(Edit::setText(path / "short_name", renamed.name));
        if (renamed.id != id) {
            keepArtSet(*biome, renamed.id, edits);
        }
    }
    if (biome == nullptr || biome->name == biome->shortName) {
        edits.push_back(Edit::setText(path / "name", renamed.name));
    }
    if (kind == EntryKind::Terrain) {
        renameStepOf(project.village(), id, renamed.name, edits);
    }
    return edits;
}

Result<Removal> removalOf(const Project& project, EntryKind kind, const std::string& id) {
    if (const auto exists = requireEntry(project, kind, id); !exists) {
        return fail(exists.error());
    }
    if ((kind == EntryKind::Biome || kind == EntryKind::Good || kind == EntryKind::Basket) &&
        entryIds(project, kind).size() == 1) {
        return fail("", "A project needs at least one " + entryNoun(kind) + ".");
    }
    const village::Rules& rules = project.village();
    if (kind == EntryKind::Terrain && id == rules.terrains[rules.terrains.ground].id) {
        return fail("", "The clearing, and all that no step paints, is " +
                            rules.terrains.word(rules.terrains.ground) + ", so it can't be removed.");
    }
    Json json = withImpliedValues(project, kind, id);
    std::vector<std::string> consequences = eraseEntry(json, kind, id);
    eraseLostClipping(rules, json, consequences);
    if (kind == EntryKind::Building) {
        for (const village::Ingredient& made : findById(rules.buildings, id)->outputs) {
            const auto makesIt = [&](const village::Building& each) { return each.makes(made.good); };
            if (std::ranges::count_if(rules.buildings, makesIt) == 1) {
                consequences.push_back("Nothing else makes " + rules.goods[made.good].name + ".");
            }
        }
    }
    return Removal{editsTowards(project, json), std::move(consequences)};
}

} // namespace

std::vector<std::string> entryIds(const Project& project, EntryKind kind) {
    if (entriesOfKind(kind)) {
        std::vector<std::string> ids;
        for (const auto& entry : withoutAssumedMark(*project.find(entriesPath(kind))).items()) {
            ids.push_back(entry.key());
        }
        return ids;
    }
    const village::Rules& rules = project.village();
    switch (kind) {
    case EntryKind::Biome:
        return rules.hasBiomes() ? idsOf(rules.biomes) : std::vector<std::string>();
    case EntryKind::Good:
        return rules.hasGoods() ? idsOf(rules.goods) : std::vector<std::string>();
    case EntryKind::Building:
        return idsOf(rules.buildings);
    case EntryKind::Terrain:
        return idsOf(rules.terrains.classes);
    case EntryKind::Step:
        return idsOf(rules.steps);
    case EntryKind::Basket:
        return idsOf(project.realm().planning.baskets);
    case EntryKind::ModifierSet:
        break;
    }
    return idsOf(rules.modifierSets);
}

std::optional<std::string> idStem(std::string_view name) {
    std::string stem;
    for (const char letter : lowerAscii(name)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9' && !stem.empty())) {
            stem += letter;
        } else if ((letter == ' ' || letter == '-' || letter == '_') && !stem.empty() &&
                   !stem.ends_with('_')) {
            stem += '_';
        }
    }
    stem = stem.substr(0, 36);
    stem.erase(stem.find_last_not_of('_') + 1);
    return isValidId(stem) && stem != "neutral" ? std::optional(stem) : std::nullopt;
}

std::string suggestedId(const Project& project, EntryKind kind, std::string_view name, std::string_view own) {
    const std::string stem = idStem(name).value_or(split(entryNoun(kind), ' ').back());
    std::string id = stem;
    for (int number = 2; id != own && !requireFreeId(project, kind, id); ++number) {
        id = fmt::format("{}_{}", stem, number);
    }
    return id;
}

Result<void> requireFreeName(const Project& project, EntryKind kind, const std::string& name,
                             std::string_view own) {
    for (const std::string& id : entryIds(project, kind)) {
        const Json* shown =
            project.find(entriesPath(kind) / id / (kind == EntryKind::Biome ? "short_name" : "name"));
        if (id != own && shown != nullptr && withoutAssumedMark(*shown) == name) {
            return fail("", fmt::format("Another {} is called {}.", entryNoun(kind), inQuotes(name)));
        }
    }
    return {};
}

Result<Edits> addEntry(const Project& project, EntryKind kind, const EntryName& added) {
    return editsWithFollowers(project, [&](const Project& each) { return additionEdits(each, kind, added); });
}

Result<Edits> duplicateEntry(const Project& project, EntryKind kind, const std::string& id,
                             const EntryName& copy) {
    return editsWithFollowers(project,
                              [&](const Project& each) { return duplicationEdits(each, kind, id, copy); });
}

Result<Edits> renameEntry(const Project& project, EntryKind kind, const std::string& id,
                          const EntryName& renamed) {
    return editsWithFollowers(project,
                              [&](const Project& each) { return renamingEdits(each, kind, id, renamed); });
}

Result<Removal> removeEntry(const Project& project, EntryKind kind, const std::string& id) {
    const Result<Removal> own = removalOf(project, kind, id);
    const auto removalIn = [&](const Project& each) {
        return (&each == &project ? own : removalOf(each, kind, id)).map([](const Removal& removal) {
            return removal.edits;
        });
    };
    return editsWithFollowers(project, removalIn).map([&](Edits edits) {
        return Removal{std::move(edits), own->consequences};
    });
}

} // namespace lw
