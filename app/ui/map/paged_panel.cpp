#include "app/ui/map/paged_panel.h"

#include "app/ui/map/comparison_panel.h"
#include "app/ui/map/places_list.h"
#include "app/ui/map/villages_panel.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"

#include <QStackedWidget>

namespace lw::app {

PagedPanel::PagedPanel(Workspace& workspace, QWidget* parent)
    : SidePanel(parent), workspace_(workspace), tabs_(new Segments("Side panel", {})),
      stack_(new QStackedWidget) {
    tabs_->allowSqueezing();
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHBoxLayout* bar = makeRow(nullptr, 6, {0, 8, 0, 2});
    // The margins give way before the tabs would overlap.
    bar->addSpacerItem(new QSpacerItem(14, 0, QSizePolicy::Maximum));
    bar->addWidget(tabs_);
    bar->addSpacerItem(new QSpacerItem(10, 0, QSizePolicy::Maximum));
    bar->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(stack_, 1);

    connect(tabs_, &Segments::chosen, this, [this](int page) { turnTo(pages_[page].widget); });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void PagedPanel::addPlaces(const QString& name) {
    addPage({name, new PlacesList(workspace_, [this](Tile tile) { emit picked(tile); }), 120});
}

void PagedPanel::addCharts(const QString& name) {
    if (!workspace_.generator()->comparisons(1, StageIndex{0}).empty()) {
        addPage({name, new ComparisonPanel(workspace_, "Side chart"), 300});
    }
}

void PagedPanel::addVillages() {
    if (workspace_.kind().hasSettlements()) {
        auto* villages = new VillagesPanel(workspace_);
        connect(villages, &VillagesPanel::picked, this, &SidePanel::picked);
        connect(villages, &VillagesPanel::opened, this, &SidePanel::settlementOpened);
        addPage({"Villages", villages, 200});
    }
}

void PagedPanel::addPage(const Page& page) {
    pages_.push_back(page);
    stack_->addWidget(page.widget);
    QStringList names;
    std::ranges::transform(pages_, std::back_inserter(names), &Page::name);
    const QSignalBlocker quiet(tabs_);
    tabs_->setLabels(names);
}

void PagedPanel::showPage(QWidget* page) {
    const int index = stack_->indexOf(page);
    tabs_->setCurrent(index);
    stack_->setCurrentIndex(index);
    stack_->setMinimumHeight(pages_[index].leastHeight);
    emit crowdedChanged(pages_[index].crowded);
}

void PagedPanel::refresh() {
    showPage(stack_->currentWidget());
}

} // namespace lw::app
