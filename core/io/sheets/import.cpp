#include "core/io/sheets/import.h"

#include "core/base/text.h"
#include "core/io/files/file_format.h"
#include "core/io/game/game_biomes.h"
#include "core/io/game/game_source.h"
#include "core/io/game/relaxed_json.h"
#include "core/io/sheets/table_reader.h"
#include "core/project/tables.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

struct ImportSource {
    std::string text;
    std::vector<std::string> notices;
    std::shared_ptr<const Json> json;

    bool mayBeGameBiomes() const { return json && isGameBiomes(*json); }
    bool holdsGameBiomes() const { return json ? hasGameBiomeKeys(*json) : isGameSource(text); }
    Result<LocatedSheet> locate(const Table& table) const {
        return json ? locateTableInJson(*json, table) : locateTable(text, table);
    }
};

bool startsAsJson(std::string_view text) {
    text = trim(text);
    const std::string_view second = trim(text.substr(std::min<std::size_t>(text.size(), 1))).substr(0, 1);
    return (text.starts_with('{') && (second == "\"" || second == "}")) ||
           (text.starts_with('[') && (second == "{" || second == "]"));
}

Result<ImportSource> decodeSource(std::string_view bytes, const Encoding& encoding) {
    if (bytes.size() > maxInputBytes) {
        return fail("", fmt::format("is larger than the limit of {} MB", maxInputBytes >> 20U));
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return fail("",
                    "is a workbook (.xlsx, .xls or .ods), which can't be read: copy the cells and paste them "
                    "into the editor, or save the sheet as CSV");
    }
    auto decoded = decodeText(bytes, encoding);
    if (!decoded) {
        return fail(decoded.error());
    }
    ImportSource source{std::move(decoded->text), std::move(decoded->notices)};
    // DOS programs end a file with Ctrl+Z.
    source.text.erase(source.text.find_last_not_of('\x1A') + 1);
    if (trim(source.text).empty()) {
        return fail("", "is empty");
    }
    if (source.text.find('\0') != std::string::npos) {
        return fail("", notTextMessage(bytes));
    }
    if (const std::string strict = asStrictJson(source.text); startsAsJson(strict)) {
        auto json = parseJson(strict);
        if (!json) {
            return fail(json.error());
        }
        source.json = std::make_shared<const Json>(std::move(*json));
    }
    return source;
}

Result<Import> importSource(const Project& project, std::string_view tableId, const ImportSource& source,
                            DecimalMark locale) {
    std::vector<std::string> notices = source.notices;
    const auto finish = [&notices](const Project& edited) { return Import{edited, std::move(notices)}; };
    if (source.mayBeGameBiomes() && (tableId == gameBiomesId || tableId == "biomes")) {
        return withGameBiomes(project, *source.json, notices).map(finish);
    }
    if (tableId == gameBiomesId) {
        return withGameSource(project, source.text, notices).map(finish);
    }
    if (source.holdsGameBiomes()) {
        return fail("", fmt::format("holds the game's array of biomes; import it as \"{}\"", gameBiomesId));
    }
    const auto table = buildTable(project, tableId);
    if (!table) {
        return fail(table.error());
    }
    return source.locate(*table)
        .and_then([&](const LocatedSheet& sheet) { return readTable(sheet, *table, locale, notices); })
        .and_then([&](const CellChanges& changes) { return cellEdits(project, *table, changes); })
        .and_then([&](const Edits& edits) { return project.with(edits); })
        .map(finish);
}

} // namespace

std::vector<std::string> editableTableIds(const Project& project) {
    std::vector<std::string> ids;
    for (const TableInfo& info : tableInfos()) {
        if (info.build(project, {}).editable()) {
            ids.emplace_back(info.id);
        }
    }
    return ids;
}

Result<Import> importTable(const Project& project, std::string_view tableId, std::string_view bytes,
                           const ImportOptions& options) {
    const auto source = decodeSource(bytes, options.encoding);
    if (!source) {
        return fail(source.error());
    }
    // A wrong encoding may be why a name is unknown.
    return importSource(project, tableId, *source, options.locale).map_error([&](Diagnostics problems) {
        for (const std::string& notice : source->notices) {
            problems.push_back({"", notice});
        }
        return problems;
    });
}

std::optional<std::string> likeliestTable(const Project& project, std::string_view bytes) {
    const auto source = decodeSource(bytes, {});
    if (!source || source->holdsGameBiomes()) {
        return source ? std::optional(std::string(gameBiomesId)) : std::nullopt;
    }
    std::optional<std::string> likeliest;
    std::pair<bool, std::size_t> best{true, 0};
    for (const std::string& id : editableTableIds(project)) {
        if (const auto sheet = source->locate(*buildTable(project, id));
            sheet && sheet->layout.fit() > best) {
            best = sheet->layout.fit();
            likeliest = id;
        }
    }
    return !likeliest && source->mayBeGameBiomes() ? std::string(gameBiomesId) : likeliest;
}

} // namespace lw::io
