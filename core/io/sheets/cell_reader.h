#pragma once

#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/number_reader.h"

namespace lw::io {

bool holdsText(const TableCell& cell);

bool holdsSeconds(const TableCell& cell);

/// Whether the text gives the cell no value: nothing but spaces or, unless it holds text, a dash.
bool isBlank(const TableCell& cell, std::string_view text);

/// Reads what people type or paste into a table's cells.
class CellReader {
public:
    /// The table must outlive the reader.
    CellReader(const Table& table, NumberStyle style)
        : table_(&table), choices_(table.choices), style_(style) {}

    /// Nothing for a blank that the cell has no meaning for. A bare number is in units of `scale`.
    Result<std::optional<CellValue>> read(const TableCell& cell, std::string_view text,
                                          double scale = 1) const;

private:
    Result<CellValue> readFilled(const TableCell& cell, const std::string& text, double scale) const;
    Result<CellValue> readAmounts(std::string_view text, NumberRange range) const;
    Result<std::string> readChoice(const std::string& text) const;

    const Table* table_;
    HeadingIndex choices_;
    NumberStyle style_;
};

} // namespace lw::io
