#include "app/editor/survey/survey_view.h"

#include "app/editor/survey/bookmarks_page.h"
#include "app/editor/survey/checks_page.h"
#include "app/editor/survey/distribution_page.h"
#include "app/editor/survey/heat_page.h"
#include "app/editor/survey/search_page.h"
#include "app/editor/widgets/segments.h"

#include <QApplication>
#include <QStackedWidget>

namespace lw::app {

SurveyView::SurveyView(Workspace& workspace, QWidget* parent) : View(parent) {
    auto* tabs = new Segments("Survey page", {"Statistics", "Heat map", "Search", "Checks", "Bookmarks"});
    auto* error = new ErrorLabel;
    error->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* seeds = new SeedRangeField(*error);
    auto* range = new QWidget;
    QHBoxLayout* rangeRow = makeRow(range);
    rangeRow->addStretch();
    rangeRow->addWidget(error, 1);
    rangeRow->addWidget(makeLabel("Seeds"));
    rangeRow->addWidget(seeds);

    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(tabs);
    bar->addWidget(range, 1);
    bar->addStretch();
    auto* pages = new QStackedWidget;
    column->addWidget(pages, 1);
    pages->addWidget(new DistributionPage(workspace, *seeds));
    pages->addWidget(new HeatPage(workspace, *seeds));
    pages->addWidget(new SearchPage(workspace, *seeds));
    // From here on the pages have seeds of their own.
    const int pagesWithRange = pages->addWidget(new ChecksPage(workspace));
    pages->addWidget(new BookmarksPage(workspace));

    connect(tabs, &Segments::chosen, this, [=](int index) {
        pages->setCurrentIndex(index);
        // Left alone, Qt would hand the old page's focus to a button, where Space would press it.
        if (QWidget* page = pages->currentWidget();
            page->focusProxy() != nullptr && page->isAncestorOf(QApplication::focusWidget())) {
            page->setFocus();
        }
        range->setVisible(index < pagesWithRange);
    });
}

} // namespace lw::app
