#include "app/ui/table/table_model.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/appearance.h"
#include "app/ui/table/decimal_mark.h"
#include "app/ui/table/typed_cells.h"
#include "core/base/ids.h"
#include "core/io/sheets/table_writer.h"
#include "core/project/cell_notes.h"
#include "core/project/tables.h"

#include <QRect>

#include <cmath>

namespace lw::app {
namespace {

/// Twice and half the neutral value are equally strong, and as strong as the scale gets.
QColor shadeAround(double neutral, double value) {
    const Theme& theme = Theme::current();
    const double doublings = value > 0 ? std::log2(value / neutral) : -1;
    const double strength = std::min(std::abs(doublings), 1.0);
    return mix(theme.surface, doublings > 0 ? theme.above : theme.below,
               strength > 0 ? 0.1 + 0.62 * strength : 0);
}

} // namespace

TableModel::TableModel(Workspace& workspace, std::string tableId, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace), tableId_(std::move(tableId)) {
    refresh();
}

QModelIndex TableModel::indexOf(const JsonPath& path) const {
    const auto found = std::ranges::find_if(table_.cells, [&](const TableCell& cell) {
        return cell.editable() && (path.covers(cell.path) || cell.path.covers(path));
    });
    const auto position = static_cast<int>(found - table_.cells.begin());
    return found != table_.cells.end() ? index(position / columnCount(), position % columnCount())
                                       : QModelIndex();
}

QString TableModel::explanation(const QModelIndex& index) const {
    const auto shown = [this](const TableCell& cell) {
        const QString text = qt(displayText(cell.value, table_.decimals));
        return text.isEmpty() ? "none" : text;
    };
    const TableCell& cell = cellAt(index);
    QString text = qt(cellName(table_, index.row(), index.column())) + ": " + shown(cell);
    if (isChanged(index)) {
        const TableCell* old = baselineCell(index);
        text += old == nullptr ? " (new)" : " (was " + shown(*old) + (old->assumed ? ", assumed)" : ")");
    }
    if (const TableCell* proposed = proposedCell(index)) {
        text += ". Proposed: " + shown(*proposed);
    }
    if (cell.assumed) {
        text += cell.editable() ? ". Assumed until you set it" : ". Rests on assumed values";
    }
    if (!cell.note.empty()) {
        text += ". " + qt(cell.note);
    }
    const QString note = data(index, noteRole).toString();
    return note.isEmpty() ? text : text + ". Note: " + note;
}

void TableModel::sortRows(const std::optional<Sorting>& sorting) {
    sorting_ = sorting;
    rowOrder_ =
        sorting ? rowsSortedBy(table_, sorting->column, sorting->direction) : std::vector<std::string>();
    source_.reset();
    refresh();
    emit sorted();
}

void TableModel::showTable(std::string tableId) {
    tableId_ = std::move(tableId);
    sortRows(std::nullopt);
}

void TableModel::preview(const std::optional<Project>& proposed) {
    if (std::exchange(proposal_, proposed) != proposed && !table_.cells.empty()) {
        followProposal();
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void TableModel::followProposal() {
    proposed_ = proposal_ ? buildTable(*proposal_, tableId_, workspace_.conditions()).value() : Table();
}

const TableCell* TableModel::proposedCell(const QModelIndex& index) const {
    const TableCell* cell =
        proposal_ ? proposed_.find(table_.rows[index.row()].id, table_.columns[index.column()].id) : nullptr;
    return cell != nullptr && cell->value != cellAt(index).value ? cell : nullptr;
}

void TableModel::refresh() {
    if (source_ && source_->project.game() != workspace_.project().game()) {
        source_.reset();
        baselineSource_.reset();
    }
    const Source source{tableId_, workspace_.project(), workspace_.conditions()};
    const Source baselineSource{tableId_, workspace_.baseline(), workspace_.conditions()};
    if (source_ == source && baselineSource_ == baselineSource) {
        return;
    }
    const auto build = [](const Source& from) {
        return buildTable(from.project, from.tableId, from.conditions).value();
    };
    const bool renoted = source_ && source_->project.sections().section(cellNotesKey) !=
                                        source.project.sections().section(cellNotesKey);
    Table table = source_ == source ? table_ : withRowOrder(build(source), rowOrder_);
    Table baseline = baselineSource_ == baselineSource ? baseline_
                     : baselineSource == source        ? table
                                                       : build(baselineSource);
    source_ = source;
    baselineSource_ = baselineSource;
    followProposal();
    if (table == table_ && baseline == baseline_ && !renoted) {
        return;
    }
    const bool reshaped =
        table.rows.size() != table_.rows.size() || idsOf(table.columns) != idsOf(table_.columns);
    if (reshaped) {
        beginResetModel();
    }
    table_ = std::move(table);
    baseline_ = std::move(baseline);
    if (reshaped) {
        endResetModel();
    } else if (!table_.cells.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

bool TableModel::enter(const QString& description, const std::vector<Entry>& entries) {
    const Result<CellChanges> changes = readTypedCells(*this, entries);
    return changes ? change(description, *changes) : refuse(changes.error());
}

bool TableModel::type(const QModelIndexList& indexes, const QString& text) {
    const auto entries = workOutForCells(*this, indexes, text);
    if (!entries) {
        return refuse(entries.error());
    }
    const QModelIndex& first = indexes.front();
    return enter(qt("Change " + (indexes.size() == 1 ? cellName(table_, first.row(), first.column())
                                                     : counted(std::ssize(*entries), "cell"))),
                 *entries);
}

bool TableModel::setNote(const QModelIndex& index, const QString& note) {
    return apply(qt("Note on " + cellName(table_, index.row(), index.column())),
                 noteEdits(workspace_.project(), cellAt(index).path, note.trimmed().toStdString()));
}

bool TableModel::change(const QString& description, const CellChanges& changes) {
    const Result<Edits> edits = cellEdits(workspace_.project(), table_, changes);
    if (!edits || !table_.cellsStandAlone || source_->project != workspace_.project()) {
        return apply(description, edits);
    }
    const auto changed = workspace_.project().with(*edits);
    if (!changed) {
        return refuse(changed.error());
    }
    setCells(changes, *changed);
    workspace_.document().replace(description, *changed);
    emit edited({});
    return true;
}

void TableModel::setCells(const CellChanges& changes, const Project& edited) {
    source_->project = edited;
    QRect changed;
    for (const CellChange& change : changes) {
        TableCell& cell = table_.cells[change.row * table_.columns.size() + change.column];
        if (const auto number = edited.numberAt(cell.path)) {
            cell.value = *number;
        }
        cell.assumed = edited.isAssumed(cell.path);
        changed |= QRect(static_cast<int>(change.column), static_cast<int>(change.row), 1, 1);
    }
    if (!changed.isEmpty()) {
        emit dataChanged(index(changed.top(), changed.left()), index(changed.bottom(), changed.right()));
    }
}

bool TableModel::revertToBaseline(const QModelIndexList& indexes) {
    std::vector<JsonPath> paths;
    for (const QModelIndex& index : indexes) {
        if (cellAt(index).editable() && isChanged(index) && baselineCell(index) != nullptr) {
            paths.push_back(cellAt(index).path);
        }
    }
    return apply(qt("Revert " + counted(std::ssize(paths), "cell")),
                 revertEdits(workspace_.project(), workspace_.baseline(), paths));
}

bool TableModel::refuse(const Diagnostics& problems) {
    Diagnostic first = problems.front();
    if (const QModelIndex at = first.place.empty() ? QModelIndex() : indexOf(JsonPath(first.place));
        at.isValid()) {
        first.place = cellName(table_, at.row(), at.column());
    }
    emit edited(qt(Diagnostics{first}) +
                (problems.size() > 1
                     ? QString(" (and %1 more). Nothing was changed.").arg(problems.size() - 1)
                     : ""));
    return false;
}

bool TableModel::apply(const QString& description, const Result<Edits>& edits) {
    const auto applied =
        edits.and_then([&](const Edits& list) { return workspace_.document().apply(description, list); });
    if (!applied) {
        return refuse(applied.error());
    }
    refresh();
    emit edited({});
    return true;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableCell& cell = cellAt(index);
    const CellType type = cell.format.type;
    const TableCell* proposed = proposedCell(index);
    const auto* number = std::get_if<double>(&(proposed != nullptr ? *proposed : cell).value);
    const bool scaled = number != nullptr && table_.neutral;
    switch (role) {
    case Qt::DisplayRole: {
        // With a dot in any locale, like the sliders and charts beside it.
        const QString text = qt(displayText(cell.value, table_.decimals)) + (cell.assumed ? "*" : "");
        if (proposed != nullptr) {
            return text + " → " + qt(displayText(proposed->value, table_.decimals));
        }
        // Brackets mark a value that can't apply.
        return cell.note.empty() ? text : text.isEmpty() ? "–" : '(' + text + ')';
    }
    case Qt::EditRole:
        // As text, because the editors for numbers keep only two decimals.
        return qt(io::typedText(cell, localDecimalMark()));
    case Qt::DecorationRole:
        return type == CellType::Color ? QVariant(swatchIcon(QColor(qt(displayText(cell.value)))))
                                       : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(type == CellType::Name || type == CellType::Text || type == CellType::Color
                                    ? Qt::AlignLeft | Qt::AlignVCenter
                                    : Qt::AlignCenter);
    case Qt::BackgroundRole:
        return scaled ? QVariant(shadeAround(*table_.neutral, *number)) : QVariant();
    case Qt::ForegroundRole:
        return (scaled && *number == *table_.neutral) || cell.value == CellValue(false)
                   ? Theme::current().muted
                   : Theme::current().text;
    case Qt::ToolTipRole:
        return html(explanation(index));
    case Qt::AccessibleDescriptionRole:
        return explanation(index);
    case proposedRole:
        return proposed != nullptr;
    case changedRole:
        return isChanged(index);
    case noteRole:
        return qt(noteOn(workspace_.project(), cell.path));
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::vector<TableHeading>& headings = orientation == Qt::Horizontal ? table_.columns : table_.rows;
    if (section < 0 || section >= std::ssize(headings)) {
        return {};
    }
    const TableHeading& heading = headings[section];
    if (role == Qt::DisplayRole) {
        // Two lines keep a wide table's columns narrow.
        return orientation == Qt::Horizontal && headings.size() > 8 ? qt(heading.label).replace(' ', '\n')
                                                                    : qt(heading.label);
    }
    if (role == Qt::DecorationRole && heading.color && orientation == Qt::Vertical) {
        return swatchIcon(qt(*heading.color));
    }
    return role == Qt::ToolTipRole ? html(qt((heading.fullName.empty() ? heading.label : heading.fullName) +
                                             " (" + heading.id + ')'))
                                   : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && cellAt(index).editable());
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) &&
           type({index}, value.toString());
}

const TableCell* TableModel::baselineCell(const QModelIndex& index) const {
    return baseline_.find(table_.rows[index.row()].id, table_.columns[index.column()].id);
}

bool TableModel::isChanged(const QModelIndex& index) const {
    const TableCell& cell = cellAt(index);
    const TableCell* old = baselineCell(index);
    return old == nullptr || old->value != cell.value || (cell.editable() && old->assumed != cell.assumed);
}

} // namespace lw::app
