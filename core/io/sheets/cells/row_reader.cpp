#include "core/io/sheets/cells/row_reader.h"

#include "core/base/ids.h"
#include "core/io/sheets/cells/times.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lw::io {
namespace {

constexpr NumberStyle exactStyle{DecimalMark::Dot};

} // namespace

class RowReader::Reading {
public:
    Reading(const RowReader& reader, std::size_t row, const RowSource& source)
        : reader_(reader), table_(*reader.table_), row_(row), source_(source) {}

    std::vector<StatedCell> cells() && {
        for (const ColumnMeaning& meaning : *reader_.meanings_) {
            // A row that stops short says nothing of the rest, unless that has a value for "no effect".
            if (cellOf(meaning.column).editable() && (source_.reaches(meaning.line) || table_.neutral)) {
                byColumn_[meaning.column].push_back(&meaning);
            }
        }
        if (const auto output = columnWithId(outputColumnId); output && byColumn_.contains(*output)) {
            readOutputs(*output);
        } else if (output) {
            makesNothing_ = cellOf(*output).value == CellValue();
        }
        for (const auto& [column, meanings] : byColumn_) {
            if (cellOf(column).format.type == CellType::Amounts) {
                readList(begin(column), {});
            } else if (!meanings.empty()) {
                readPlain(column, *meanings.front());
            }
        }
        return std::move(cells_);
    }

private:
    const TableCell& cellOf(std::size_t column) const { return table_.at(row_, column); }

    std::optional<std::size_t> columnWithId(std::string_view id) const {
        const TableHeading* heading = table_.corner == "Building" ? findById(table_.columns, id) : nullptr;
        return heading != nullptr ? std::optional<std::size_t>(heading - table_.columns.data())
                                  : std::nullopt;
    }

    static StatedCell begin(std::size_t column) { return {.column = column, .blank = true}; }

    void refuse(std::size_t line, std::string message) {
        source_.report(line, std::move(message));
        sound_ = false;
    }

    /// Empty for a blank.
    std::string_view textFor(StatedCell& stated, std::size_t line) {
        stated.lines.push_back(line);
        const SheetField* field = source_.field(line);
        if (field == nullptr) {
            return {};
        }
        if (field->kind == FieldKind::Error || field->kind == FieldKind::Uncalculated) {
            refuse(line, field->kind == FieldKind::Error
                             ? "holds the error " + field->text
                             : "this formula was saved without its value; recalculate the workbook in a "
                               "spreadsheet, and save it");
            return {};
        }
        std::string_view text = field->text;
        if (!holdsText(cellOf(stated.column)) && text.ends_with('*')) {
            stated.starred = true;
            text.remove_suffix(1);
        }
        if (isBlank(cellOf(stated.column), text)) {
            return {};
        }
        stated.blank = false;
        return text;
    }

    bool isExact(std::size_t line) const {
        return source_.field(line) != nullptr && source_.field(line)->kind == FieldKind::Number;
    }

    double amountIn(std::string_view text, std::size_t line, NumberRange range, double scale) {
        const auto amount = readScaled(text, range, isExact(line) ? exactStyle : reader_.style_, scale);
        if (!amount) {
            refuse(line, describe(amount.error()));
        }
        return amount.value_or(0);
    }

    std::string choiceIn(const std::string& name, std::size_t line) {
        const auto id = source_.choice(line, name);
        sound_ &= id.has_value();
        return id.value_or("");
    }

    void keep(StatedCell stated) {
        if (std::exchange(sound_, true)) {
            cells_.push_back(std::move(stated));
        }
    }

