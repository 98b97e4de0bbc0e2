#include "core/io/sheets/link/row_writer.h"

#include "core/base/ids.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/sheet_builder.h"
#include "core/io/sheets/workbook/workbook_reader.h"

#include <algorithm>

namespace lw::io {
namespace {

class RowWriter {
public:
    RowWriter(const Table& table, std::size_t row, const std::vector<ColumnMeaning>& meanings)
        : table_(table), row_(row), meanings_(meanings), names_(distinctLabels(table.choices)) {}

    WrittenRow write(bool outputsHaveAmounts) && {
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            const TableCell& cell = table_.at(row_, column);
            if (cell.format.type == CellType::Amounts) {
                writeList(column);
            }
        }
        for (const ColumnMeaning& meaning : meanings_) {
            const TableCell& cell = table_.at(row_, meaning.column);
            if (outputsHaveAmounts && table_.columns[meaning.column].id == outputColumnId) {
                written_.fields[meaning.line] = {.text = outputsText()};
            } else if (cell.editable() && cell.format.type != CellType::Amounts) {
                written_.fields[meaning.line] = plainField(cell, meaning.scale);
            }
        }
        return std::move(written_);
    }

private:
    std::string nameOf(const std::string& id) const {
        return names_[indexOfId(table_.choices, id, "choice").value_or(0)];
    }

    std::string listText(std::vector<Term> terms, double scale = 1) const {
        for (Term& term : terms) {
            term = {nameOf(term.id), spreadsheetNumber(term.amount / scale)};
        }
        return termsText(terms);
    }

    SheetField plainField(const TableCell& cell, double scale) const {
        if (const auto* number = std::get_if<double>(&cell.value)) {
            return numberField(*number / scale);
        }
        const std::string text = displayText(cell.value);
        return {.text = cell.format.type == CellType::Choice && !text.empty() ? nameOf(text) : text};
    }

    bool hasColumnFor(std::string_view id) const {
        return std::ranges::any_of(
            meanings_, [&](const ColumnMeaning& each) { return table_.columns[each.column].id == id; });
    }

    std::string outputsText() const {
        const auto value = [this](std::string_view id) {
            return table_.find(table_.rows[row_].id, id)->value;
        };
        const CellValue amount = value(amountColumnId);
        if (value(outputColumnId) == CellValue() || !std::holds_alternative<double>(amount)) {
            return {};
        }
        std::vector<Term> terms =
            hasColumnFor(byProductsColumnId) ? std::vector<Term>() : termsOf(value(byProductsColumnId));
        terms.insert(terms.begin(), {displayText(value(outputColumnId)), std::get<double>(amount)});
        return listText(std::move(terms));
    }

    void writeList(std::size_t column) {
        std::vector<Term> terms = termsOf(table_.at(row_, column).value);
        std::vector<const ColumnMeaning*> wholes;
        for (const ColumnMeaning& meaning : meanings_) {
            if (meaning.column != column) {
                continue;
            }
            written_.fields[meaning.line] = {};
            if (meaning.part == ColumnMeaning::Part::Whole) {
                wholes.push_back(&meaning);
            } else if (const auto term = std::ranges::find(terms, meaning.good, &Term::id);
                       term != terms.end()) {
                written_.fields[meaning.line] = numberField(term->amount / meaning.scale);
                terms.erase(term);
            }
        }
        // Each takes one good, and the last all that are left.
        for (const ColumnMeaning* whole : wholes) {
            const auto end = whole == wholes.back() || terms.empty() ? terms.end() : terms.begin() + 1;
            const auto partner = std::ranges::find_if(meanings_, [&](const ColumnMeaning& each) {
                return each.part == ColumnMeaning::Part::AmountsOf && each.partner == whole->line;
            });
            if (partner != meanings_.end() && end - terms.begin() == 1) {
                written_.fields[whole->line] = {.text = nameOf(terms.front().id)};
                written_.fields[partner->line] = numberField(terms.front().amount / partner->scale);
            } else {
                written_.fields[whole->line] = {.text = listText({terms.begin(), end}, whole->scale)};
            }
            terms.erase(terms.begin(), end);
        }
        if (!terms.empty() && hasColumnFor(table_.columns[column].id)) {
            written_.cutShort.push_back(column);
        }
    }

    const Table& table_;
    std::size_t row_;
    const std::vector<ColumnMeaning>& meanings_;
    std::vector<std::string> names_;
    WrittenRow written_;
};

} // namespace

WrittenRow writeRow(const Table& table, std::size_t row, const std::vector<ColumnMeaning>& meanings,
                    bool outputsHaveAmounts) {
    return RowWriter(table, row, meanings).write(outputsHaveAmounts);
}

} // namespace lw::io
