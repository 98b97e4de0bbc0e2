#pragma once

#include "core/project/entries.h"

// Changes to several entries at once.
namespace lw {

struct AddedEntries {
    Project project;
    std::vector<std::string> ids;
};

/// All of them or none. A problem's place is the name that it concerns.
Result<AddedEntries> addEntries(const Project& project, EntryKind kind,
                                const std::vector<std::string>& names);

struct RemovedEntries {
    Project project;
    /// As in Removal, each once.
    std::vector<std::string> consequences;
};

Result<RemovedEntries> removeEntries(const Project& project, EntryKind kind,
                                     const std::vector<std::string>& ids);

/// False for the kinds whose order decides maps.
bool canReorder(EntryKind kind);

/// `ids` are all of the kind's, in their new order.
Result<Edits> reorderEntries(const Project& project, EntryKind kind, const std::vector<std::string>& ids);

} // namespace lw
