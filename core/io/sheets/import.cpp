#include "core/io/sheets/import.h"

#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/game/game_biomes.h"
#include "core/io/sheets/table_reader.h"
#include "core/project/tables.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

struct ImportSource {
    std::string text;
    std::shared_ptr<const Json> json;

    bool holdsGameBiomes() const { return json && isGameBiomes(*json); }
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

Result<ImportSource> decodeSource(std::string_view bytes) {
    if (bytes.size() > maxInputBytes) {
        return fail("", fmt::format("is larger than the limit of {} MB", maxInputBytes >> 20U));
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return fail("",
                    "is a workbook (.xlsx, .xls or .ods), which can't be read: copy the cells and paste them "
                    "into the editor, or save the sheet as CSV");
    }
    ImportSource source{decodeText(bytes)};
    // DOS programs end a file with Ctrl+Z.
    source.text.erase(source.text.find_last_not_of('\x1A') + 1);
    if (trim(source.text).empty()) {
        return fail("", "is empty");
    }
    if (startsAsJson(source.text)) {
        auto json = parseJson(source.text);
        if (!json) {
            return fail(json.error());
        }
        source.json = std::make_shared<const Json>(std::move(*json));
    }
    return source;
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

Result<Import> importTable(const Project& project, std::string_view tableId, std::string_view bytes) {
    const auto source = decodeSource(bytes);
    if (!source) {
        return fail(source.error());
    }
    std::vector<std::string> notices;
    const auto finish = [&notices](const Project& edited) { return Import{edited, std::move(notices)}; };
    if (source->holdsGameBiomes()) {
        if (tableId != gameBiomesId && tableId != "biomes") {
            return fail("",
                        fmt::format("holds the game's array of biomes; import it as \"{}\"", gameBiomesId));
        }
        return withGameBiomes(project, *source->json, notices).map(finish);
    }
    if (tableId == gameBiomesId) {
        return fail("", "must be a JSON array with an object for each biome");
    }
    const auto table = buildTable(project, tableId);
    if (!table) {
        return fail(table.error());
    }
    return source->locate(*table)
        .and_then([&](const LocatedSheet& sheet) { return readTable(sheet, *table, notices); })
        .and_then([&](const CellChanges& changes) { return cellEdits(project, *table, changes); })
        .and_then([&](const Edits& edits) { return project.with(edits); })
        .map(finish);
}

std::optional<std::string> likeliestTable(const Project& project, std::string_view bytes) {
    const auto source = decodeSource(bytes);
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
    return likeliest;
}

} // namespace lw::io
