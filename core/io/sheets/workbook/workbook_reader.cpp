#include "core/io/sheets/workbook/workbook_reader.h"

#include "core/base/text.h"
#include "core/io/sheets/sheet_builder.h"
#include "core/io/sheets/workbook/zip_archive.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::io {
namespace {

/// The container of .xls files, and of .xlsx files that have a password.
constexpr std::string_view compoundFileMark = "\xD0\xCF\x11\xE0";

} // namespace

bool isWorkbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with(compoundFileMark);
}

Result<Workbook> readWorkbook(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with(compoundFileMark)) {
        return bytes.find("E\0n\0c\0r\0y\0p\0t\0"sv) != std::string_view::npos
                   ? protectedWorkbook()
                   : fail("", "is in the old format of Office (.xls), which can't be read; save it as .xlsx");
    }
    auto archive = ZipArchive::open(bytes);
    if (!archive) {
        return fail(archive.error());
    }
    auto workbook = archive->has("META-INF/manifest.xml") ? readOds(*archive)
                    : archive->has("_rels/.rels")         ? readXlsx(*archive)
                                                          : Workbook();
    if (workbook && workbook->empty()) {
        return fail(
            "", "is a ZIP archive or a document, but has no sheets; save the table as .xlsx, .ods or CSV");
    }
    return workbook;
}

SheetField numberField(double value) {
    return {.text = exactNumber(spreadsheetNumber(value)), .kind = FieldKind::Number};
}

SheetField percentField(double value) {
    return {.text = exactNumber(spreadsheetNumber(100 * value)) + '%', .kind = FieldKind::Number};
}

SheetField flagField(bool value) {
    return {.text = value ? "TRUE" : "FALSE"};
}

SheetField clockField(double seconds, ClockFormat format) {
    const double whole = std::round(seconds * 1000) / 1000;
    const double minutes = std::floor(whole / 60);
    const double rest = whole - 60 * minutes;
    const std::string tail = (rest < 10 ? ":0" : ":") + shortNumber(rest);
    if (format == ClockFormat::MinutesSeconds) {
        return {.text = exactNumber(minutes) + tail};
    }
    return {.text =
                fmt::format("{}:{:02.0f}{}", exactNumber(std::floor(minutes / 60)), std::fmod(minutes, 60),
                            format == ClockFormat::HoursMinutes && rest == 0 ? "" : tail)};
}

Result<void> requireRoomForSheet(const Workbook& workbook) {
    constexpr std::size_t maxFields = 5 * maxSheetFields;
    static const Sheet none;
    std::size_t fields = 0;
    std::size_t bytes = 0;
    for (const WorkbookSheet& sheet : workbook) {
        fields += sheet.cells ? 0 : maxSheetFields;
        for (const SheetRow& row : sheet.cells ? *sheet.cells : none) {
            fields += row.fields.size();
            for (const SheetField& field : row.fields) {
                bytes += field.text.size();
            }
        }
    }
    if (workbook.size() >= maxWorkbookSheets || fields > maxFields || bytes > maxInputBytes) {
        return fail("",
                    fmt::format("has more than {} sheets, {} cells or {} MB of text; save a copy with only "
                                "the sheets to import",
                                maxWorkbookSheets, maxFields, maxInputBytes >> 20U));
    }
    return {};
}

} // namespace lw::io
