#include "app/views/survey/statistics_table.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/text.h"

#include <QHeaderView>
#include <QTableWidget>

namespace lw::app {
namespace {

/// Positions in `statistics`; the quartiles are left to the command line.
constexpr std::array shownStatistics{1, 2, 4, 6, 7, 0};

QString statisticText(double value) {
    return std::isnan(value) ? "–"
                             : qt(shortNumber(value, std::abs(value) >= 100 ? 0
                                                     : std::abs(value) >= 1 ? 1
                                                                            : 3));
}

} // namespace

QTableWidget* makeStatisticsTable() {
    QStringList columns{"Metric"};
    for (const int statistic : shownStatistics) {
        columns += statistics[statistic].name;
    }
    QTableWidget* table = makeRowTable("Percentiles", columns, 0);
    table->horizontalHeader()->setMinimumSectionSize(40);
    for (int column = 1; column < columns.size(); ++column) {
        table->setColumnWidth(column, columns[column].size() > 4 ? 57 : 52);
        table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    table->setMinimumWidth(440);
    return table;
}

void fillStatisticsTable(QTableWidget& table, const QString& corner, const std::vector<StatisticsRow>& rows,
                         int current, const QString& beforeName) {
    const QSignalBlocker quiet(table);
    table.horizontalHeaderItem(0)->setText(corner);
    table.setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < table.rowCount(); ++row) {
        const auto& [variant, now, saved] = rows[row].surveyed;
        setCellText(table, row, 0, rows[row].name);
        for (int column = 1; column < table.columnCount(); ++column) {
            const Statistic& statistic = statistics[shownStatistics[column - 1]];
            const double value = statistic.of(*now);
            const double before = saved != nullptr ? statistic.of(*saved) : value;
            const bool changed = statisticText(before) != statisticText(value);
            const QString arrow = !changed ? "" : value > before ? "↑" : "↓";
            QTableWidgetItem& cell = setCellText(table, row, column, arrow + statisticText(value));
            cell.setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell.setData(Qt::ForegroundRole,
                         changed ? QVariant(QBrush(Theme::current().accent)) : QVariant());
            cell.setToolTip(changed ? beforeName + ": " + statisticText(before) : QString());
        }
    }
    // Columns only grow, so that they keep still while the figures come in.
    for (int column = 1; column < table.columnCount(); ++column) {
        const int needed = static_cast<const QAbstractItemView&>(table).sizeHintForColumn(column);
        table.setColumnWidth(column, std::max(table.columnWidth(column), needed));
    }
    if (table.currentRow() != current) {
        table.setCurrentCell(current, 0);
    }
}

} // namespace lw::app
