#include "core/io/sheets/cells/column_meanings.h"

#include "core/base/ids.h"
#include "core/io/sheets/answers.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/cells/heading_words.h"
#include "core/io/sheets/cells/times.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

/// "output 2" as "output" and 2.
std::pair<std::string, int> withoutItsNumber(const std::string& stem) {
    static const QRegularExpression numbered(R"(^(.*?) ?#?([1-9])$)");
    const auto match = numbered.match(QString::fromStdString(stem));
    return match.hasMatch() ? std::pair(match.captured(1).toStdString(), match.captured(2).toInt())
                            : std::pair(stem, 0);
}

bool isOwnColumn(const Table& table, std::size_t column) {
    return column >= table.columns.size() - table.ownColumns;
}

} // namespace

std::string ColumnHead::withUnit() const {
    return unit.empty() || isTypeWord(foldedName(unit)) ? tidied(text) : tidied(text) + " (" + unit + ")";
}

bool listsGoods(const Table& table, std::size_t column) {
    // An empty table has no cell to ask.
    constexpr std::array<std::string_view, 4> lists{"inputs", byProductsColumnId, "upkeep", "build_cost"};
    return !isOwnColumn(table, column) && table.corner == "Building" &&
           std::ranges::find(lists, table.columns[column].id) != lists.end();
}

ColumnInterpreter::ColumnInterpreter(const Table& table, const std::vector<ColumnHead>& heads)
    : table_(&table), columns_(table.columns), goods_(table.choices), heads_(heads),
      named_(table.columns.size()) {
    for (const ColumnHead& head : heads) {
        if (const auto column = columns_.find(head.text)) {
            named_[*column] = true;
        }
    }
}

std::optional<std::size_t> ColumnInterpreter::columnCalled(const std::string& stem) const {
    if (const auto column = columns_.find(stem); column && !isOwnColumn(*table_, *column)) {
        return column;
    }
    const auto usual = indexOfId(table_->columns, usualColumn(stem), "column");
    return usual && !isOwnColumn(*table_, *usual) && !table_->neutral ? std::optional(*usual) : std::nullopt;
}

bool ColumnInterpreter::hasTaken(std::string_view id) const {
    return std::ranges::any_of(
        taken_, [&](const Taken& each) { return table_->columns[each.meaning.column].id == id; });
}

std::optional<ColumnMeaning> ColumnInterpreter::amountsFor(const ColumnHead& head,
                                                           const ColumnMeaning& goods) const {
    if (table_->columns[goods.column].id == outputColumnId) {
        return ColumnMeaning{head.line, *columns_.find(amountColumnId)};
    }
    if (!listsGoods(*table_, goods.column) || goods.part != ColumnMeaning::Part::Whole) {
        return std::nullopt;
    }
    return ColumnMeaning{.line = head.line,
                         .column = goods.column,
                         .part = ColumnMeaning::Part::AmountsOf,
                         .partner = goods.line,
                         .scale = goods.scale};
}

std::optional<ColumnMeaning> ColumnInterpreter::asAmounts(const ColumnHead& head,
                                                          const std::string& stem) const {
    static const QRegularExpression pattern(
        R"(^(?<of>\D*?) ?#?(?<number>[1-9])? ?(?:amount|amt|quantity|qty\.?|count|(?<=.)num|(?<=.)value) ?#?(?<after>[1-9])?$)");
    const auto match = pattern.match(QString::fromStdString(stem));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const int number = match.captured("number").toInt() + match.captured("after").toInt();
    const std::string of = match.captured("of").toStdString();
    if (of.empty() && number == 0) {
        // Only then is it sure to belong to the goods before it, and not to the output.
        const bool outputIsSettled = hasTaken(outputColumnId) == hasTaken(amountColumnId) ||
                                     std::ranges::any_of(taken_, [&](const Taken& each) {
                                         return table_->columns[each.meaning.column].id == outputColumnId &&
                                                each.contents == ColumnHead::Contents::Other;
                                     });
        return outputIsSettled && !taken_.empty() && taken_.back().contents == ColumnHead::Contents::Names &&
                       taken_.back().meaning.line + 1 == head.line &&
                       listsGoods(*table_, taken_.back().meaning.column)
                   ? amountsFor(head, taken_.back().meaning)
                   : std::nullopt;
    }
    auto column = columnCalled(of);
    if (column && table_->columns[*column].id == outputColumnId && number > 1) {
        column = columns_.find(byProductsColumnId);
    }
    const auto goods = std::find_if(taken_.rbegin(), taken_.rend(), [&](const Taken& each) {
        return each.meaning.part == ColumnMeaning::Part::Whole &&
               (of.empty() || column == each.meaning.column) &&
               std::max(each.meaning.number, of.empty() ? 0 : 1) == std::max(number, 1);
    });
    const auto hasAmounts = [&](const ColumnMeaning& named) {
        return table_->columns[named.column].id == outputColumnId
                   ? hasTaken(amountColumnId)
                   : std::ranges::any_of(taken_, [&](const Taken& each) {
                         return each.meaning.part == ColumnMeaning::Part::AmountsOf &&
                                each.meaning.partner == named.line;
                     });
    };
    if (goods != taken_.rend() && !hasAmounts(goods->meaning)) {
        return amountsFor(head, goods->meaning);
    }
    return of.empty() ? amountsAhead(head, number) : std::nullopt;
}

