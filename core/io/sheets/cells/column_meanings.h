#pragma once

#include "core/io/sheets/heading_index.h"

namespace lw::io {

// The columns of the buildings that one cell, such as "3 flour + 1 wheat", may fill together.
constexpr std::string_view outputColumnId = "output";
constexpr std::string_view amountColumnId = "amount";
constexpr std::string_view byProductsColumnId = "by_products";

/// The head of a sheet's column, with what can be told from its cells.
struct ColumnHead {
    enum class Contents { Nothing, Numbers, Names, Other };

    /// Its place across the sheet.
    std::size_t line = 0;
    std::string text;
    /// From a row of units under the headings.
    std::string unit;
    Contents contents = Contents::Other;

    /// "Cycle (min)".
    std::string withUnit() const;
};

/// How a sheet's column gives values to one of the table's.
struct ColumnMeaning {
    enum class Part {
        /// The value or, for a list of goods, some of its terms.
        Whole,
        /// The amounts of the goods that another column names.
        AmountsOf,
        /// The amounts of one good.
        OneGood
    };

    std::size_t line = 0;
    std::size_t column = 0;
    Part part = Part::Whole;
    /// The 2 of "Output 2".
    int number = 0;
    /// For AmountsOf, that column's line.
    std::size_t partner = 0;
    /// For OneGood, its name or id.
    std::string good;
    /// What a bare number is multiplied by: 60 under "Cycle (min)".
    double scale = 1;
    /// Whether the heading is the table's own.
    bool exact = false;
};

/// Whether the table's column holds lists of goods.
bool listsGoods(const Table& table, std::size_t column);

/// Reads a sheet's headings from left to right, since "Amount" depends on what stands before it.
class ColumnInterpreter {
public:
    /// The table must outlive it.
    ColumnInterpreter(const Table& table, const std::vector<ColumnHead>& heads);

    /// What the heading means by itself, if that is sure.
    std::optional<ColumnMeaning> recognise(const ColumnHead& head) const;
    /// What it means as the target of an answer, if the table has that.
    std::optional<ColumnMeaning> matched(const ColumnHead& head, const std::string& target) const;
    /// A target for a heading that isn't recognised; empty if nothing suggests one.
    std::string likely(const ColumnHead& head) const;
    /// Why a heading that the table has isn't recognised; empty for any other.
    std::string objection(const ColumnHead& head) const;

    std::string targetOf(const ColumnMeaning& meaning) const;

    /// Each heading that is used must be taken before the next is read.
    void take(const ColumnHead& head, const ColumnMeaning& meaning);

private:
    struct Taken {
        ColumnMeaning meaning;
        ColumnHead::Contents contents;
    };

    std::optional<std::size_t> columnCalled(const std::string& stem) const;
    bool hasTaken(std::string_view id) const;
    std::optional<ColumnMeaning> asAmounts(const ColumnHead& head, const std::string& stem) const;
    std::optional<ColumnMeaning> amountsAhead(const ColumnHead& head, int number) const;
    std::optional<ColumnMeaning> amountsFor(const ColumnHead& head, const ColumnMeaning& goods) const;
    bool applyUnit(ColumnMeaning& meaning, const std::string& unit, bool fromUnitRow) const;

    const Table* table_;
    HeadingIndex columns_;
    HeadingIndex goods_;
    std::vector<ColumnHead> heads_;
    /// The table's columns that some heading names exactly.
    std::vector<bool> named_;
    std::vector<Taken> taken_;
};

/// A target as people read it: "Upkeep an hour, in Gold".
std::string targetLabel(const Table& table, const std::string& target);

} // namespace lw::io
