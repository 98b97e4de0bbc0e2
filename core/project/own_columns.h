#pragma once

#include "core/project/project.h"
#include "core/project/references.h"
#include "core/table/table.h"

// Columns that a studio adds to a table of entries. Landwright keeps, shows and exports them, and reads no
// meaning into them. They are in the section own_columns, as TABLE.COLUMN.values.ROW.
namespace lw {

constexpr const char* ownColumnsKey = "own_columns";
constexpr NumberRange ownNumberRange{-1e15, 1e15};
constexpr std::size_t maxOwnColumns = 64;

enum class OwnType { Text, Number };

/// The id of the table that holds the own columns of these entries; empty if they can have none.
std::string tableOfEntries(EntryKind kind);

bool takesOwnColumns(std::string_view tableId);

void readOwnColumns(const Reader& in, const Project& project);

/// Adds those of the table with this id, after its other columns. Their cells are edited like any other.
Table withOwnColumns(Table table, std::string_view tableId, const Sections& project);

struct NewOwnColumn {
    std::string id;
    /// They must be applied before another column is added.
    Edits edits;
};

/// Refuses a name that one of the table's columns has.
Result<NewOwnColumn> addOwnColumn(const Project& project, std::string_view tableId, const std::string& name,
                                  OwnType type);
Result<Edits> renameOwnColumn(const Project& project, std::string_view tableId, const std::string& id,
                              const std::string& name);
Edits removeOwnColumn(const Project& project, std::string_view tableId, const std::string& id);

/// The edits that give an entry's copy what its original has in each own column.
Edits ownValueCopyEdits(const Project& project, EntryKind kind, const std::string& original,
                        const std::string& copy);

} // namespace lw
