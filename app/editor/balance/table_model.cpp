#include "app/editor/balance/table_model.h"

#include "app/editor/widgets/number_field.h"
#include "app/render/qt_values.h"
#include "app/render/theme.h"
#include "core/project/tables.h"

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

void TableModel::refresh() {
    Table table = buildTable(workspace_.project(), tableId_, workspace_.conditions()).value();
    if (table.rows != table_.rows || table.columns != table_.columns) {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
    } else if (table != table_) {
        table_ = std::move(table);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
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
    const auto* number = std::get_if<double>(&cell.value);
    const bool scaled = number != nullptr && table_.neutral;
    switch (role) {
    case Qt::DisplayRole:
        // Brackets mark a value that can't apply.
        return QString(cell.note.empty() ? "%1" : "(%1)").arg(qt(displayText(cell.value, table_.decimals)));
    case Qt::EditRole:
        // As text, because the editors for numbers keep only two decimals.
        return qt(displayText(cell.value));
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::BackgroundRole:
        return scaled ? QVariant(shadeAround(*table_.neutral, *number)) : QVariant();
    case Qt::ForegroundRole:
        return scaled && *number == *table_.neutral ? Theme::current().muted : Theme::current().text;
    case Qt::ToolTipRole:
        return html(nameOf(index) + (cell.note.empty() ? "" : '\n' + qt(cell.note)));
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
        return qt(heading.label);
    }
    return role == Qt::ToolTipRole && !heading.fullName.empty() ? html(qt(heading.fullName)) : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && !cellAt(index).path.empty();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const QString name = nameOf(index);
    const JsonPath path = cellAt(index).path;
    const bool cleared = value.toString().trimmed().isEmpty() && table_.neutral;
    const Result<void> applied =
        (cleared ? *table_.neutral : parseTypedNumber(value.toString())).and_then([&](double number) {
            return workspace_.document().apply("Change " + name, {Edit::setNumber(path, number)});
        });
    refresh();
    emit edited(applied ? QString() : name + ": " + qt(applied.error().front().message));
    return applied.has_value();
}

QString TableModel::nameOf(const QModelIndex& index) const {
    return qt(table_.rows[index.row()].label + " in " + table_.columns[index.column()].label);
}

} // namespace lw::app
