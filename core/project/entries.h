#pragma once

#include "core/project/project.h"
#include "core/project/references.h"

// Adding, renaming and removing the things that EntryKind lists.
namespace lw {

struct EntryName {
    std::string id;
    /// What tables show. A biome's full name follows it while the two are the same.
    std::string name;
};

std::vector<std::string> entryIds(const Project& project, EntryKind kind);

/// The name as an id, if it has the letters for one.
std::optional<std::string> idStem(std::string_view name);

/// An id that suits the name and that no entry of the kind has, other than `own`.
std::string suggestedId(const Project& project, EntryKind kind, std::string_view name,
                        std::string_view own = {});

/// Refuses a name that tables already show for an entry of the kind other than `own`.
Result<void> requireFreeName(const Project& project, EntryKind kind, const std::string& name,
                             std::string_view own = {});

/// A new entry with plain values, marked as assumed where nothing suggests them.
Result<Edits> addEntry(const Project& project, EntryKind kind, const EntryName& added);

/// A biome's copy gets a colour of its own and runs the same steps, a good's gets its multipliers, and a
/// step's runs next, with random numbers of its own.
Result<Edits> duplicateEntry(const Project& project, EntryKind kind, const std::string& id,
                             const EntryName& copy);

Result<Edits> renameEntry(const Project& project, EntryKind kind, const std::string& id,
                          const EntryName& renamed);

struct Removal {
    Edits edits;
    /// What depends on the entry and what becomes of it, a sentence each.
    std::vector<std::string> consequences;
};

Result<Removal> removeEntry(const Project& project, EntryKind kind, const std::string& id);

} // namespace lw
