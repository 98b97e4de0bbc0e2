#include "app/editor/map/starts_table.h"

#include "app/editor/survey/survey_widgets.h"
#include "app/render/qt_values.h"
#include "app/render/theme.h"
#include "core/base/ids.h"

#include <QHeaderView>
#include <QTableWidget>

namespace lw::app {
namespace {

void fillFigureRow(QTableWidget& table, int row, const std::string& id,
                   const std::vector<const Marker*>& starts) {
    std::vector<int> values;
    for (const Marker* start : starts) {
        if (const MarkerFigure* figure = findById(start->figures, id)) {
            values.push_back(figure->value);
        }
    }
    const auto [least, most] = std::ranges::minmax(values);
    for (int column = 0; column < table.columnCount(); ++column) {
        const MarkerFigure* figure = findById(starts[column]->figures, id);
        QTableWidgetItem& cell =
            setCellText(table, row, column, figure != nullptr ? QString::number(figure->value) : "–");
        const bool extreme =
            figure != nullptr && least < most && (figure->value == least || figure->value == most);
        cell.setTextAlignment(Qt::AlignCenter);
        cell.setBackground(
            extreme ? withAlpha(figure->value == most ? Theme::current().above : Theme::current().below, 64)
                    : QBrush());
        cell.setToolTip(html(qt(starts[column]->label) + (!extreme                ? ""
                                                          : figure->value == most ? ": the highest"
                                                                                  : ": the lowest")));
    }
}

} // namespace

QTableWidget* makeStartsTable() {
    QTableWidget* table = makeRowTable("Figures of the starts", {"1"}, 0);
    table->setSelectionBehavior(QAbstractItemView::SelectColumns);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTextElideMode(Qt::ElideNone);
    table->setStyleSheet(
        "QTableView, QHeaderView { font-size: 11px; } QHeaderView::section:vertical { padding: 0 1px; }");
    table->verticalHeader()->show();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setMinimumSectionSize(21);
    table->verticalHeader()->setDefaultSectionSize(21);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    table->horizontalHeader()->setMinimumSectionSize(25);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

std::vector<Tile> fillStartsTable(QTableWidget& table, const Map& map) {
    std::vector<const Marker*> starts;
    std::vector<Tile> tiles;
    std::vector<MarkerFigure> rows;
    QStringList numbers;
    QStringList names;
    for (const Marker& marker : map.markers) {
        if (marker.type != "start") {
            continue;
        }
        starts.push_back(&marker);
        tiles.push_back(marker.tile);
        numbers += qt(marker.badge);
        for (const MarkerFigure& figure : marker.figures) {
            if (findById(rows, figure.id) == nullptr) {
                rows.push_back(figure);
                names += qt(figure.name);
            }
        }
    }
    const QSignalBlocker quiet(table);
    table.setColumnCount(static_cast<int>(starts.size()));
    table.setRowCount(static_cast<int>(rows.size()));
    table.setHorizontalHeaderLabels(numbers);
    table.setVerticalHeaderLabels(names);
    for (int row = 0; row < table.rowCount(); ++row) {
        fillFigureRow(table, row, rows[row].id, starts);
    }
    return tiles;
}

} // namespace lw::app