    void readPlain(std::size_t column, const ColumnMeaning& meaning) {
        const TableCell& cell = cellOf(column);
        StatedCell stated = begin(column);
        std::string_view text = textFor(stated, meaning.line);
        // Sheets give a house an amount and a cycle of 0, or "none".
        if (makesNothing_ && cell.format.type == CellType::Number && !cell.format.range.contains(0) &&
            splitTerms(text, reader_.choices_).empty()) {
            text = {};
            stated.blank = true;
        }
        if (cell.format.type == CellType::Choice && !text.empty() &&
            !splitTerms(text, reader_.choices_).empty()) {
            stated.value = choiceIn(tidied(text), meaning.line);
        } else if (const auto value =
                       (isExact(meaning.line) ? reader_.exact_ : reader_.written_)
                           .read(cell, cell.format.type == CellType::Choice ? "" : text, meaning.scale)) {
            stated.value = *value;
        } else {
            refuse(meaning.line, describe(value.error()));
        }
        keep(std::move(stated));
    }

    void addTerm(std::vector<Term>& terms, Term term, std::size_t line) {
        if (!term.id.empty() && findById(terms, term.id) != nullptr) {
            refuse(line, inQuotes(term.id) + " appears twice; keep one of them");
        }
        terms.push_back(std::move(term));
    }

    /// The output, and with it the amount and the by-products if its cell gives them.
    void readOutputs(std::size_t column) {
        const std::size_t line = byColumn_.extract(column).mapped().front()->line;
        const std::size_t amountColumn = *columnWithId(amountColumnId);
        const std::size_t othersColumn = *columnWithId(byProductsColumnId);
        StatedCell output = begin(column);
        const std::vector<WrittenTerm> written = splitTerms(textFor(output, line), reader_.choices_);
        std::vector<Term> terms;
        for (const WrittenTerm& term : written) {
            if (term.amount.empty() && written.size() > 1) {
                refuse(line, lacksAmountMessage(term));
            }
            const NumberRange range = cellOf(amountColumn).format.range;
            addTerm(
                terms,
                {choiceIn(term.name, line), term.amount.empty() ? 0 : amountIn(term.amount, line, range, 1)},
                line);
        }
        makesNothing_ = written.empty();
        output.value = makesNothing_ ? CellValue() : terms.front().id;
        if (!sound_) {
            byColumn_.erase(amountColumn);
            byColumn_.erase(othersColumn);
        } else if (!makesNothing_ && !written.front().amount.empty()) {
            if (const auto own = byColumn_.extract(amountColumn)) {
                StatedCell beside = begin(amountColumn);
                const std::size_t besideLine = own.mapped().front()->line;
                const std::string_view text = textFor(beside, besideLine);
                if (!text.empty() && amountIn(text, besideLine, {0, 1e15}, 1) != terms.front().amount &&
                    sound_) {
                    refuse(besideLine,
                           fmt::format("is {}, but the output says {}", text, written.front().amount));
                }
            }
            cells_.push_back({amountColumn, {line}, terms.front().amount, false, output.starred});
            readList({othersColumn, {line}, {}, terms.size() == 1, output.starred},
                     {terms.begin() + 1, terms.end()});
            byColumn_.erase(othersColumn);
        }
        keep(std::move(output));
    }

    void readList(StatedCell stated, std::vector<Term> terms) {
        const std::vector<const ColumnMeaning*>& meanings = byColumn_[stated.column];
        const NumberRange range = cellOf(stated.column).format.range;
        // Columns of single goods say nothing of the other goods.
        const bool whole =
            !stated.lines.empty() || std::ranges::any_of(meanings, [](const ColumnMeaning* each) {
                return each->part == ColumnMeaning::Part::Whole;
            });
        std::vector<std::string> named;
        for (const ColumnMeaning* meaning : meanings) {
            if (meaning->part == ColumnMeaning::Part::Whole) {
                readTerms(stated, *meaning, terms);
            } else if (meaning->part == ColumnMeaning::Part::OneGood) {
                const std::string_view text = textFor(stated, meaning->line);
                named.push_back(meaning->good);
                if (!text.empty() && text != "0") {
                    addTerm(terms, {meaning->good, amountIn(text, meaning->line, range, meaning->scale)},
                            meaning->line);
                }
            }
        }
        for (const Term& term : whole ? std::vector<Term>() : termsOf(cellOf(stated.column).value)) {
            if (std::ranges::find(named, term.id) == named.end()) {
                terms.push_back(term);
            }
        }
        stated.value = termsText(terms);
        if (!stated.lines.empty()) {
            keep(std::move(stated));
        }
    }

