#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"

namespace lw::io {

/// False in a build without libxlsxwriter.
bool writesWorkbooks();

/// "Classic terrain" for classic-terrain: the table's sheet in an exported workbook.
std::string sheetNameOf(std::string_view tableId);

/// A new .xlsx file with a sheet for each of these tables, or for all, which imports unchanged.
Result<std::string> writeWorkbook(const Project& project, const economy::Conditions& conditions,
                                  std::vector<std::string> tableIds = {});

/// Whether writeWorkbook made these bytes, and no spreadsheet has saved them since.
bool isUntouchedExport(std::string_view bytes);

} // namespace lw::io
