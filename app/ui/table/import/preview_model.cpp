#include "app/ui/table/import/preview_model.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/sheets/sheet_names.h"

#include <QFont>

#include <algorithm>
#include <utility>

namespace lw::app {
namespace {

constexpr std::size_t widestPreview = 1100;

PreviewLook lookOfQuestion(const io::Question& question, const Table& table) {
    using enum PreviewLook::State;
    const QString name = qt(inQuotes(question.name));
    const auto label = [&](const std::string& target) {
        return qt(io::answerLabel(table, question.subject, target));
    };
    const QString hint = question.likely.empty() ? "" : " It may be " + label(question.likely) + '.';
    if (!question.answer) {
        return {Open,
                question.likely.empty() ? "Unknown" : label(question.likely) + '?',
                {name + " is unknown." + hint + " Click it to say what it is."}};
    }
    switch (question.answer->verdict) {
    case io::Verdict::Skip:
        return {Unused, "Skipped", {name + " is skipped."}};
    case io::Verdict::Match:
        if (question.origin == io::Question::Origin::Name) {
            return {};
        }
        return {Plain,
                question.answer->target == io::amountBeforeTarget ? "Amounts"
                                                                  : "= " + label(question.answer->target),
                {name + " is read as: " + label(question.answer->target) + '.'}};
    default:
        break;
    }
    const bool kept = question.is(io::Verdict::Keep);
    const QString word = kept ? "Own" : "New";
    return {question.likely.empty() ? New : Doubtful,
            question.likely.empty() ? word : word + ", or " + label(question.likely) + '?',
            {name +
             (kept ? " is kept as a column of your own."
                   : qt(" is added as a new " + entryNoun(*question.adds) + '.')) +
             hint}};
}

} // namespace

bool PreviewModel::show(const io::SheetPreview& sheet) {
    const bool other = sheet.source.sheet != sheet_.source.sheet;
    if (other) {
        beginResetModel();
    }
    sheet_ = sheet;
    looks_.clear();
    std::size_t columns = 0;
    for (int row = 0; row < rowCount(); ++row) {
        columns = std::max(columns, (*sheet_.source.sheet)[row].fields.back().column + 1);
    }
    columns_ = static_cast<int>(std::min(columns, widestPreview));
    rowsRead_.assign(rowCount(), false);
    columnsRead_.assign(columns_ + 1, false);
    for (const io::Question& question : sheet_.reading.questions) {
        addQuestion(question);
    }
    for (const io::CellMark& mark : sheet_.reading.marks) {
        using enum PreviewLook::State;
        PreviewLook& look = looks_[mark.place];
        const bool problem = mark.tone == io::CellMark::Tone::Problem;
        look.state = std::max(look.state, problem                                    ? Problem
                                          : mark.tone == io::CellMark::Tone::Changed ? Changed
                                                                                     : Unused);
        look.tag = problem ? "Problem" : look.tag;
        const QString text = qt(mark.text);
        look.remarks.insert(problem ? 0 : look.remarks.size(), text.left(1).toUpper() + text.mid(1));
    }
    if (other) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columns_ - 1));
    }
    return other;
}

void PreviewModel::addQuestion(const io::Question& question) {
    const PreviewLook own = lookOfQuestion(question, sheet_.table);
    PreviewLook& look = looks_[question.place];
    const bool inCell = question.subject == io::Question::Subject::GoodInCell;
    // A new good has its tag where it is listed, not in each cell that names it.
    if ((!inCell || own.state != PreviewLook::State::New) && (own.state > look.state || look.tag.isEmpty())) {
        look.state = own.state;
        look.tag = own.tag;
    }
    look.remarks += own.remarks;
    look.questions.push_back(question);
    if (!inCell && !question.is(io::Verdict::Skip)) {
        const io::SheetLayout& layout = sheet_.source.layout;
        if (question.place.row == layout.headingRow) {
            columnsRead_[std::min<std::size_t>(question.place.column + layout.shift, columns_)] = true;
        } else {
            rowsRead_[question.place.row] = true;
        }
    }
}

bool PreviewModel::isRead(io::SheetPlace place) const {
    const io::SheetLayout& layout = sheet_.source.layout;
    const bool heads = sheet_.found && place.row >= layout.headingRow && place.row < layout.firstValueRow();
    return (heads || rowsRead_[place.row]) &&
           (columnsRead_[place.column] || place.column == layout.labelColumn);
}

PreviewLook PreviewModel::lookAt(const QModelIndex& index) const {
    const io::SheetPlace place{static_cast<std::size_t>(index.row()),
                               static_cast<std::size_t>(index.column())};
    if (const auto found = looks_.find(place); found != looks_.end()) {
        return found->second;
    }
    return {isRead(place) ? PreviewLook::State::Plain : PreviewLook::State::Unused};
}

std::vector<io::Question> PreviewModel::namesOf(const QModelIndex& index) const {
    const io::SheetLayout& layout = sheet_.source.layout;
    std::vector<io::Question> names;
    std::ranges::copy_if(
        sheet_.reading.questions, std::back_inserter(names), [&](const io::Question& question) {
            return question.subject != io::Question::Subject::GoodInCell &&
                   (question.place.row == layout.headingRow
                        ? std::cmp_equal(question.place.column + layout.shift, index.column())
                        : std::cmp_equal(question.place.row, index.row()));
        });
    return names;
}

QModelIndex PreviewModel::nextToAttend(const QModelIndex& after) const {
    const auto from = after.isValid() ? looks_.upper_bound({static_cast<std::size_t>(after.row()),
                                                            static_cast<std::size_t>(after.column())})
                                      : looks_.begin();
    const auto found =
        std::find_if(from, looks_.end(), [](const auto& entry) { return entry.second.needsAttention(); });
    return found != looks_.end()
               ? index(static_cast<int>(found->first.row), static_cast<int>(found->first.column))
               : QModelIndex();
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !sheet_.source.sheet ? 0 : static_cast<int>(sheet_.source.sheet->size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns_;
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    const io::SheetRow& row = (*sheet_.source.sheet)[index.row()];
    const std::string_view text = row.at(index.column()).substr(0, 300);
    const bool heading = sheet_.found && std::cmp_equal(index.row(), sheet_.source.layout.headingRow);
    switch (role) {
    case Qt::DisplayRole:
        // A formula's value has more digits than its sheet shows, and JSON's numbers are given an exponent.
        if (const auto number = parseNumber(text);
            number && (row.field(index.column())->formula || sheet_.source.origin == io::SheetOrigin::Json)) {
            return qt(shortNumber(*number, 6));
        }
        return qt(text).simplified();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (parseNumber(text) && !heading ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::FontRole: {
        QFont font;
        font.setWeight(heading ? QFont::DemiBold : QFont::Normal);
        return font;
    }
    case Qt::ToolTipRole:
        return lookAt(index).remarks.isEmpty() ? QVariant() : html(lookAt(index).remarks.join('\n'));
    case Qt::AccessibleDescriptionRole:
        return lookAt(index).remarks.join(' ');
    default:
        return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Horizontal) {
        return qt(io::columnLetters(section));
    }
    const std::size_t line = (*sheet_.source.sheet)[section].line;
    return QString::number(line > 0 ? line : section + 1);
}

} // namespace lw::app
