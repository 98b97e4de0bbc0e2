#pragma once

#include "core/io/sheets/sheet_choice.h"
#include "core/io/sheets/sheet_import.h"

namespace lw::io {

/// What a file would do to a project.
struct ImportPreview {
    /// With all that could be read.
    Project project;
    /// None for the game's biomes.
    std::vector<SheetPreview> sheets;
    /// What was assumed, added, cleared or not used, a sentence each.
    std::vector<std::string> notices;
    /// While there are any, nothing may be imported.
    Diagnostics problems;
};

struct ImportOptions {
    Encoding encoding;
    /// For pasted text, the decimal mark of the designer's locale. A file may come from anywhere.
    DecimalMark locale = DecimalMark::Unknown;
    Answers answers;
};

/// Stands beside the tables' ids for the game's array of biomes. Importing "biomes" takes that too.
constexpr std::string_view gameBiomesId = "game";
/// Stands beside them for every sheet that fits a table.
constexpr std::string_view workbookId = "workbook";

/// Goods and biomes go in before the sheets that name them.
ImportPreview previewImport(const Project& project, const ImportSource& source, const Answers& answers,
                            DecimalMark locale = DecimalMark::Unknown);

/// The answers that import only the sheets of this table.
Result<Answers> answersForTable(const Project& project, const ImportSource& source, std::string_view tableId,
                                Answers answers);

/// The project with a file read into it: all of the file, or none of it.
Result<ImportPreview> importTable(const Project& project, std::string_view tableId, std::string_view bytes,
                                  const ImportOptions& options = {});

/// The table that the file, or its first sheet that fits one, fits best.
std::optional<std::string> likeliestTable(const Project& project, const ImportSource& source);
std::optional<std::string> likeliestTable(const Project& project, std::string_view bytes);

} // namespace lw::io
