#include "app/ui/table/range_maths.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/cell_arithmetic.h"
#include "core/base/text.h"

#include <QInputDialog>
#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace lw::app {
namespace {

CellChanges changedNumbers(const TableModel& model, const QModelIndexList& cells,
                           const std::function<double(double)>& change) {
    CellChanges changes;
    for (const QModelIndex& index : cells) {
        if (const double* number = editableNumber(model.cellAt(index))) {
            changes.push_back({static_cast<std::size_t>(index.row()),
                               static_cast<std::size_t>(index.column()),
                               tidyForCell(model.cellAt(index), change(*number))});
        }
    }
    return changes;
}

} // namespace

void askToScale(TableModel& model, const QModelIndexList& cells, QWidget* parent) {
    QModelIndexList applying = cells;
    const auto skipped = applying.removeIf([&](const QModelIndex& index) {
        return editableNumber(model.cellAt(index)) != nullptr && !model.cellAt(index).note.empty();
    });
    const std::string aside =
        skipped > 0 ? "\n" + counted(skipped, "cell") + " in brackets can't apply, and will be left alone."
                    : "";
    bool accepted = false;
    const double percent =
        QInputDialog::getDouble(parent, "Scale", qt("Scale the selected numbers to this percentage:" + aside),
                                110, 0, 100'000, 2, &accepted);
    if (accepted) {
        model.change(
            qt("Scale to " + shortNumber(percent) + '%'),
            changedNumbers(model, applying, [percent](double value) { return value * percent / 100; }));
    }
}

void askToRound(TableModel& model, const QModelIndexList& cells, QWidget* parent) {
    bool accepted = false;
    const double step = QInputDialog::getDouble(
        parent, "Round", "Round the selected numbers to a multiple of:", model.table().neutral ? 0.05 : 1,
        0.001, 100'000, 3, &accepted, {}, 0.05);
    if (!accepted) {
        return;
    }
    // 1.025 / 0.05 falls just short of 20.5.
    CellChanges changes =
        changedNumbers(model, cells, [step](double value) { return std::round(value / step + 1e-9) * step; });
    // A number that is round already keeps its assumed mark.
    std::erase_if(changes, [&](const CellChange& change) {
        return model.table().at(change.row, change.column).value == change.value;
    });
    model.change(qt("Round to " + shortNumber(step)), changes);
}

QString selectionSummary(const TableModel& model, const QModelIndexList& cells) {
    std::vector<double> numbers;
    for (const QModelIndex& index : cells) {
        if (const auto* number = std::get_if<double>(&model.cellAt(index).value)) {
            numbers.push_back(*number);
        }
    }
    if (numbers.size() < 2) {
        return {};
    }
    const double sum = std::reduce(numbers.begin(), numbers.end());
    const auto [least, most] = std::ranges::minmax(numbers);
    return qt(fmt::format("{} numbers. Sum {}, mean {}, from {} to {}", numbers.size(), shortNumber(sum),
                          shortNumber(sum / static_cast<double>(numbers.size())), shortNumber(least),
                          shortNumber(most)));
}

} // namespace lw::app
