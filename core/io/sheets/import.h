#pragma once

#include "core/io/files/text_encoding.h"
#include "core/io/sheets/number_reader.h"
#include "core/project/project.h"

namespace lw::io {

struct Import {
    Project project;
    /// What was assumed, cleared or not used, a sentence each.
    std::vector<std::string> notices;
};

struct ImportOptions {
    Encoding encoding;
    /// For pasted text, the decimal mark of the designer's locale. A file may come from anywhere.
    DecimalMark locale = DecimalMark::Unknown;
};

/// Stands beside the tables' ids for the game's array of biomes. Importing "biomes" takes that too.
constexpr std::string_view gameBiomesId = "game";

/// The ids of the tables that have editable cells.
std::vector<std::string> editableTableIds(const Project& project);

/// The project with a file's table read into it: all of the file, or none of it.
Result<Import> importTable(const Project& project, std::string_view tableId, std::string_view bytes,
                           const ImportOptions& options = {});

/// The table that the file fits best, if it has the headings of any both along the top and down the side.
std::optional<std::string> likeliestTable(const Project& project, std::string_view bytes);

} // namespace lw::io
