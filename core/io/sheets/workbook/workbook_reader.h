#pragma once

#include "core/io/sheets/sheet.h"

namespace lw::io {

class ZipArchive;

constexpr std::size_t maxWorkbookSheets = 256;
constexpr std::size_t maxWorkbookRows = 1U << 24U;
constexpr std::size_t maxWorkbookColumns = 16'384;

struct WorkbookSheet {
    std::string name;
    /// A sheet that is too large doesn't spoil the others.
    Result<Sheet> cells;
};

using Workbook = std::vector<WorkbookSheet>;

/// Whether the bytes start as a workbook's do, even one that can't be read.
bool isWorkbook(std::string_view bytes);

/// The sheets of an .xlsx or .ods file. A formula gives its saved value, and a percentage, a time or a date
/// the text that it shows.
Result<Workbook> readWorkbook(std::string_view bytes);

// What the readers of the two formats share.

Result<Workbook> readXlsx(ZipArchive& archive);
Result<Workbook> readOds(ZipArchive& archive);

SheetField numberField(double value);
SheetField percentField(double value);
SheetField flagField(bool value);

enum class ClockFormat { HoursMinutes, MinutesSeconds, Full };
SheetField clockField(double seconds, ClockFormat format);

/// Refuses one that can't take another sheet.
Result<void> requireRoomForSheet(const Workbook& workbook);

} // namespace lw::io
