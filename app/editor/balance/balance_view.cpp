#include "app/editor/balance/balance_view.h"

#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/editor/balance/biome_picker.h"
#include "app/editor/balance/conditions_bar.h"
#include "app/editor/balance/table_model.h"
#include "app/editor/map/production_panel.h"
#include "app/editor/widgets/basics.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTableView>

namespace lw::app {

BalanceView::BalanceView(Workspace& workspace, QWidget* parent)
    : View(parent), workspace_(workspace), model_(new TableModel(workspace, "multipliers", this)),
      biomes_(new BiomePicker), allGoods_(new ChartView) {
    QVBoxLayout* column = makeColumn(this);
    addBar(column, BarSide::Above)->addWidget(new ConditionsBar(workspace));
    QSplitter* splitter = makeSplitter("balance", Qt::Horizontal);
    splitter->addWidget(buildTablePane());
    splitter->addWidget(buildChartsPane());
    splitter->setSizes({10'000, 10'000});
    column->addWidget(splitter, 1);

    connect(biomes_, &BiomePicker::choiceChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::productionChanged, this, &LivePanel::invalidate);
}

void BalanceView::refresh() {
    const village::Rules& rules = workspace_.project().village();
    model_->refresh();
    biomes_->setBiomes(rules.biomes);
    allGoods_->setSpec(
        allGoodsChart(rules, {.biomes = biomes_->chosen(), .conditions = workspace_.conditions()}));
}

QWidget* BalanceView::buildTablePane() {
    auto* table = new QTableView;
    table->setAccessibleName("Production multipliers");
    table->setModel(model_);
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setMinimumSectionSize(72);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setMinimumSectionSize(22);
    auto* error = new ErrorLabel;
    setFocusProxy(table);

    auto* pane = new QWidget;
    QVBoxLayout* column = makeColumn(pane, 4, {14, 12, 14, 10});
    column->addWidget(makeLabel("Production multipliers", LabelRole::Heading));
    column->addWidget(makeParagraph(
        "Type in a cell to change it. Blue is above 1 and orange below; a value in brackets can't apply."));
    column->addWidget(error);
    column->addWidget(table, 1);

    connect(model_, &TableModel::edited, error, &ErrorLabel::setError);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, table] {
        if (table->currentIndex().isValid()) {
            workspace_.setGood(table->currentIndex().row());
        }
    });
    return pane;
}

QWidget* BalanceView::buildChartsPane() {
    auto* lower = new QWidget;
    QVBoxLayout* column = makeColumn(lower);
    column->addWidget(allGoods_);
    makeRow(allGoods_, 0, {0, 6, 10, 0})->addWidget(biomes_, 0, Qt::AlignTop | Qt::AlignRight);

    QSplitter* splitter = makeSplitter("balance-charts", Qt::Vertical);
    splitter->addWidget(new ProductionPanel(workspace_));
    splitter->addWidget(lower);
    splitter->setSizes({10'000, 10'000});
    return splitter;
}

} // namespace lw::app
