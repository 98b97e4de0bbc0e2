#include "core/io/sheets/sheet_names.h"

#include "core/base/ids.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/cells/amounts.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace lw::io {
namespace {

bool isWorkedOut(std::string_view heading) {
    static const QRegularExpression pattern(
        R"(^(#.*|//.*|totals?|sum|average|avg|mean|min|max|id|no\.?|index)$)");
    return pattern.match(QString::fromStdString(foldedName(heading))).hasMatch();
}

Recognition recognitionAmong(const std::vector<TableHeading>& headings, const HeadingIndex& index,
                             const std::string& name) {
    Recognition known{.idOf = [&](const std::string& target) {
        const auto found = index.find(target);
        return found ? std::optional(headings[*found].id) : std::nullopt;
    }};
    if (const auto id = known.idOf(name)) {
        known.answer = Answer{Verdict::Match, *id};
    } else if (const auto twin = index.twin(name)) {
        known.twin = headings[*twin].id;
    }
    return known;
}

std::string likelyAmong(const std::vector<TableHeading>& headings, const HeadingIndex& index,
                        const std::string& name) {
    const auto found = index.find(name)   ? std::nullopt
                       : index.twin(name) ? index.twin(name)
                                          : index.nearest(name);
    return found ? headings[*found].id : "";
}

} // namespace

SheetNames::SheetNames(const LocatedSheet& source, const TableExtent& extent, const Table& table,
                       const TableRole& role, const Answers& answers, TableReading& reading)
    : source_(source), layout_(source.layout), extent_(extent), table_(table), role_(role), answers_(answers),
      reading_(reading), choices_(table.choices) {}

void SheetNames::readBothSides() {
    if (std::max(extent_.rows.size(), source_.headingRow().fields.size()) > maxSheetLines) {
        reading_.addProblems(
            {{"", fmt::format("has more than {} rows or columns, far more than any table of a project",
                              maxSheetLines)}});
        return;
    }
    const std::string_view corner = source_.headingRow().at(layout_.labelColumn - layout_.shift);
    if (table_.neutral && HeadingIndex(layout_.transposed ? table_.rows : table_.columns).find(corner)) {
        reading_.addProblem(source_, {layout_.headingRow, layout_.labelColumn},
                            inQuotes(corner) + " stands above the names; add a first heading, such as Name");
    }
    const std::vector<SheetLine> across = linesAcross(source_, extent_);
    const std::vector<SheetLine> down = linesDown(source_, extent_, reading_);
    readColumns(layout_.transposed ? down : across);
    readRows(layout_.transposed ? across : down);
    if (!layout_.cornerFits && layout_.labelsFound == 0 && !corner.empty() && foldedName(corner) != "name") {
        reading_.addNotice(fmt::format("{}, {}, is read as the names.",
                                       source_.columnName(layout_.labelColumn), inQuotes(corner)));
    }
}

bool SheetNames::isRowNumbers(std::size_t column) const {
    return column < layout_.labelColumn && layout_.labelColumn <= 2;
}

bool SheetNames::isUsable(const SheetLine& line) {
    const SheetField* name = (*source_.sheet)[line.place.row].field(line.place.column);
    if (name != nullptr && (name->kind == FieldKind::Error || name->kind == FieldKind::Uncalculated)) {
        reading_.addProblem(source_, line.place,
                            "this name is a formula without a value: " + inQuotes(name->text));
        return false;
    }
    return true;
}

Question::Need SheetNames::needOf(const SheetLine& line, const HeadingIndex& known, bool keepable) const {
    using enum Question::Need;
    const std::string& name = line.head.text;
    const bool numbering = line.across && isRowNumbers(line.head.line) && !known.resembles(name);
    if (isAside(name) || numbering) {

        return keepable && !line.fields.empty() && !isWorkedOut(name) ? Optional : Aside;
    }
    if (line.fields.empty() && !line.across) {
        // A subtitle, or else a misspelt name whose values are all blank.
        return known.resembles(name) && !answers_.addRows ? Required : Aside;
    }
    const bool isRow = line.across == layout_.transposed;
    const bool holdsValues = std::ranges::any_of(line.fields, [&](const SheetField* field) {
        return looksNumeric(field->text) ||
               (isRow && (looksLikeValue(field->text) || choices_.find(field->text)));
    });
    if (holdsValues || known.resembles(name)) {
        return Required;
    }
    // Under numbers, text is a remark. It is a row's values only where the table holds text.
    const bool hasText = role_.takesOwnColumns && !table_.neutral;
    if (isRow && !line.across && !table_.cells.empty() && !answers_.addRows) {
        const CellReader reader(table_, {});
        const bool reads = std::ranges::any_of(reading_.meanings, [&](const ColumnMeaning& meaning) {
            const std::string_view text = (*source_.sheet)[line.head.line].at(meaning.line);
            return !text.empty() && foldedName(text) != foldedName(table_.columns[meaning.column].label) &&
                   reader.read(table_.at(0, meaning.column), text);
        });
        if (reads) {
            return Required;
        }
    }
    return (keepable || isRow ? hasText && !line.fields.empty() : line.fields.empty()) ? Optional : Aside;
}

