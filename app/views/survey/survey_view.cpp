#include "app/views/survey/survey_view.h"

#include "app/ui/widgets/segments.h"
#include "app/views/survey/bookmarks_page.h"
#include "app/views/survey/checks_page.h"
#include "app/views/survey/distribution_page.h"
#include "app/views/survey/heat_page.h"
#include "app/views/survey/search_page.h"
#include "app/views/survey/wonders_page.h"
#include "core/base/text.h"

#include <QApplication>
#include <QStackedWidget>

namespace lw::app {

SurveyView::SurveyView(Workspace& workspace, QWidget* parent) : View(parent) {
    tabs_ =
        new Segments("Survey page", {"Statistics", "Heat map", "Wonders", "Search", "Checks", "Bookmarks"});
    auto* error = new ErrorLabel;
    error->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    seeds_ = new SeedRangeField(*error);
    auto* range = new QWidget;
    QHBoxLayout* rangeRow = makeRow(range);
    rangeRow->addStretch();
    rangeRow->addWidget(error, 1);
    rangeRow->addWidget(makeLabel("Seeds"));
    rangeRow->addWidget(seeds_);

    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(tabs_);
    bar->addWidget(range, 1);
    bar->addStretch();
    auto* pages = new QStackedWidget;
    column->addWidget(pages, 1);
    pages->addWidget(new DistributionPage(workspace, *seeds_));
    pages->addWidget(new HeatPage(workspace, *seeds_));
    const int wondersTab = pages->addWidget(new WondersPage(workspace, *seeds_));
    pages->addWidget(new SearchPage(workspace, *seeds_));
    // From here on the pages have seeds of their own.
    const int pagesWithRange = pages->addWidget(new ChecksPage(workspace));
    pages->addWidget(new BookmarksPage(workspace));

    connect(tabs_, &Segments::chosen, this, [pages, range, pagesWithRange](int index) {
        pages->setCurrentIndex(index);
        // Left alone, Qt would hand the old page's focus to a button, where Space would press it.
        if (QWidget* page = pages->currentWidget();
            page->focusProxy() != nullptr && page->isAncestorOf(QApplication::focusWidget())) {
            page->setFocus();
        }
        range->setVisible(index < pagesWithRange);
    });
    const auto offerWonders = [this, &workspace, wondersTab] {
        const bool offered = !workspace.kind().placeables().empty();
        if (!offered && tabs_->current() == wondersTab) {
            showPage(0);
        }
        tabs_->setShown(wondersTab, offered);
    };
    connect(&workspace, &Workspace::inputsChanged, this, offerWonders);
    offerWonders();
}

bool SurveyView::showRecipe(const io::Recipe& recipe) {
    if (recipe.figure == "survey") {
        seeds_->setRange(SeedRange::parse(join(recipe.given("--seeds"), "")).value_or(seeds_->range()));
        showPage(!recipe.given("--wonders").empty() ? 2 : !recipe.given("--heat").empty() ? 1 : 0);
    }
    // The page does the rest.
    return false;
}

void SurveyView::showPage(int index) {
    tabs_->setCurrent(index);
    emit tabs_->chosen(index);
}

} // namespace lw::app
