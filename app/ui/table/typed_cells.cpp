#include "app/ui/table/typed_cells.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/cell_arithmetic.h"
#include "app/ui/table/decimal_mark.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/table_writer.h"

namespace lw::app {
namespace {

/// What the entered numbers agree on, or else the locale's.
io::NumberStyle styleOfEntries(const TableModel& model, const std::vector<TableModel::Entry>& entries) {
    std::vector<std::string> numbers;
    for (const auto& [index, text] : entries) {
        if (!io::holdsText(model.cellAt(index))) {
            numbers.push_back(text.toStdString());
        }
    }
    return io::styleShown(std::vector<std::string_view>(numbers.begin(), numbers.end()),
                          {localDecimalMark(), io::NumberStyle::Evidence::Locale});
}

} // namespace

Result<CellChanges> readTypedCells(const TableModel& model, const std::vector<TableModel::Entry>& entries) {
    const io::CellReader reader(model.table(), styleOfEntries(model, entries));
    CellChanges changes;
    Diagnostics problems;
    for (const auto& [index, text] : entries) {
        const TableCell& cell = model.cellAt(index);
        const auto row = static_cast<std::size_t>(index.row());
        const auto column = static_cast<std::size_t>(index.column());
        if (!cell.editable()) {
            continue;
        }
        const auto value = reader.read(cell, text.toStdString());
        if (!value) {
            problems.push_back({cellName(model.table(), row, column), describe(value.error())});
        } else if (*value) {
            changes.push_back({row, column, **value});
        } else if (entries.size() == 1 && cell.value != CellValue()) {
            problems.push_back({cellName(model.table(), row, column), "can't be blank"});
        }
    }
    return problems.empty() ? Result<CellChanges>(changes) : fail(problems);
}

Result<std::vector<TableModel::Entry>> workOutForCells(const TableModel& model,
                                                       const QModelIndexList& indexes, const QString& text) {
    std::vector<TableModel::Entry> entries;
    for (const QModelIndex& index : indexes) {
        const TableCell& cell = model.cellAt(index);
        // As scaling does, a change to many leaves alone those that can't apply.
        if (!cell.editable() || (indexes.size() > 1 && isPercentChange(text) &&
                                 (editableNumber(cell) == nullptr || !cell.note.empty()))) {
            continue;
        }
        const auto number = workOut(model.workspace().project(), cell, text);
        if (number && !*number) {
            return fail(cellName(model.table(), index.row(), index.column()), describe(number->error()));
        }
        TableCell result = cell;
        result.value = number ? **number : 0;
        entries.push_back({index, number ? qt(io::typedText(result, localDecimalMark())) : text});
    }
    return entries;
}

} // namespace lw::app
