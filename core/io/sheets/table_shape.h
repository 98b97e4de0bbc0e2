#pragma once

#include "core/base/result.h"
#include "core/table/table.h"

namespace lw::io {

enum class FullNames { None, Rows, Columns, Both };
inline const std::vector<std::string> fullNamesIds{"none", "rows", "columns", "both"};

/// What a list of columns may name beside a table's own: the rows' headings, and their ids.
constexpr const char* firstColumnId = "heading";
inline const TableHeading idColumn{"id", "Id"};

/// What a page shows of a table.
struct TableShape {
    /// Lists with commas of NAME or NAME=HEADING, where a name is an id or a heading, and * is all that
    /// aren't named. None keeps them all.
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    FullNames fullNames = FullNames::None;
    /// The number that is left out.
    std::optional<double> blank;
    bool skipBlankRows = false;
    std::optional<int> decimals;
    bool transposed = false;

    /// As on the command line: "--blank=1".
    std::vector<std::string> options() const;

    bool operator==(const TableShape&) const = default;
};

Result<Table> shapedTable(const Table& table, const TableShape& shape);

/// The cell at ROW,COLUMN as a sentence can hold it.
Result<std::string> cellInWords(const Table& table, const std::string& place, std::optional<int> decimals);

} // namespace lw::io