    void readTerms(StatedCell& stated, const ColumnMeaning& meaning, std::vector<Term>& terms) {
        const std::vector<WrittenTerm> written = splitTerms(textFor(stated, meaning.line), reader_.choices_);
        const NumberRange range = cellOf(stated.column).format.range;
        const auto& meanings = byColumn_[stated.column];
        const auto partner = std::ranges::find_if(meanings, [&](const ColumnMeaning* each) {
            return each->part == ColumnMeaning::Part::AmountsOf && each->partner == meaning.line;
        });
        const std::string_view beside = partner != meanings.end() ? textFor(stated, (*partner)->line) : "";
        if (!beside.empty() && (beside != "0" || !written.empty())) {
            if (written.size() != 1 || !written.front().amount.empty()) {
                return refuse((*partner)->line,
                              "this amount needs one good beside it, written without an amount");
            }
            return addTerm(terms,
                           {choiceIn(written.front().name, meaning.line),
                            amountIn(beside, (*partner)->line, range, (*partner)->scale)},
                           meaning.line);
        }
        for (const WrittenTerm& term : written) {
            if (term.amount.empty()) {
                addBareName(stated, term, meaning.line, terms);
            } else {
                addTerm(terms,
                        {choiceIn(term.name, meaning.line),
                         amountIn(term.amount, meaning.line, range, meaning.scale)},
                        meaning.line);
            }
        }
    }

    /// Design notes list a recipe's goods before anyone has settled their amounts.
    void addBareName(StatedCell& stated, const WrittenTerm& term, std::size_t line,
                     std::vector<Term>& terms) {
        const bool isInput = table_.columns[stated.column].id == "inputs";
        if (!isInput || (!couldBeName(term.name) && !reader_.choices_.find(term.name))) {
            return refuse(line, lacksAmountMessage(term));
        }
        const std::string id = choiceIn(term.name, line);
        const std::vector<Term> held = termsOf(cellOf(stated.column).value);
        const Term* known = findById(held, id);
        if (known == nullptr && !id.empty() && !source_.assumesAmounts) {
            return refuse(line, lacksAmountMessage(term));
        }
        stated.starred |= cellOf(stated.column).assumed;
        stated.guessed |= known == nullptr;
        addTerm(terms, {id, known != nullptr ? known->amount : 1}, line);
    }

    const RowReader& reader_;
    const Table& table_;
    std::size_t row_;
    const RowSource& source_;
    std::map<std::size_t, std::vector<const ColumnMeaning*>> byColumn_;
    std::vector<StatedCell> cells_;
    /// Whether all that has been read for the cell in hand could be.
    bool sound_ = true;
    bool makesNothing_ = false;
};

RowReader::RowReader(const Table& table, const std::vector<ColumnMeaning>& meanings, NumberStyle style)
    : table_(&table), meanings_(&meanings), choices_(table.choices), style_(style), written_(table, style),
      exact_(table, exactStyle) {}

std::vector<StatedCell> RowReader::read(std::size_t row, const RowSource& source) const {
    return Reading(*this, row, source).cells();
}

bool sameValue(const TableCell& cell, const CellValue& value) {
    const auto close = [](double one, double other) {
        return std::abs(one - other) <= 1e-14 * std::abs(one);
    };
    if (std::holds_alternative<double>(value) && std::holds_alternative<double>(cell.value)) {
        return close(std::get<double>(value), std::get<double>(cell.value));
    }
    if (cell.format.type != CellType::Amounts) {
        return value == cell.value;
    }
    const std::vector<Term> ours = termsOf(cell.value);
    const std::vector<Term> theirs = termsOf(value);
    return ours.size() == theirs.size() && std::ranges::all_of(ours, [&](const Term& term) {
               const Term* same = findById(theirs, term.id);
               return same != nullptr && close(term.amount, same->amount);
           });
}

} // namespace lw::io