void SheetNames::readColumns(const std::vector<SheetLine>& lines) {
    std::vector<ColumnHead> heads;
    std::ranges::transform(lines, std::back_inserter(heads), &SheetLine::head);
    ColumnInterpreter interpreter(table_, heads);
    const HeadingIndex index(table_.columns);
    for (const SheetLine& line : lines) {
        const ColumnHead& head = line.head;
        auto meaning = interpreter.recognise(head);
        if (!meaning && foldedName(head.text) == assumedKey) {
            assumedLine_ = head.line;
            continue;
        }
        const std::string objection = meaning ? "" : interpreter.objection(head);
        Question question{line.place, Question::Subject::Column, role_.columnScope(),
                          role_.columns ? tidied(head.text) : head.withUnit()};
        question.need =
            objection.empty() ? needOf(line, index, role_.takesOwnColumns) : Question::Need::Required;
        question.adds = role_.columns;
        question.keeps = role_.takesOwnColumns ? std::optional(line.ownType()) : std::nullopt;
        question.likely = meaning ? "" : interpreter.likely(head);
        Recognition known{.idOf = [&](const std::string& target) {
            const auto matched = interpreter.matched(head, target);
            return matched ? std::optional(interpreter.targetOf(*matched)) : std::nullopt;
        }};
        if (meaning) {
            known.answer = Answer{Verdict::Match, interpreter.targetOf(*meaning)};
            known.origin = meaning->exact ? Question::Origin::Name : Question::Origin::Custom;
        }
        settle(question, known, answers_);
        if (question.origin == Question::Origin::OwnAnswer || !question.hasTarget()) {
            meaning =
                question.hasTarget() ? interpreter.matched(head, question.answer->target) : std::nullopt;
        }
        if (!isUsable(line)) {
            continue;
        }
        record(std::move(question), index, &line, objection);
        if (!meaning) {
            continue;
        }
        interpreter.take(head, *meaning);
        const auto same = std::ranges::find(reading_.meanings, meaning->column, &ColumnMeaning::column);
        if (same != reading_.meanings.end() &&
            (!listsGoods(table_, meaning->column) ||
             (meaning->exact && same->exact && head.contents != ColumnHead::Contents::Names))) {
            reportRepeat(line, same->line);
        } else if (meaning->part != ColumnMeaning::Part::OneGood) {
            reading_.meanings.push_back(*meaning);
        } else if (const auto good = choiceAt(line.place, meaning->good)) {
            meaning->good = *good;
            reading_.meanings.push_back(*meaning);
        }
    }
}

void SheetNames::readRows(const std::vector<SheetLine>& lines) {
    const HeadingIndex index(table_.rows);
    std::set<std::string> listed;
    for (const SheetLine& line : lines) {
        if (const auto row = index.find(line.head.text)) {
            listed.insert(table_.rows[*row].id);
        }
    }
    std::map<std::string, int> timesListed;
    for (const SheetLine& line : lines) {
        // A building has one recipe, so another recipe of it can only be another building.
        const bool isRecipe = role_.rows == EntryKind::Building && !line.fields.empty();
        const int times = isRecipe ? ++timesListed[foldedName(line.head.text)] : 1;
        const std::string name = tidied(line.head.text) + (times > 1 ? fmt::format(" ({})", times) : "");
        Recognition known = recognitionAmong(table_.rows, index, name);
        if (!isUsable(line) || (!known.answer && foldedName(name) == assumedKey)) {
            continue;
        }
        Question question{line.place, Question::Subject::Row, role_.rowScope(), name};
        question.need = known.answer ? Question::Need::Required : needOf(line, index, false);
        question.adds = role_.rows;
        // A name isn't a slip for one that the sheet has too.
        question.likely = likelyAmong(table_.rows, index, name);
        question.likely = times > 1 || listed.contains(question.likely) ? "" : question.likely;
        known.twin = listed.contains(known.twin) ? "" : known.twin;
        settle(question, known, answers_);
        if (question.hasTarget()) {
            const auto [first, isNew] =
                reading_.rowLines.emplace(*index.find(question.answer->target), line.head.line);
            if (!isNew) {
                reportRepeat(line, first->second);
            }
        }
        record(std::move(question), index, &line,
               times > 1 ? fmt::format("{} is repeated; keep one of them, or add this one as {}",
                                       inQuotes(line.head.text), inQuotes(name))
                         : "");
    }
}

