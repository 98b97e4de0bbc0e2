#include "app/views/map/places_panel.h"

#include "app/kinds/hex/wonders/wonders_panel.h"
#include "app/paint/qt_values.h"
#include "app/ui/map/comparison_panel.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/segments.h"
#include "app/views/map/starts_table.h"
#include "app/views/map/villages_panel.h"

#include <QHeaderView>
#include <QStackedWidget>
#include <QTableWidget>

namespace lw::app {
namespace {

/// The list can scroll, but a chart needs room for every label.
constexpr std::array leastPageHeights{120, 420, 310, 200};
constexpr int startsPageHeight = 246;
constexpr int placesPage = 0;
constexpr int wondersPage = 1;

} // namespace

PlacesPanel::PlacesPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), tabs_(new Segments("Side panel", {})),
      pages_(new QStackedWidget), wonders_(new WondersPanel(workspace)),
      table_(makeRowTable("Best sites and starts", {"Place"}, 0)), starts_(makeStartsTable()),
      noStarts_(makeLabel("There are no starts at this stage.", LabelRole::Muted)) {
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* list = new QWidget;
    QVBoxLayout* lists = makeColumn(list, 0, {10, 0, 4, 0});
    lists->addWidget(table_);
    lists->addWidget(starts_);
    lists->addWidget(noStarts_);
    noStarts_->setAlignment(Qt::AlignCenter);
    pages_->addWidget(list);
    pages_->addWidget(wonders_);
    pages_->addWidget(new ComparisonPanel(workspace, "Side chart"));
    auto* villages = new VillagesPanel(workspace);
    pages_->addWidget(villages);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_->setMinimumHeight(leastPageHeights[placesPage]);
    QHBoxLayout* bar = makeRow(nullptr, 6, {14, 8, 10, 2});
    bar->addWidget(tabs_);
    bar->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(pages_, 1);

    const auto pick = [this](int row) {
        if (row >= 0 && row < std::ssize(tiles_)) {
            emit picked(tiles_[row]);
        }
    };
    connect(tabs_, &Segments::chosen, this, [this](int page) {
        if (page == wondersPage) {
            wonders_->light();
        } else if (workspace_.litPlaceable()) {
            MapLook look = workspace_.look();
            look.overlay.clear();
            workspace_.setLook(look);
        }
        showPage(page);
    });
    connect(villages, &VillagesPanel::picked, this, &PlacesPanel::picked);
    connect(villages, &VillagesPanel::opened, this, &PlacesPanel::siteOpened);
    connect(wonders_, &WondersPanel::clausePicked, this, &PlacesPanel::clausePicked);
    connect(table_, &QTableWidget::currentCellChanged, this, pick);
    connect(table_, &QTableWidget::cellClicked, this, pick);
    connect(starts_, &QTableWidget::cellClicked, this, [pick](int /*row*/, int start) { pick(start); });
    connect(starts_, &QTableWidget::currentCellChanged, this,
            [pick](int /*row*/, int start) { pick(start); });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void PlacesPanel::showPage(int page) {
    tabs_->setCurrent(page);
    pages_->setCurrentIndex(page);
    pages_->setMinimumHeight(page == placesPage && workspace_.map().map().isHex() ? startsPageHeight
                                                                                  : leastPageHeights[page]);
    emit crowdedChanged(page == wondersPage);
}

void PlacesPanel::refreshTabs() {
    const bool hasWonders = !workspace_.kind().siteClasses().empty();
    const bool lit = workspace_.litPlaceable().has_value();
    const bool justLit = !std::exchange(wasLit_, lit) && lit;
    const int page = pages_->currentIndex();
    {
        const QSignalBlocker quiet(tabs_);
        tabs_->setLabels({hasWonders ? "Starts" : "City sites", "Wonders", hasWonders ? "Fairness" : "Charts",
                          "Villages"});
    }
    tabs_->setShown(wondersPage, hasWonders);
    showPage(justLit ? wondersPage : page == wondersPage && !hasWonders ? placesPage : page);
}

void PlacesPanel::refresh() {
    refreshTabs();
    const Map& map = workspace_.map().map();
    if (map.isHex()) {
        tiles_ = fillStartsTable(*starts_, map);
    } else {
        refreshList();
    }
    table_->setVisible(!map.isHex());
    starts_->setVisible(map.isHex() && !tiles_.empty());
    noStarts_->setVisible(map.isHex() && tiles_.empty());
}

void PlacesPanel::refreshList() {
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
