#pragma once

#include "core/io/sheets/number_reader.h"
#include "core/table/table.h"

#include <string>
#include <string_view>

namespace lw::io {

enum class TableFormat { Text, Json, Csv, Tsv, Markdown, Wikitext, Html };

/// JSON, CSV and TSV are exact, and list the columns that hold assumed values in a last column, "assumed", if
/// there are any. The others are for people: rounded, with assumed values starred.
std::string writeTable(const Table& table, TableFormat format);
/// With its title also where a page's table has none.
std::string writeTitledTable(const Table& table, TableFormat format);

/// The ids that the Assumed column lists for a row.
std::vector<std::string> assumedColumns(const Table& table, std::size_t row);

/// As TSV, for pasting into a spreadsheet that expects this decimal mark.
std::string tableForClipboard(const Table& table, DecimalMark mark);

/// The exact value, as it is typed with this decimal mark.
std::string typedText(const TableCell& cell, DecimalMark mark);

/// The cell as a spreadsheet's field: numbers stay numbers, and text stays text.
std::string cellField(const TableCell& cell, char separator, DecimalMark mark);

/// A text field for a spreadsheet: quoted if need be, and kept from being read as a formula.
std::string spreadsheetField(std::string_view text, char separator);

} // namespace lw::io
