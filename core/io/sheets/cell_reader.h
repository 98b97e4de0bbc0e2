#pragma once

#include "core/io/sheets/heading_index.h"

namespace lw::io {

/// What is known of how the source writes fractions. It only matters for the likes of 1,250.
enum class DecimalMark { Unknown, Dot, Comma };

/// The mark that a number such as 0,5 shows; nothing for text that shows none.
std::optional<DecimalMark> decimalMarkShown(std::string_view text);

/// Reads 1.25, 1,25 and 1 200; and where the range suits a factor, x1.25 and 125%.
Result<double> readNumber(std::string_view text, NumberRange range, DecimalMark mark);

/// Reads what people type or paste into a table's cells.
class CellReader {
public:
    /// The table must outlive the reader.
    CellReader(const Table& table, DecimalMark mark) : table_(&table), choices_(table.choices), mark_(mark) {}

    /// Nothing for a blank that the cell has no meaning for.
    Result<std::optional<CellValue>> read(const TableCell& cell, std::string_view text) const;

private:
    Result<CellValue> readFilled(const CellFormat& format, const std::string& text) const;
    Result<CellValue> readAmounts(const std::string& text, NumberRange range) const;
    Result<std::string> readChoice(const std::string& text) const;

    const Table* table_;
    HeadingIndex choices_;
    DecimalMark mark_;
};

} // namespace lw::io
