#pragma once

#include "core/io/sheets/answers.h"
#include "core/io/sheets/import_source.h"

namespace lw::io {

/// The ids of the tables that have editable cells, or that an import can add rows to.
std::vector<std::string> editableTableIds(const Project& project);

/// For each sheet, the table that was answered for it, or else the one that its name and headings fit best.
std::vector<std::optional<std::string>> chooseTables(const Project& project, const ImportSource& source,
                                                     const Answers& answers);

} // namespace lw::io
