#include "core/io/sheets/sheet_builder.h"

#include "core/base/text.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/number_reader.h"

#include <fmt/format.h>

namespace lw::io {

void SheetBuilder::add(std::size_t row, SheetField field) {
    bytes_ += std::max<std::size_t>(field.text.size(), 1);
    if (!isFull() && !field.text.empty() && !tidied(field.text).empty()) {
        const SheetPlace place{row, field.column};
        fields_[place] = std::move(field);
    }
}

void SheetBuilder::merge(SheetPlace corner, CellSpan span) {
    if ((span.rows > 1 || span.columns > 1) && merged_.size() < maxSheetFields) {
        merged_.emplace_back(corner, span);
    }
}

Result<Sheet> SheetBuilder::sheet() && {
    for (const auto& [corner, span] : merged_) {
        const auto found = fields_.find(corner);
        if (found == fields_.end() || isFull()) {
            continue;
        }
        SheetField field = found->second;
        const std::size_t columns = looksNumeric(field.text) ? span.columns : 1;
        for (std::size_t cell = 1; cell < span.rows * columns && !isFull(); ++cell) {
            field.column = corner.column + cell % columns;
            add(corner.row + cell / columns, field);
        }
    }
    if (isFull()) {
        return tooManyFields();
    }
    Sheet sheet;
    std::size_t width = 0;
    for (auto& [place, field] : fields_) {
        if (const std::size_t last = sheet.empty() ? 0 : sheet.back().line; last != place.row + 1) {
            sheet.push_back({.line = place.row + 1, .afterGap = last != place.row});
        }
        width = std::max(width, place.column + 1);
        sheet.back().fields.push_back(std::move(field));
    }
    for (SheetRow& row : sheet) {
        row.width = width;
    }
    return sheet;
}

double spreadsheetNumber(double value) {
    return parseNumber(fmt::format("{:.15g}", value)).value_or(value);
}

} // namespace lw::io
