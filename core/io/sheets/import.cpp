#include "core/io/sheets/import.h"

#include "core/base/text.h"
#include "core/io/game/game_biomes.h"
#include "core/io/game/game_source.h"
#include "core/io/sheets/workbook/workbook_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw::io {
namespace {

/// Nothing if the source is to be read as a table.
std::optional<Result<Project>> importGame(const Project& project, const ImportSource& source,
                                          const std::optional<std::string>& tableId,
                                          std::vector<std::string>& notices) {
    if (source.mayBeGameBiomes() && (tableId == gameBiomesId || tableId == "biomes")) {
        return withGameBiomes(project, *source.json, notices);
    }
    if (tableId == gameBiomesId) {
        return withGameSource(project, source.text, notices);
    }
    if (source.holdsGameBiomes()) {
        return fail("", fmt::format("holds the game's array of biomes; import it as \"{}\"", gameBiomesId));
    }
    return std::nullopt;
}

/// Lower for a table whose rows others name.
int importRank(const std::string& tableId) {
    return tableId == "goods" || tableId == "biomes" || tableId == "terrains" ? 0
           : tableId == "multipliers"                                         ? 1
                                                                              : 2;
}

std::vector<std::string> sheetNamesOf(const ImportSource& source) {
    std::vector<std::string> names;
    std::ranges::transform(source.sheets, std::back_inserter(names), &SplitSheet::name);
    return names;
}

void gatherRemarks(ImportPreview& preview, const ImportSource& source, const Answers& answers) {
    std::vector<std::string> skipped;
    for (const SheetPreview& sheet : preview.sheets) {
        const std::string prefix = source.isWorkbook ? sheet.name + ": " : "";
        if (!sheet.tableId) {
            skipped.push_back(sheet.name);
        } else if (source.isWorkbook && !answers.sheets.contains(sheet.name) &&
                   foldedName(sheet.name) != foldedName(sheetNameOf(*sheet.tableId))) {
            preview.notices.push_back(fmt::format("{}read as the table {}.", prefix, *sheet.tableId));
        }
        for (const std::string& notice : sheet.reading.notices) {
            preview.notices.push_back(prefix + notice);
        }
        for (const auto& [place, message] : sheet.reading.problems) {
            preview.problems.push_back({!source.isWorkbook ? place
                                        : place.empty()    ? sheet.name
                                                           : sheet.name + ", " + place,
                                        message});
        }
    }
    if (skipped.size() == preview.sheets.size()) {
        const Diagnostics& unsplit = source.sheets.front().problems;
        preview.problems =
            !unsplit.empty() && skipped.size() == 1
                ? unsplit
                : Diagnostics{{"", source.isWorkbook
                                       ? "no sheet is a table, with headings that Landwright knows and rows "
                                         "under them; choose a table for one. It has " +
                                             listInWords(skipped)
                                       : "no table found; choose the one that it is"}};
    } else if (!skipped.empty()) {
        preview.notices.push_back("Skipped sheets: " + join(skipped, ", ") + '.');
    }
}

} // namespace

ImportPreview previewImport(const Project& project, const ImportSource& source, const Answers& answers,
                            DecimalMark locale) {
    ImportPreview preview{.project = project, .notices = source.notices};
    const auto tableIds = chooseTables(project, source, answers);
    if (const auto game = importGame(project, source, tableIds.front(), preview.notices)) {
        preview.project = game->value_or(project);
        preview.problems = problemsOf(*game);
        return preview;
    }
    std::multimap<int, std::size_t> order;
    for (const SplitSheet& sheet : source.sheets) {
        const std::size_t index = preview.sheets.size();
        const auto widest = std::ranges::max_element(sheet.ways, {}, [](const LocatedSheet& way) {
            return way.sheet->empty() ? 0 : way.sheet->back().fields.size();
        });
        preview.sheets.push_back(
            {sheet.name, tableIds[index], widest != sheet.ways.end() ? *widest : LocatedSheet()});
        if (tableIds[index]) {
            order.emplace(importRank(*tableIds[index]), index);
        }
    }
    SheetImporter importer(project, answers, locale);
    for (const auto& [rank, index] : order) {
        importer.import(source.sheets[index], preview.sheets[index]);
    }
    preview.project = importer.project();
    gatherRemarks(preview, source, answers);
    if (!preview.problems.empty()) {
        // A wrong encoding may be why a name is unknown.
        for (const std::string& notice : source.notices) {
            preview.problems.push_back({"", notice});
        }
    }
    return preview;
}

Result<Answers> answersForTable(const Project& project, const ImportSource& source, std::string_view tableId,
                                Answers answers) {
    if (tableId == workbookId) {
        if (!source.isWorkbook && !answers.sheets.contains("")) {
            answers.sheets[""] = likeliestTable(project, source);
        }
        return answers;
    }
    if (source.isWorkbook && tableId == gameBiomesId) {
        return fail("", "is a workbook, not the game's biomes");
    }
    const auto chosen = source.sheets.size() > 1 ? chooseTables(project, source, answers)
                                                 : std::vector{std::optional(std::string(tableId))};
    if (std::ranges::none_of(chosen, [&](const auto& id) { return id == tableId; })) {
        return fail("", fmt::format("has no sheet of {}; name one with --sheet. It has {}", tableId,
                                    listInWords(sheetNamesOf(source))));
    }
    for (std::size_t sheet = 0; sheet < chosen.size(); ++sheet) {
        answers.sheets[source.sheets[sheet].name] = chosen[sheet] == tableId ? chosen[sheet] : std::nullopt;
    }
    return answers;
}

Result<ImportPreview> importTable(const Project& project, std::string_view tableId, std::string_view bytes,
                                  const ImportOptions& options) {
    const auto source = readImportSource(bytes, options.encoding);
    const auto answers = source.and_then(
        [&](const ImportSource& read) { return answersForTable(project, read, tableId, options.answers); });
    if (!answers) {
        return fail(answers.error());
    }
    ImportPreview preview = previewImport(project, *source, *answers, options.locale);
    return preview.problems.empty() ? Result<ImportPreview>(std::move(preview)) : fail(preview.problems);
}

std::optional<std::string> likeliestTable(const Project& project, const ImportSource& source) {
    if (!source.holdsGameBiomes()) {
        for (const auto& id : chooseTables(project, source, {})) {
            if (id) {
                return id;
            }
        }
    }
    return source.holdsGameBiomes() || source.mayBeGameBiomes() ? std::optional(std::string(gameBiomesId))
                                                                : std::nullopt;
}

std::optional<std::string> likeliestTable(const Project& project, std::string_view bytes) {
    const auto source = readImportSource(bytes);
    return source ? likeliestTable(project, *source) : std::nullopt;
}

} // namespace lw::io
