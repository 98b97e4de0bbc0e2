#include "app/shell/export/balance_rows.h"

#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/biome_picker.h"

#include <QComboBox>

namespace lw::app {
namespace {

template <class List>
std::vector<ComboItem> namesOf(const List& list) {
    std::vector<ComboItem> items;
    items.reserve(list.size());
    for (const auto& item : list) {
        if constexpr (std::is_same_v<decltype(item.name), QString>) {
            items.push_back({item.name});
        } else {
            items.push_back({qt(item.name)});
        }
    }
    return items;
}

} // namespace

BalanceRows::BalanceRows(QFormLayout& form, const Workspace& workspace, const std::vector<ShownFigure>& shown)
    : FormRows(form), workspace_(workspace), chart_(combo("Chart to export")), good_(combo("Good to chart")),
      biome_(combo("Biome to chart")), biomes_(new BiomePicker) {
    for (const ShownFigure& figure : shown) {
        if (figure.subject == ExportSubject::Chart) {
            shownCharts_.push_back({figure.subject, "On screen: " + figure.name, figure.make});
        }
    }
    std::vector<ComboItem> charts = namesOf(shownCharts_);
    std::ranges::copy(namesOf(chartInfos()), std::back_inserter(charts));
    const village::Rules& rules = workspace.project().village();
    const std::size_t biome = std::min(workspace.variant(), rules.biomes.size() - 1);
    fillComboBox(*chart_, charts, 0);
    fillComboBox(*good_, namesOf(rules.goods), workspace.good());
    fillComboBox(*biome_, namesOf(rules.biomes), biome);
    biomes_->setBiomes(rules.biomes, biome);
    addRow("Chart", {chart_});
    addRow("Good", {good_});
    addRow("Biome", {biome_});
    addRow("Biomes", {biomes_});
    connect(biomes_, &BiomePicker::choiceChanged, this, [this, biome] {
        biomes_->setBiomes(workspace_.project().village().biomes, biome);
        emit changed();
    });
}

void BalanceRows::update(ExportSubject subject) {
    subject_ = subject;
    const ChartInfo* chart = chosenChart();
    showRow(chart_->parentWidget(), subject == ExportSubject::Chart);
    showRow(good_->parentWidget(), chart != nullptr && chart->usesGood);
    showRow(biome_->parentWidget(), chart != nullptr && chart->biomes == ChartInfo::Biomes::One);
    showRow(biomes_->parentWidget(), chart != nullptr && chart->biomes == ChartInfo::Biomes::Chosen);
}

Result<Figure> BalanceRows::figure(const FigureStyle& style) const {
    const ChartInfo* chart = chosenChart();
    if (chart == nullptr) {
        return shownCharts_[chart_->currentIndex()].make(style);
    }
    ChartSubject subject{static_cast<village::GoodIndex>(good_->currentIndex()), biomes_->chosen(),
                         workspace_.conditions()};
    subject.project = &workspace_.project();
    if (chart->biomes == ChartInfo::Biomes::One) {
        subject.biomes = {static_cast<std::size_t>(biome_->currentIndex())};
    } else if (chart->biomes == ChartInfo::Biomes::All) {
        subject.biomes.resize(biome_->count());
        std::iota(subject.biomes.begin(), subject.biomes.end(), 0);
    }
    const io::Recipe recipe = chartRecipe(workspace_.project(), *chart, subject);
    if (recipe != built_.first) {
        built_ = {recipe, chart->build(workspace_.project().village(), subject)};
    }
    return chartPicture(built_.second, recipe, style);
}

const ChartInfo* BalanceRows::chosenChart() const {
    const auto index = chart_->currentIndex() - std::ssize(shownCharts_);
    return subject_ == ExportSubject::Chart && index >= 0 ? &chartInfos()[index] : nullptr;
}

} // namespace lw::app