/// "Quantity 1" may stand before its "Ingredient 1".
std::optional<ColumnMeaning> ColumnInterpreter::amountsAhead(const ColumnHead& head, int number) const {
    const auto next = std::ranges::find(heads_, head.line + 1, &ColumnHead::line);
    if (next == heads_.end()) {
        return std::nullopt;
    }
    const auto [stem, itsNumber] = withoutItsNumber(foldedName(next->text));
    const auto column = itsNumber == number ? columnCalled(stem) : std::nullopt;
    return column && listsGoods(*table_, *column) ? amountsFor(head, {next->line, *column}) : std::nullopt;
}

bool ColumnInterpreter::applyUnit(ColumnMeaning& meaning, const std::string& unit, bool fromUnitRow) const {
    static const QStringList noGoods{"total", "min", "max", "old", "new", "base", "avg", "average"};
    const std::string& id = table_->columns[meaning.column].id;
    const std::string folded = foldedName(unit);
    if (isPlainUnit(folded) && !(id == "upkeep" && folded.ends_with("cycle"))) {
        return true;
    }
    if (id.ends_with("_seconds")) {
        const bool hoursFirst = folded == "h:mm" || folded == "hh:mm";
        meaning.scale = hoursFirst ? 3600 : secondsIn(folded).value_or(1);
        return secondsIn(folded) || folded.find(':') != std::string::npos;
    }
    if (folded == "%" && table_->neutral) {
        meaning.scale = 0.01;
        return true;
    }
    const auto rate = readRateUnit(unit);
    if (!listsGoods(*table_, meaning.column)) {
        return (fromUnitRow || goods_.find(unit)) && rate && !rate->seconds;
    }
    if (!rate || (rate->seconds && id != "upkeep")) {
        return false;
    }
    meaning.scale = rate->seconds ? 3600 / *rate->seconds : meaning.scale;
    if (rate->good.empty() || meaning.part == ColumnMeaning::Part::AmountsOf) {
        return rate->good.empty();
    }
    meaning.part = ColumnMeaning::Part::OneGood;
    meaning.good = rate->good;
    return couldBeName(rate->good) && !noGoods.contains(QString::fromStdString(foldedName(rate->good)));
}

std::optional<ColumnMeaning> ColumnInterpreter::recognise(const ColumnHead& head) const {
    const auto exact =
        columns_.find(head.withUnit()) ? columns_.find(head.withUnit()) : columns_.find(head.text);
    if (exact && isOwnColumn(*table_, *exact)) {
        return ColumnMeaning{.line = head.line, .column = *exact, .exact = true};
    }
    const HeadingParts parts = exact ? HeadingParts{foldedName(head.text)} : splitHeading(head.text);
    auto meaning = asAmounts(head, parts.stem);
    if (!meaning) {
        const auto [stem, number] = exact ? std::pair(parts.stem, 0) : withoutItsNumber(parts.stem);
        auto column = exact ? exact : columnCalled(stem);
        const bool isOutput = column && table_->columns[*column].id == outputColumnId;
        column = isOutput && number > 1 ? columns_.find(byProductsColumnId) : column;
        if (!column || (number > 0 && !isOutput && !listsGoods(*table_, *column))) {
            return std::nullopt;
        }
        meaning =
            ColumnMeaning{.line = head.line, .column = *column, .number = number, .exact = exact.has_value()};
    }
    if (!applyUnit(*meaning, parts.unit, false) || !applyUnit(*meaning, head.unit, true)) {
        return std::nullopt;
    }
    const std::string& id = table_->columns[meaning->column].id;
    const bool isList = listsGoods(*table_, meaning->column);
    const bool whole = meaning->part == ColumnMeaning::Part::Whole;
    // A word of the studio's gives way to the table's own, and to a column that has no place for its cells.
    const bool outranked =
        !meaning->exact && whole && (!isList || meaning->number == 0) &&
        (hasTaken(id) || (named_[meaning->column] && (!exact || *exact != meaning->column)));
    const bool lacksGoods = whole && head.contents == ColumnHead::Contents::Numbers &&
                            (isList || (id == outputColumnId && !meaning->exact));
    meaning->exact &= meaning->scale == 1 && whole;
    return outranked || lacksGoods ? std::nullopt : meaning;
}

