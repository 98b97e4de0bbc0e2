#include "app/editor/map/places_panel.h"

#include "app/editor/map/comparison_panel.h"
#include "app/editor/survey/survey_widgets.h"
#include "app/editor/widgets/segments.h"
#include "app/render/qt_values.h"

#include <QHeaderView>
#include <QStackedWidget>
#include <QTableWidget>

namespace lw::app {
namespace {

/// The list can scroll, but a chart needs room for every label.
constexpr std::array leastPageHeights{120, 310};

} // namespace

PlacesPanel::PlacesPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), table_(makeRowTable("Best sites and starts", {"Place"}, 0)) {
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* tabs = new Segments("Side panel", {"Best sites", "Charts"});
    auto* pages = new QStackedWidget;
    auto* list = new QWidget;
    makeColumn(list, 0, {10, 0, 4, 0})->addWidget(table_);
    pages->addWidget(list);
    pages->addWidget(new ComparisonPanel(workspace, "Side chart", 0));
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages->setMinimumHeight(leastPageHeights[0]);
    QHBoxLayout* bar = makeRow(nullptr, 6, {14, 8, 10, 2});
    bar->addWidget(tabs);
    bar->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(pages, 1);

    const auto pick = [this](int row) {
        if (row >= 0 && row < std::ssize(tiles_)) {
            emit picked(tiles_[row]);
        }
    };
    connect(tabs, &Segments::chosen, this, [pages](int page) {
        pages->setCurrentIndex(page);
        pages->setMinimumHeight(leastPageHeights[page]);
    });
    connect(table_, &QTableWidget::currentCellChanged, this, pick);
    connect(table_, &QTableWidget::cellClicked, this, pick);
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void PlacesPanel::refresh() {
    std::vector<const Marker*> places;
    std::vector<Tile> tiles;
    for (const Marker& marker : workspace_.map().map().markers) {
        if (!marker.figures.empty()) {
            places.push_back(&marker);
            tiles.push_back(marker.tile);
        }
    }
    const QSignalBlocker quiet(table_);
    if (std::exchange(tiles_, tiles) != tiles) {
        table_->setCurrentCell(-1, -1);
    }
    QStringList headings{"Place"};
    for (const MarkerFigure& figure :
         places.empty() ? std::vector<MarkerFigure>() : places.front()->figures) {
        headings += qt(figure.name);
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
        for (const MarkerFigure& figure : place.figures) {
            setCellText(*table_, row, ++column, QString::number(figure.value))
                .setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace lw::app
