#include "app/ui/map/places_list.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/result_widgets.h"

#include <QHeaderView>
#include <QTableWidget>

namespace lw::app {

PlacesList::PlacesList(Workspace& workspace, const std::function<void(Tile)>& picked)
    : workspace_(workspace), table_(makeRowTable("Best sites and starts", {"Place"}, 0)) {
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeColumn(this, 0, {10, 0, 4, 0})->addWidget(table_);
    const auto pick = [this, picked](int row) {
        if (row >= 0 && row < std::ssize(tiles_)) {
            picked(tiles_[row]);
        }
    };
    connect(table_, &QTableWidget::currentCellChanged, this, pick);
    connect(table_, &QTableWidget::cellClicked, this, pick);
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void PlacesList::refresh() {
    std::vector<const Marker*> places;
    std::vector<Tile> tiles;
    for (const Marker& marker : workspace_.map().map().markers) {
        if (!marker.stats.empty()) {
            places.push_back(&marker);
            tiles.push_back(marker.tile);
        }
    }
    const QSignalBlocker quiet(table_);
    if (std::exchange(tiles_, tiles) != tiles) {
        table_->setCurrentCell(-1, -1);
    }
    QStringList headings{"Place"};
    for (const MarkerStat& stat : places.empty() ? std::vector<MarkerStat>() : places.front()->stats) {
        headings += qt(stat.name);
    }
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setRowCount(static_cast<int>(places.size()));
    for (int column = 1; column < table_->columnCount(); ++column) {
        table_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        table_->setColumnWidth(column, fontMetrics().horizontalAdvance(headings[column]) + 16);
        table_->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Marker& place = *places[row];
        setCellText(*table_, row, 0, qt(place.label))
            .setToolTip(QString("Tile %1, %2").arg(place.tile.x).arg(place.tile.y));
        int column = 0;
        for (const MarkerStat& stat : place.stats) {
            setCellText(*table_, row, ++column, QString::number(stat.value))
                .setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace lw::app
