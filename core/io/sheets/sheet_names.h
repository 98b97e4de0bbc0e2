#pragma once

#include "core/io/sheets/sheet_lines.h"

#include <set>

namespace lw::io {

/// Works out what the names along a sheet's top and down its side stand for, and those of goods in its cells.
/// It fills in a reading's questions, meanings and rows.
class SheetNames {
public:
    /// All of these must outlive it.
    SheetNames(const LocatedSheet& source, const TableExtent& extent, const Table& table,
               const TableRole& role, const Answers& answers, TableReading& reading);

    void readBothSides();

    /// The id of the choice that a cell names; nothing if that is a problem, or an open or skipped question.
    std::optional<std::string> choiceAt(SheetPlace place, const std::string& name);

    /// The line of the table's Assumed column.
    std::optional<std::size_t> assumedLine() const { return assumedLine_; }

    /// A sheet may number or group its rows just before their names.
    bool isRowNumbers(std::size_t column) const;

private:
    void readColumns(const std::vector<SheetLine>& lines);
    void readRows(const std::vector<SheetLine>& lines);
    bool isUsable(const SheetLine& line);
    Question::Need needOf(const SheetLine& line, const HeadingIndex& known, bool keepable) const;
    void reportRepeat(const SheetLine& line, std::size_t firstLine);
    void record(Question question, const HeadingIndex& known, const SheetLine* line,
                const std::string& objection = {});

    const LocatedSheet& source_;
    const SheetLayout& layout_;
    const TableExtent& extent_;
    const Table& table_;
    const TableRole& role_;
    const Answers& answers_;
    TableReading& reading_;
    HeadingIndex choices_;
    std::optional<std::size_t> assumedLine_;
    /// Those that have had their sentence.
    std::set<std::pair<AnswerKey, std::optional<Verdict>>> told_;
    std::set<std::string> scopesListed_;
};

/// The name of an answer's target, as people read it.
std::string answerLabel(const Table& table, Question::Subject subject, const std::string& target);

} // namespace lw::io
