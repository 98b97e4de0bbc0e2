#include "app/views/survey/survey_view.h"

#include "app/publish/placeable_sites.h"
#include "app/ui/widgets/segments.h"
#include "app/views/survey/bookmarks_page.h"
#include "app/views/survey/checks_page.h"
#include "app/views/survey/distribution_page.h"
#include "app/views/survey/heat_page.h"
#include "app/views/survey/scatter_page.h"
#include "app/views/survey/search_page.h"
#include "app/views/survey/sweep_page.h"
#include "app/views/survey/wonders_page.h"
#include "core/base/text.h"

#include <QApplication>
#include <QStackedWidget>

namespace lw::app {

enum class SurveyView::Page { Statistics, Sweep, Scatter, Heat, Wonders, Search, Checks, Bookmarks };

SurveyView::SurveyView(Workspace& workspace, QWidget* parent) : View(parent) {
    tabs_ = new Segments("Survey page", {});
    tabs_->allowSqueezing();
    tabs_->setLabels(
        {"Statistics", "Sweep", "Scatter", "Heat map", "Wonders", "Search", "Checks", "Bookmarks"});
    auto* error = new ErrorLabel;
    error->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    error->setContentsMargins(12, 4, 12, 4);
    seeds_ = new SeedRangeField(*error);
    auto* range = new QWidget;
    QHBoxLayout* rangeRow = makeRow(range);
    rangeRow->addWidget(makeLabel("Seeds"));
    rangeRow->addWidget(seeds_);

    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(tabs_, 100);
    bar->addStretch(1);
    bar->addWidget(range);
    column->addWidget(error);
    auto* pages = pages_ = new QStackedWidget;
    column->addWidget(pages, 1);
    pages->addWidget(new DistributionPage(workspace, *seeds_));
    pages->addWidget(new SweepPage(workspace, *seeds_));
    pages->addWidget(new ScatterPage(workspace, *seeds_));
    pages->addWidget(new HeatPage(workspace, *seeds_));
    const int wondersTab = pages->addWidget(new WondersPage(workspace, *seeds_));
    pages->addWidget(new SearchPage(workspace, *seeds_));
    // From here on the pages have seeds of their own.
    const int pagesWithRange = pages->addWidget(new ChecksPage(workspace));
    pages->addWidget(new BookmarksPage(workspace));

    connect(tabs_, &Segments::chosen, this, [pages, range, error, pagesWithRange](int index) {
        error->setError({});
        pages->setCurrentIndex(index);
        // Left alone, Qt would hand the old page's focus to a button, where Space would press it.
        if (QWidget* page = pages->currentWidget();
            page->focusProxy() != nullptr && page->isAncestorOf(QApplication::focusWidget())) {
            page->setFocus();
        }
        range->setVisible(index < pagesWithRange);
    });
    const auto offerWonders = [this, &workspace, wondersTab] {
        const bool offered = countsPlaceables(workspace.kind());
        if (!offered && tabs_->current() == wondersTab) {
            showPage(Page::Statistics);
        }
        tabs_->setShown(wondersTab, offered);
    };
    connect(&workspace, &Workspace::inputsChanged, this, offerWonders);
    offerWonders();
}

bool SurveyView::showFigure(const FigureRequest& request) {
    if (const auto* survey = request.as<SurveyChoice>()) {
        seeds_->setRange(survey->seeds.value_or(seeds_->range()));
        for (int index = 0; index < pages_->count(); ++index) {
            auto* page = dynamic_cast<FigureHost*>(pages_->widget(index));
            if (page != nullptr && page->showFigure(request)) {
                showPage(static_cast<Page>(index));
                return true;
            }
        }
    }
    return false;
}

void SurveyView::showPage(Page page) {
    const int index = static_cast<int>(page);
    tabs_->setCurrent(index);
    emit tabs_->chosen(index);
}

bool SurveyView::isHomeOf(const FigureRequest& request) const {
    return request.as<SurveyChoice>() != nullptr;
}

} // namespace lw::app
