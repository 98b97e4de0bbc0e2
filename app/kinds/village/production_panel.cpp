#include "app/kinds/village/production_panel.h"

#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "core/base/ids.h"

#include <QComboBox>

namespace lw::app {

ProductionPanel::ProductionPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), good_(makeComboBox("Charted good")),
      source_(new Segments("Rates shown", {"Table", "Achievable"})), chart_(new ChartView),
      feed_(workspace, *chart_) {
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* choice = makeRow(nullptr, 10, {14, 8, 14, 0});
    good_->setMinimumContentsLength(4);
    choice->addWidget(good_, 1);
    choice->addWidget(source_);
    column->addLayout(choice);
    column->addWidget(chart_, 1);

    // Choosing the same good again lets go of a chosen maker.
    for (const auto chosen : {&QComboBox::currentIndexChanged, &QComboBox::activated}) {
        connect(good_, chosen, this, [this](int index) { workspace_.setGood(index); });
    }
    connect(source_, &Segments::chosen, this, &LivePanel::invalidate);
    connect(chart_, &ChartView::picked, this,
            [this](int index) { workspace_.setVariant(static_cast<std::size_t>(index)); });
    connect(&workspace_, &Workspace::productionChanged, this, &LivePanel::invalidate);
}

void ProductionPanel::refresh() {
    const village::Rules& rules = workspace_.project().village();
    std::vector<ComboItem> goods;
    goods.reserve(rules.goods.size());
    for (const village::Good& good : rules.goods) {
        goods.push_back({qt(good.name)});
    }
    // So many rows take their height from the inspector and the legend, rather than scroll.
    chart_->setMinimumHeight(rules.biomes.size() > 14 ? 284 : 180);
    fillComboBox(*good_, goods, workspace_.good());
    feed_.show(*findById(chartInfos(), source_->current() == 0 ? "production" : "achievable"),
               {workspace_.variant()});
}

} // namespace lw::app
