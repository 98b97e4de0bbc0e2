#include "app/editor/map/production_panel.h"

#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/editor/widgets/basics.h"
#include "app/render/qt_values.h"

#include <QComboBox>

namespace lw::app {

ProductionPanel::ProductionPanel(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), good_(makeComboBox("Charted good")), chart_(new ChartView) {
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* choice = makeRow(nullptr, 10, {14, 8, 14, 0});
    choice->addWidget(makeLabel("Production", LabelRole::Heading));
    choice->addWidget(good_, 1);
    column->addLayout(choice);
    column->addWidget(chart_, 1);

    connect(good_, &QComboBox::currentIndexChanged, this, [this](int index) { workspace_.setGood(index); });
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
    fillComboBox(*good_, goods, workspace_.good());
    chart_->setSpec(goodAcrossBiomesChart(rules, {.good = workspace_.good(),
                                                  .biomes = {workspace_.variant()},
                                                  .conditions = workspace_.conditions(),
                                                  .baseline = &workspace_.baseline().village()}));
}

} // namespace lw::app
