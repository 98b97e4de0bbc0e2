#include "app/views/balance/prices_page.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/segments.h"
#include "app/views/balance/planned_chart.h"
#include "core/base/ids.h"
#include "core/planner/worth/prices.h"
#include "core/planner/worth/worth_tables.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableWidget>

#include <cmath>

namespace lw::app {

PricesPage::PricesPage(Workspace& workspace)
    : workspace_(workspace),
      parts_(new Segments("Prices, margins or payback", {"Goods", "Margins", "Payback"})),
      take_(makeTextButton("Use as worth")), stack_(new QStackedWidget), chart_(new PlannedChart(workspace)),
      margins_(makeRowTable("Margins of the recipes", {"Building"}, 0)), note_(makeParagraph({})) {
    take_->setToolTip("Set every good's worth to its fair price, as one undo step");
    margins_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    margins_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    margins_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* tablePage = new QWidget;
    QVBoxLayout* tableColumn = makeColumn(tablePage, 6, {14, 8, 10, 8});
    tableColumn->addWidget(note_);
    tableColumn->addWidget(margins_, 1);
    stack_->addWidget(chart_);
    stack_->addWidget(tablePage);
    QHBoxLayout* choices = makeRow(nullptr, 6, {14, 8, 10, 0});
    choices->addWidget(parts_);
    choices->addStretch();
    choices->addWidget(take_);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(choices);
    column->addWidget(stack_, 1);

    connect(parts_, &Segments::chosen, this, &LivePanel::invalidate);
    connect(&workspace, &Workspace::productionChanged, this, &LivePanel::invalidate);
    connect(take_, &QPushButton::clicked, this, &PricesPage::takePricesAsWorth);
    connect(&chart_->view(), &ChartView::picked, this, [this](int row) {
        const village::Rules& rules = workspace_.project().village();
        if (part() == Part::Prices && row < std::ssize(rules.goods)) {
            emit picked(goodPath(rules.goods[row]) / "worth");
        }
        for (const village::Building& building : rules.buildings) {
            if (part() == Part::Payback && building.product() && row-- == 0) {
                emit picked(buildingPath(building) / "build_cost");
            }
        }
    });
    const auto pickBuilding = [this](int row) {
        emit picked(village::rulesPath() / "buildings" / buildings_[row] / "amount");
    };
    connect(margins_, &QTableWidget::cellClicked, this, pickBuilding);
    connect(margins_, &QTableWidget::cellActivated, this, pickBuilding);
}

PricesPage::Part PricesPage::part() const {
    return static_cast<Part>(parts_->current());
}

void PricesPage::preview(const std::optional<Project>& proposed) {
    proposed_ = proposed;
    chart_->feed().preview(proposed);
    invalidate();
}

void PricesPage::refresh() {
    stack_->setCurrentIndex(part() == Part::Margins ? 1 : 0);
    take_->setVisible(part() == Part::Prices);
    take_->setEnabled(!proposed_);
    if (part() != Part::Margins) {
        chart_->showChart(part() == Part::Prices ? "prices" : "payback");
        return;
    }
    background_.start([this, project = proposed_.value_or(workspace_.project()),
                       modifiers = workspace_.conditions().modifiers](const std::stop_token& stop,
                                                                      const Background::Post& post) {
        // The table then finds them remembered.
        if (planner::pricesOf(project, modifiers, stop)) {
            post([this, table = planner::marginsTable(project, modifiers)] { showMargins(table); });
        }
    });
}

void PricesPage::showMargins(const Table& table) {
    buildings_ = idsOf(table.rows);
    note_->setText(
        QString("One building for an hour, at fair prices. Its rent is what its room and workers would earn "
                "otherwise, so a "
                "recipe that the best realm uses makes a profit of 0. Payback is in hours.") +
        (std::ranges::any_of(table.cells, &TableCell::assumed) ? " All of it rests on assumed values." : ""));
    margins_->setRowCount(static_cast<int>(table.rows.size()));
    margins_->setColumnCount(static_cast<int>(table.columns.size()) + 1);
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        auto* heading = new QTableWidgetItem(qt(table.columns[column].label).replace(" at ", "\nat "));
        heading->setToolTip(qt(table.columns[column].fullName));
        heading->setTextAlignment(Qt::AlignVCenter | (column > 0 ? Qt::AlignRight : Qt::AlignLeft));
        margins_->setHorizontalHeaderItem(column + 1, heading);
    }
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        setCellText(*margins_, row, 0, qt(table.rows[row].label))
            .setIcon(swatchIcon(qt(*table.rows[row].color)));
        for (int column = 0; column < std::ssize(table.columns); ++column) {
            const TableCell& cell = table.at(row, column);
            const int decimals = table.columns[column].id.starts_with("payback") ? 2 : 0;
            QTableWidgetItem& item = setCellText(
                *margins_, row, column + 1, cell.note.empty() ? qt(displayText(cell.value, decimals)) : "–");
            item.setToolTip(
                html(qt(cell.note.empty() ? displayText(cell.value, table.decimals) : cell.note)));
            item.setTextAlignment(Qt::AlignVCenter | (column > 0 ? Qt::AlignRight : Qt::AlignLeft));
        }
    }
}

void PricesPage::takePricesAsWorth() {
    const village::Rules& rules = workspace_.project().village();
    const auto prices = planner::pricesOf(workspace_.project(), workspace_.conditions().modifiers);
    Edits edits;
    for (std::size_t good = 0; prices && good < rules.goods.size(); ++good) {
        if (const double price = prices->goods[good]; !std::isnan(price)) {
            edits.push_back(
                Edit::setNumber(goodPath(rules.goods[good]) / "worth", std::round(100 * price) / 100));
        }
    }
    succeeded(this, "The prices can't be used. Nothing was changed.",
              workspace_.document().apply("Use fair prices as worth", edits));
}

std::vector<ShownFigure> PricesPage::shownFigures() const {
    if (part() != Part::Margins) {
        return chart_->shownFigures();
    }
    return {{ExportSubject::Table, "Margins and payback",
             std::bind_front(tablePicture, proposed_.value_or(workspace_.project()), std::string("margins"),
                             workspace_.conditions())}};
}

} // namespace lw::app
