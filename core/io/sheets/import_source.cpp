#include "core/io/sheets/import_source.h"

#include "core/base/text.h"
#include "core/io/files/file_format.h"
#include "core/io/game/game_biomes.h"
#include "core/io/game/game_source.h"
#include "core/io/game/relaxed_json.h"
#include "core/io/sheets/workbook/workbook_reader.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

bool startsAsJson(std::string_view text) {
    text = trim(text);
    const std::string_view second = trim(text.substr(std::min<std::size_t>(text.size(), 1))).substr(0, 1);
    return (text.starts_with('{') && (second == "\"" || second == "}")) ||
           (text.starts_with('[') && (second == "{" || second == "]"));
}

/// JSON that is copied from a page or a chat brings its fence. The lines keep their numbers.
std::string_view withoutCodeFence(std::string_view text) {
    const std::string_view whole = trim(text);
    const std::size_t start = whole.find('\n');
    return whole.starts_with("```") && whole.ends_with("```") && start != std::string_view::npos
               ? whole.substr(start, whole.size() - 3 - start)
               : text;
}

SplitSheet alreadySplit(std::string name, Result<Sheet> cells, SheetOrigin origin) {
    if (!cells) {
        return {std::move(name), {}, cells.error()};
    }
    return {std::move(name), {{.sheet = std::make_shared<const Sheet>(std::move(*cells)), .origin = origin}}};
}

Result<ImportSource> workbookSource(std::string_view bytes) {
    auto workbook = readWorkbook(bytes);
    if (!workbook) {
        return fail(workbook.error());
    }
    ImportSource source{.isWorkbook = true};
    for (WorkbookSheet& sheet : *workbook) {
        if (!sheet.cells || !sheet.cells->empty()) {
            source.sheets.push_back(
                alreadySplit(std::move(sheet.name), std::move(sheet.cells), SheetOrigin::Workbook));
        }
    }
    return source.sheets.empty() ? fail("", "is empty") : Result<ImportSource>(std::move(source));
}

} // namespace

bool ImportSource::mayBeGameBiomes() const {
    return json && isGameBiomes(*json);
}

bool ImportSource::holdsGameBiomes() const {
    return json ? hasGameBiomeKeys(*json) : isGameSource(text);
}

Result<ImportSource> readImportSource(std::string_view bytes, const Encoding& encoding) {
    if (bytes.size() > maxInputBytes) {
        return fail("", fmt::format("is larger than the limit of {} MB", maxInputBytes >> 20U));
    }
    if (isWorkbook(bytes)) {
        return workbookSource(bytes);
    }
    auto decoded = decodeText(bytes, encoding);
    if (!decoded) {
        return fail(decoded.error());
    }
    ImportSource source{.text = std::move(decoded->text), .notices = std::move(decoded->notices)};
    // DOS programs end a file with Ctrl+Z.
    source.text.erase(source.text.find_last_not_of('\x1A') + 1);
    if (trim(source.text).empty()) {
        return fail("", "is empty");
    }
    if (source.text.find('\0') != std::string::npos) {
        return fail("", notTextMessage(bytes));
    }
    if (const std::string strict = asStrictJson(std::string(withoutCodeFence(source.text)));
        startsAsJson(strict)) {
        auto json = parseJson(strict);
        if (!json) {
            return fail(json.error());
        }
        source.json = std::make_shared<const Json>(std::move(*json));
    }
    source.sheets.push_back(source.json ? alreadySplit("", sheetFromJson(*source.json), SheetOrigin::Json)
                                        : splitText(source.text));
    return source;
}

} // namespace lw::io