std::optional<ColumnMeaning> ColumnInterpreter::matched(const ColumnHead& head,
                                                        const std::string& target) const {
    if (target == amountBeforeTarget) {
        return taken_.empty() ? std::nullopt : amountsFor(head, taken_.back().meaning);
    }
    const std::size_t dot = columns_.find(target) ? std::string::npos : target.find('.');
    const auto column = columns_.find(target.substr(0, dot));
    if (!column) {
        return std::nullopt;
    }
    ColumnMeaning meaning{head.line, *column};
    for (const std::string& unit : {splitHeading(head.text).unit, head.unit}) {
        if (ColumnMeaning scaled = meaning; !isOwnColumn(*table_, *column) && applyUnit(scaled, unit, true)) {
            meaning = scaled;
        }
    }
    if (dot == std::string::npos) {
        return meaning;
    }
    const auto good = goods_.find(target.substr(dot + 1));
    if (!good || !listsGoods(*table_, *column)) {
        return std::nullopt;
    }
    meaning.part = ColumnMeaning::Part::OneGood;
    meaning.good = table_->choices[*good].id;
    return meaning;
}

std::string ColumnInterpreter::likely(const ColumnHead& head) const {
    static const QRegularExpression ofGood(R"(^(?|(.+) (cost|upkeep)|(?:build )?cost (.+)()|(.+)())$)");
    const std::string stem = splitHeading(head.text).stem;
    const auto match = ofGood.match(QString::fromStdString(stem));
    if (const auto good = goods_.find(match.captured(1).toStdString()); good && columns_.find("build_cost")) {
        return (match.captured(2) == "upkeep" ? "upkeep." : "build_cost.") + table_->choices[*good].id;
    }
    if (const auto column = columnCalled(stem); column && listsGoods(*table_, *column)) {
        for (const char* money : {"gold", "coins", "money", "credits"}) {
            if (const auto good = goods_.find(money);
                good && head.contents == ColumnHead::Contents::Numbers) {
                return table_->columns[*column].id + '.' + table_->choices[*good].id;
            }
        }
        return {};
    }
    const auto possible = table_->neutral ? std::nullopt : columns_.find(possibleColumn(stem));
    const auto column = possible ? possible : columns_.nearest(head.text);
    return column && !named_[*column] && !hasTaken(table_->columns[*column].id) ? table_->columns[*column].id
                                                                                : "";
}

std::string ColumnInterpreter::objection(const ColumnHead& head) const {
    const HeadingParts parts = splitHeading(head.text);
    const auto column = columns_.find(head.text) ? columns_.find(head.text) : columnCalled(parts.stem);
    if (!column) {
        return {};
    }
    const TableHeading& heading = table_->columns[*column];
    for (const std::string& unit : {columns_.find(head.text) ? std::string() : parts.unit, head.unit}) {
        if (ColumnMeaning meaning{head.line, *column}; !applyUnit(meaning, unit, unit == head.unit)) {
            return inQuotes(head.withUnit()) + " has a unit that can't be turned into " + heading.label;
        }
    }
    return listsGoods(*table_, *column) && head.contents == ColumnHead::Contents::Numbers
               ? inQuotes(head.text) + " holds numbers but names no good; write it as " +
                     inQuotes(tidied(head.text) + " (gold)")
               : "";
}

std::string ColumnInterpreter::targetOf(const ColumnMeaning& meaning) const {
    if (meaning.part == ColumnMeaning::Part::AmountsOf) {
        return amountBeforeTarget;
    }
    const auto good = goods_.find(meaning.good);
    return table_->columns[meaning.column].id +
           (meaning.good.empty() ? "" : '.' + (good ? table_->choices[*good].id : meaning.good));
}

void ColumnInterpreter::take(const ColumnHead& head, const ColumnMeaning& meaning) {
    taken_.push_back({meaning, head.contents});
}

std::string targetLabel(const Table& table, const std::string& target) {
    if (target == amountBeforeTarget) {
        return "Amounts of the goods beside it";
    }
    const std::size_t dot = target.find('.');
    const auto label = [](const std::vector<TableHeading>& headings, const std::string& id) {
        const TableHeading* heading = findById(headings, id);
        return heading != nullptr ? heading->label : id;
    };
    return label(table.columns, target.substr(0, dot)) +
           (dot == std::string::npos ? "" : ", in " + label(table.choices, target.substr(dot + 1)));
}

} // namespace lw::io
