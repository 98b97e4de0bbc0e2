#include "app/views/balance/chart_panel.h"

#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/biome_picker.h"
#include "core/base/ids.h"

#include <QComboBox>

namespace lw::app {

ChartPanel::ChartPanel(Workspace& workspace, const QString& name, std::string_view chartId, QWidget* parent)
    : QWidget(parent), workspace_(workspace), kind_(makeComboBox(name + " chart")),
      good_(makeComboBox(name + " chart's good")), biome_(makeComboBox(name + " chart's biome")),
      biomes_(new BiomePicker), chart_(new ChartView), feed_(workspace, *chart_) {
    std::vector<ComboItem> kinds;
    for (const ChartInfo& info : chartInfos()) {
        kinds.push_back({info.name});
    }
    chart_->drawAfterPause();
    kind_->setMinimumContentsLength(11);
    fillComboBox(*kind_, kinds, indexOfId(chartInfos(), chartId, "chart").value());
    QHBoxLayout* choices = makeRow(nullptr, 6, {14, 8, 10, 0});
    for (QWidget* control : std::initializer_list<QWidget*>{kind_, good_, biome_, biomes_}) {
        choices->addWidget(control);
    }
    choices->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(choices);
    column->addWidget(chart_, 1);

    connect(kind_, &QComboBox::currentIndexChanged, this, &ChartPanel::refresh);
    connect(biomes_, &BiomePicker::choiceChanged, this, &ChartPanel::refresh);
    // Choosing the same good again lets go of a chosen maker.
    for (const auto chosen : {&QComboBox::currentIndexChanged, &QComboBox::activated}) {
        connect(good_, chosen, this, [this](int index) { workspace_.setGood(index); });
    }
    connect(biome_, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace_.setVariant(static_cast<std::size_t>(index)); });
}

void ChartPanel::refresh() {
    const village::Rules& rules = workspace_.project().village();
    const ChartInfo& info = chartInfos()[kind_->currentIndex()];
    std::vector<ComboItem> goods;
    goods.reserve(rules.goods.size());
    for (const village::Good& good : rules.goods) {
        goods.push_back({qt(good.name)});
    }
    std::vector<ComboItem> biomes;
    biomes.reserve(rules.biomes.size());
    for (const village::Biome& biome : rules.biomes) {
        biomes.push_back({qt(biome.shortName), qt(biome.color)});
    }
    const std::size_t biome = std::min(workspace_.variant(), biomes.size() - 1);
    fillComboBox(*good_, goods, workspace_.good());
    fillComboBox(*biome_, biomes, biome);
    biomes_->setBiomes(rules.biomes, biome);
    const bool compares = info.biomes == ChartInfo::Biomes::Chosen;
    good_->setVisible(info.usesGood);
    biome_->setVisible(info.biomes == ChartInfo::Biomes::One);
    biomes_->setVisible(compares);
    feed_.show(info, shownBiomes());
}

std::vector<ShownFigure> ChartPanel::shownFigures() const {
    return feed_.shownFigures();
}

bool ChartPanel::showFigure(const FigureRequest& request) {
    const auto* choice = request.as<ChartChoice>();
    const ChartInfo* chart = choice != nullptr ? findById(chartInfos(), choice->id) : nullptr;
    if (chart == nullptr) {
        return false;
    }
    if (chart->biomes == ChartInfo::Biomes::Chosen) {
        biomes_->choose(choice->biomes.empty() ? idsOf(workspace_.project().village().biomes)
                                               : choice->biomes);
    }
    kind_->setCurrentIndex(static_cast<int>(chart - chartInfos().data()));
    emit wanted();
    return true;
}

std::vector<std::size_t> ChartPanel::shownBiomes() const {
    const bool compares = chartInfos()[kind_->currentIndex()].biomes == ChartInfo::Biomes::Chosen;
    return compares ? biomes_->chosen() : std::vector{static_cast<std::size_t>(biome_->currentIndex())};
}

} // namespace lw::app
