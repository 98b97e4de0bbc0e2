#include "app/views/balance/balance_view.h"

#include "app/ui/map/comparison_panel.h"
#include "app/ui/table/tables_pane.h"
#include "app/ui/widgets/assumptions_panel.h"
#include "app/ui/widgets/basics.h"
#include "app/views/balance/chart_panel.h"
#include "app/views/balance/conditions_bar.h"
#include "app/views/balance/findings_panel.h"

#include <QSplitter>
#include <QStackedWidget>

namespace lw::app {
namespace {

QSplitter* splitBetween(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                        int firstPercent) {
    QSplitter* splitter = makeSplitter(name, orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({100 * firstPercent, 100 * (100 - firstPercent)});
    return splitter;
}

} // namespace

BalanceView::BalanceView(Workspace& workspace, QWidget* parent)
    : View(parent), workspace_(workspace), tables_(new TablesPane(workspace)),
      findings_(new FindingsPanel(workspace.document())),
      charts_{new ChartPanel(workspace, "Upper", "production"), new ChartPanel(workspace, "Lower", "radar")},
      conditions_(new ConditionsBar(workspace)),
      assumptions_(new AssumptionsPanel(workspace, Qt::Horizontal)), chartPages_(new QStackedWidget) {
    auto* lower = new ComparisonPanel(workspace, "Lower comparison", {"classic-specials", "hex-distances"});
    chartPages_->addWidget(splitBetween("balance-charts", Qt::Vertical, charts_[0], charts_[1], 46));
    chartPages_->addWidget(splitBetween(
        "balance-comparisons", Qt::Vertical,
        new ComparisonPanel(workspace, "Upper comparison", {"classic-terrain", "hex-fairness"}), lower, 50));
    assumptions_->hide();
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(conditions_);
    bar->addWidget(assumptions_, 0, Qt::AlignLeft);
    column->addWidget(splitBetween("balance", Qt::Horizontal,
                                   splitBetween("balance-tables", Qt::Vertical, tables_, findings_, 85),
                                   chartPages_, 60),
                      1);
    setFocusProxy(tables_);

    connect(tables_, &TablesPane::chartSuggested, lower, &ComparisonPanel::showChart);
    connect(findings_, &FindingsPanel::picked, tables_, &TablesPane::reveal);
    connect(&workspace, &Workspace::productionChanged, this, &LivePanel::invalidate);
}

void BalanceView::refresh() {
    const bool villages = workspace_.showsVillages();
    conditions_->setVisible(villages);
    assumptions_->setVisible(!villages);
    assumptions_->parentWidget()->setVisible(villages || !workspace_.shownGenerator()->assumptions().empty());
    findings_->setScope(villages ? FindingsPanel::Scope::Villages : FindingsPanel::Scope::General);
    findings_->refresh();
    chartPages_->setCurrentIndex(villages ? 0 : 1);
    tables_->refresh();
    if (!villages) {
        return;
    }
    for (ChartPanel* chart : charts_) {
        chart->refresh();
    }
}

} // namespace lw::app