std::optional<std::string> SheetNames::choiceAt(SheetPlace place, const std::string& name) {
    const Recognition known = recognitionAmong(table_.choices, choices_, name);
    Question question{place, Question::Subject::GoodInCell, entryNoun(EntryKind::Good), name};
    question.adds = EntryKind::Good;
    if (role_.namesGoods) {
        settle(question, known, answers_);
    }
    if (known.answer && (!role_.namesGoods || question.origin == Question::Origin::Name)) {
        return known.answer->target;
    }
    if (!role_.namesGoods || (!question.hasTarget() && !couldBeName(name))) {
        reading_.addProblem(source_, place,
                            role_.namesGoods && !choices_.resembles(name)
                                ? inQuotes(name) + " is neither a good nor a plain name for a new one"
                                : choices_.whyNot(name, "name"));
        return std::nullopt;
    }
    auto id = question.hasTarget() ? std::optional(question.answer->target) : std::nullopt;
    question.likely = told_.size() < maxSheetLines ? likelyAmong(table_.choices, choices_, name) : "";
    record(std::move(question), choices_, nullptr);
    return id;
}

void SheetNames::reportRepeat(const SheetLine& line, std::size_t firstLine) {
    const std::string first =
        line.across ? source_.columnName(firstLine) : source_.rowName((*source_.sheet)[firstLine]);
    reading_.addProblem(source_, line.place,
                        fmt::format("{} is repeated from {}{}; keep one of them", inQuotes(line.head.text),
                                    lowerAscii(first.substr(0, 1)), first.substr(1)));
}

void SheetNames::record(Question question, const HeadingIndex& known, const SheetLine* line,
                        const std::string& objection) {
    const Question& asked = reading_.questions.emplace_back(std::move(question));
    const auto verdict = asked.answer ? std::optional(asked.answer->verdict) : std::nullopt;
    if (asked.origin == Question::Origin::Name ||
        (!told_.emplace(asked.key(), verdict).second && asked.origin != Question::Origin::Custom)) {
        return;
    }
    const bool across = line != nullptr && line->across;
    const std::string where = line == nullptr
                                  ? "The good " + inQuotes(asked.name)
                                  : fmt::format("{}, {},",
                                                across ? source_.columnName(line->head.line)
                                                       : source_.rowName((*source_.sheet)[asked.place.row]),
                                                inQuotes(asked.name));
    if (!asked.answer && reading_.problems.size() < maxSheetReports) {
        std::string why =
            objection.empty() ? known.whyNot(asked.name, across ? "heading" : "name") : objection;
        if (const std::size_t hint = why.rfind("; did you mean ");
            hint != std::string::npos && asked.likely.empty()) {
            why.replace(hint, why.rfind(" Valid: ") - hint, ".");
        }
        // One list of the valid names is enough.
        why.resize(scopesListed_.insert(asked.scope).second ? why.size()
                                                            : std::min(why.size(), why.rfind(" Valid: ")));
        reading_.problems.push_back({source_.placeName(asked.place), std::move(why)});
    } else if (asked.is(Verdict::Skip)) {
        reading_.addNotice(where + (line == nullptr ? " was skipped, and so was each cell that names it."
                                    : across || asked.origin != Question::Origin::Default
                                        ? " was skipped."
                                        : " was skipped as a note."));
    } else if (asked.is(Verdict::Match) && asked.origin != Question::Origin::OwnAnswer) {
        reading_.addNotice(where + " is read as " +
                           inQuotes(answerLabel(table_, asked.subject, asked.answer->target)) + '.');
    }
}

std::string answerLabel(const Table& table, Question::Subject subject, const std::string& target) {
    if (subject == Question::Subject::Column) {
        return targetLabel(table, target);
    }
    const TableHeading* heading =
        findById(subject == Question::Subject::Row ? table.rows : table.choices, target);
    return heading != nullptr ? heading->label : target;
}

} // namespace lw::io
