#include "app/ui/map/comparison_panel.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/ui/export/shown_charts.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"

#include <QComboBox>

namespace lw::app {

ComparisonPanel::ComparisonPanel(Workspace& workspace, const QString& name, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), choice_(makeComboBox(name)), chart_(new ChartView) {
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
    choice_->setVisible(!charts.empty());
    chart_->setVisible(!charts.empty());
    if (charts.empty()) {
        ids_.clear();
        return;
    }
    std::vector<ComboItem> items;
    items.reserve(charts.size());
    for (const Comparison& chart : charts) {
        items.push_back({qt(chart.title)});
    }
    std::size_t index = std::max(choice_->currentIndex(), 0);
    if (ids_ != idsOf(charts)) {
        ids_ = idsOf(charts);
        index = (std::ranges::find(ids_, preferred_) - ids_.begin()) % ids_.size();
    }
    fillComboBox(*choice_, items, index);
    chart_->setSpec(requestedComparison(workspace_.project(), request()));
}

std::vector<ShownFigure> ComparisonPanel::shownFigures() const {
    if (ids_.empty()) {
        return {};
    }
    return {{ExportSubject::Chart, choice_->currentText(),
             std::bind_front(comparisonPicture, workspace_.project(), request())}};
}

bool ComparisonPanel::showChart(const std::string& id) {
    const auto found = std::ranges::find(ids_, id);
    if (found != ids_.end()) {
        choice_->setCurrentIndex(static_cast<int>(found - ids_.begin()));
    }
    return found != ids_.end();
}

bool ComparisonPanel::showFigure(const FigureRequest& request) {
    const auto* chart = request.as<ComparisonChoice>();
    return chart != nullptr && isVisible() && showChart(chart->id);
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
