#include "app/editor/balance/balance_view.h"

#include "app/editor/balance/chart_panel.h"
#include "app/editor/balance/conditions_bar.h"
#include "app/editor/balance/findings_panel.h"
#include "app/editor/balance/tables_pane.h"
#include "app/editor/widgets/basics.h"

#include <QSplitter>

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
    : View(parent), tables_(new TablesPane(workspace)), findings_(new FindingsPanel(workspace.document())),
      charts_{new ChartPanel(workspace, "Upper", "production"), new ChartPanel(workspace, "Lower", "radar")} {
    QVBoxLayout* column = makeColumn(this);
    addBar(column, BarSide::Above)->addWidget(new ConditionsBar(workspace));
    column->addWidget(splitBetween("balance", Qt::Horizontal,
                                   splitBetween("balance-tables", Qt::Vertical, tables_, findings_, 85),
                                   splitBetween("balance-charts", Qt::Vertical, charts_[0], charts_[1], 46),
                                   60),
                      1);
    setFocusProxy(tables_);

    connect(findings_, &FindingsPanel::picked, tables_, &TablesPane::reveal);
    connect(&workspace, &Workspace::productionChanged, this, &LivePanel::invalidate);
}

void BalanceView::refresh() {
    tables_->refresh();
    findings_->refresh();
    for (ChartPanel* chart : charts_) {
        chart->refresh();
    }
}

} // namespace lw::app
