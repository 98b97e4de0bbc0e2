#pragma once

#include "core/table/table.h"

#include <string>
#include <string_view>

namespace lw::io {

enum class TableFormat { Text, Json, Csv, Tsv, Markdown };

/// Text and Markdown are for people: rounded, with assumed values starred. The others are exact, and list
/// the columns that hold assumed values in a last column, "assumed", if there are any.
std::string writeTable(const Table& table, TableFormat format);

/// A text field for a spreadsheet: quoted if need be, and kept from being read as a formula.
std::string spreadsheetField(std::string_view text, char separator);

std::string escapeMarkdown(std::string_view text);

} // namespace lw::io
