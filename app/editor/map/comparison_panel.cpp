#include "app/editor/map/comparison_panel.h"

#include "app/charts/chart_view.h"
#include "app/editor/export/shown_charts.h"
#include "app/editor/widgets/basics.h"
#include "app/render/qt_values.h"
#include "core/base/ids.h"

#include <QComboBox>

namespace lw::app {

ComparisonPanel::ComparisonPanel(Workspace& workspace, const QString& name, int first, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), choice_(makeComboBox(name)), chart_(new ChartView),
      first_(first) {
    choice_->setMinimumContentsLength(17);
    QHBoxLayout* choices = makeRow(nullptr, 6, {14, 8, 10, 0});
    choices->addWidget(choice_);
    choices->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(choices);
    column->addWidget(chart_, 1);

    connect(choice_, &QComboBox::currentIndexChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
    connect(&workspace_.document(), &Document::savedProjectChanged, this, &LivePanel::invalidate);
    connect(&workspace_, &Workspace::baselineChanged, this, &LivePanel::invalidate);
}

void ComparisonPanel::refresh() {
    const std::vector<Comparison> charts =
        workspace_.shownGenerator()->comparisons(workspace_.seed(), StageIndex{0});
    if (charts.empty()) {
        return;
    }
    std::vector<ComboItem> items;
    items.reserve(charts.size());
    for (const Comparison& chart : charts) {
        items.push_back({qt(chart.title)});
    }
    const int count = static_cast<int>(charts.size());
    const int wanted = choice_->count() > 0 ? choice_->currentIndex() : first_ < 0 ? count + first_ : first_;
    const std::size_t index = std::clamp(wanted, 0, count - 1);
    fillComboBox(*choice_, items, index);
    ids_ = idsOf(charts);
    chart_->setSpec(requestedComparison(workspace_.project(), request()));
}

std::vector<ShownFigure> ComparisonPanel::shownFigures() const {
    return {{ExportSubject::Chart, choice_->currentText(),
             std::bind_front(comparisonPicture, workspace_.project(), request())}};
}

bool ComparisonPanel::showRecipe(const io::Recipe& recipe) {
    const auto id = std::ranges::find(ids_, recipe.kind);
    if (recipe.figure != "chart" || id == ids_.end() || !isVisible()) {
        return false;
    }
    choice_->setCurrentIndex(static_cast<int>(id - ids_.begin()));
    return true;
}

ComparisonRequest ComparisonPanel::request() const {
    ComparisonRequest request{
        {ids_[choice_->currentIndex()], workspace_.kind().id()}, workspace_.subject(), workspace_.seed()};
    // The baseline may lack the biome, if the kind has any.
    if (workspace_.baseline() != workspace_.project() && !workspace_.kind().hasBiomes()) {
        request.baseline = workspace_.baseline();
        request.baselineName = baselineNameOf(workspace_);
    }
    return request;
}

} // namespace lw::app
