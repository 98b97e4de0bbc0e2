#include "app/views/balance/balance_view.h"

#include "app/charts/chart_view.h"
#include "app/kinds/kinds.h"
#include "app/publish/figure_request.h"
#include "app/ui/map/comparison_panel.h"
#include "app/ui/table/tables_pane.h"
#include "app/ui/widgets/assumptions_panel.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "app/views/balance/chart_panel.h"
#include "app/views/balance/conditions_bar.h"
#include "app/views/balance/findings_panel.h"
#include "app/views/balance/options_page.h"
#include "app/views/balance/prices_page.h"
#include "app/views/balance/sensitivity_page.h"
#include "app/views/balance/tune_page.h"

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
    : View(parent), workspace_(workspace),
      tables_(new TablesPane(workspace,
                             tableTabsOf(workspace.project(), workspace.project().kinds().front()->id()))),
      findings_(new FindingsPanel(workspace.document())),
      charts_{new ChartPanel(workspace, "Upper", "production"),
              new ChartPanel(workspace, "Lower", "strength")},
      conditions_(new ConditionsBar(workspace)),
      assumptions_(new AssumptionsPanel(workspace, Qt::Horizontal)), chartPages_(new QStackedWidget),
      pageTabs_(new Segments("Balance page", {})), pages_(new QStackedWidget) {
    comparisons_ = {new ComparisonPanel(workspace, "Upper comparison"),
                    new ComparisonPanel(workspace, "Lower comparison")};
    chartPages_->addWidget(makeEconomySide());
    chartPages_->addWidget(
        splitBetween("balance-comparisons", Qt::Vertical, comparisons_[0], comparisons_[1], 50));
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
    // Two stand one above the other, under as many as four bars.
    for (ChartView* chart : findChildren<ChartView*>()) {
        chart->setMinimumHeight(std::min(chart->minimumHeight(), 140));
    }

    connect(tables_, &TablesPane::chartSuggested, comparisons_[1], &ComparisonPanel::showChart);
    connect(findings_, &FindingsPanel::picked, tables_, &TablesPane::reveal);
    connect(&workspace, &Workspace::productionChanged, this, &LivePanel::invalidate);
    connect(&workspace, &Workspace::inputsChanged, this, &BalanceView::followKind);
    followKind();
}

void BalanceView::addPage(const QString& name, QWidget* page) {
    pages_->addWidget(page);
    pageTabs_->setLabels(pageNames_ << name);
}

void BalanceView::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    pageTabs_->setCurrent(pages_->currentIndex());
}

QWidget* BalanceView::makeEconomySide() {
    auto* sensitivity = new SensitivityPage(workspace_);
    auto* tuning = new TunePage(workspace_);
    auto* prices = new PricesPage(workspace_);
    pageTabs_->allowSqueezing();
    addPage("Charts", splitBetween("balance-charts", Qt::Vertical, charts_[0], charts_[1], 48));
    addPage("Sensitivity", sensitivity);
    addPage("Tune", tuning);
    addPage("Prices", prices);
    auto* options = new OptionsPage(workspace_);
    addPage("Options", options);
    auto* side = new QWidget;
    QVBoxLayout* column = makeColumn(side);
    QHBoxLayout* tabs = makeRow(nullptr, 0, {14, 8, 10, 0});
    tabs->addWidget(pageTabs_, 1);
    tabs->addStretch();
    column->addLayout(tabs);
    column->addWidget(pages_, 1);
    column->addWidget(tuning->previewBar());

    connect(pageTabs_, &Segments::chosen, this, [this](int index) {
        pages_->setCurrentIndex(index);
        invalidate();
    });
    connect(sensitivity, &SensitivityPage::wanted, this, [this, sensitivity] { showPage(sensitivity); });
    connect(options, &OptionsPage::wanted, this, [this, options] { showPage(options); });
    connect(sensitivity, &SensitivityPage::picked, tables_, &TablesPane::reveal);
    connect(tuning, &TunePage::picked, tables_, &TablesPane::reveal);
    connect(prices, &PricesPage::picked, tables_, &TablesPane::reveal);
    connect(tuning, &TunePage::previewChanged, this, [this, tuning, prices] {
        const std::optional<Project> proposed = tuning->proposed();
        tables_->preview(proposed);
        prices->preview(proposed);
        for (ChartPanel* chart : charts_) {
            chart->preview(proposed);
        }
        invalidate();
    });
    for (ChartPanel* chart : charts_) {
        connect(chart, &ChartPanel::wanted, this, [this] {
            showPage(pages_->widget(0));
            invalidate();
        });
    }
    return side;
}

void BalanceView::followKind() {
    const std::string kind = workspace_.kind().id();
    if (std::exchange(shownKind_, kind) == kind) {
        return;
    }
    const std::vector<TableTab> tabs = tableTabsOf(workspace_.project(), kind);
    tables_->setVisible(!tabs.empty());
    if (!tabs.empty()) {
        tables_->setTables(tabs);
    }
    for (std::size_t index = 0; index < comparisons_.size(); ++index) {
        comparisons_[index]->prefer(faceOf(kind).comparisons[index]);
    }
}

void BalanceView::refresh() {
    const bool economy = faceOf(shownKind_).balance == KindFace::Balance::Economy;
    conditions_->setVisible(economy);
    assumptions_->setVisible(!economy);
    assumptions_->parentWidget()->setVisible(economy || !workspace_.shownGenerator()->assumptions().empty());
    findings_->setScope(economy ? FindingsPanel::Scope::Villages : FindingsPanel::Scope::General);
    findings_->refresh();
    chartPages_->setCurrentIndex(economy ? 0 : 1);
    tables_->refresh();
    if (!economy || pages_->currentIndex() > 0) {
        return;
    }
    for (ChartPanel* chart : charts_) {
        chart->refresh();
    }
}

bool BalanceView::isHomeOf(const FigureRequest& request) const {
    return request.as<ChartChoice>() != nullptr || request.as<ComparisonChoice>() != nullptr ||
           request.as<TableChoice>() != nullptr || request.as<OptionsChoice>() != nullptr ||
           request.as<planner::SensitivityRequest>() != nullptr;
}

} // namespace lw::app
