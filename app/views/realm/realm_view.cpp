#include "app/views/realm/realm_view.h"

#include "app/paint/qt_values.h"
#include "app/publish/realm_pictures.h"
#include "app/ui/table/tables_pane.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "app/views/realm/plan_page.h"
#include "app/views/realm/question_panel.h"
#include "app/views/realm/settlement_picker.h"
#include "app/views/realm/study_page.h"
#include "app/views/realm/timeline/timeline_controls.h"
#include "app/views/realm/timeline/timeline_page.h"
#include "core/base/ids.h"
#include "core/planner/words.h"

#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace lw::app {
namespace {

constexpr int realmSidebarWidth = 264;

QToolButton* makeSideButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setCheckable(true);
    return button;
}

QWidget* makeStudyGuide() {
    auto* guide = new QWidget;
    QVBoxLayout* column = makeColumn(guide, 6, {0, 6, 0, 0});
    column->addWidget(makeRule());
    column->addWidget(makeLabel("Reading the table", LabelRole::Heading));
    for (const char* text :
         {"Each row is the best plan for one basket at one of the ranks that have a title.",
          "×2 −6% means that it holds two such villages, and that the best plan without the "
          "biome delivers 6% less.",
          "Beyond two villages, buildings are taken as divisible. ≈ marks those rates.",
          "Double-click a row to see its plan."}) {
        column->addWidget(makeParagraph(text));
    }
    guide->hide();
    return guide;
}

std::vector<TableTab> planningTabs() {
    return {
        {"baskets", "Baskets", EntryKind::Good, EntryKind::Basket},
        {"foods", "Foods", EntryKind::Good},
        {"planning", "Planning"},
        {"ranks", "Ranks"},
        {"multipliers", "Multipliers", EntryKind::Good, EntryKind::Biome},
    };
}

} // namespace

RealmView::RealmView(Workspace& workspace, QWidget* parent)
    : View(parent), workspace_(workspace), choices_(new PlanChoices(workspace, this)),
      question_(new QuestionPanel(workspace, *choices_)), timeline_(new TimelineControls(workspace)),
      limits_(new QWidget), limitLines_(makeColumn(nullptr, 5)), studyGuide_(makeStudyGuide()),
      tabs_(new Segments("Realm page", {"Best plan", "Biomes worth holding", "Timeline"})),
      pages_(new QStackedWidget), tablesHolder_(new QWidget),
      settlements_(new SettlementPicker(workspace, *choices_)),
      tablesButton_(makeSideButton("Edit baskets", "Baskets, food and multipliers, beside the plan")),
      sitesButton_(makeSideButton("Pick sites", "Hold real sites of a world")) {
    auto* plan = new PlanPage(workspace, *choices_);
    auto* study = new StudyPage(workspace, *choices_);
    pages_->addWidget(plan);
    pages_->addWidget(study);
    pages_->addWidget(new TimelinePage(workspace, *timeline_));
    QSplitter* splitter = makeSplitter("realm", Qt::Horizontal);
    for (QWidget* pane : std::initializer_list<QWidget*>{pages_, tablesHolder_, settlements_}) {
        splitter->addWidget(pane);
    }
    splitter->setSizes({5800, 4200, 4600});
    QVBoxLayout* column = makeColumn();
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(tabs_);
    bar->addStretch();
    bar->addWidget(sitesButton_);
    bar->addWidget(tablesButton_);
    column->addWidget(splitter, 1);
    QHBoxLayout* row = makeRow(this, 0);
    row->addWidget(buildSidebar());
    row->addWidget(makeRule(Qt::Vertical));
    row->addLayout(column, 1);
    setFocusProxy(question_);
    showSide(Side::None);

    connect(choices_, &PlanChoices::changed, this, &LivePanel::invalidate);
    connect(tabs_, &Segments::chosen, this, [this](int index) { showPage(static_cast<Page>(index)); });
    connect(plan, &PlanPage::planShown, this, &RealmView::showLimits);
    connect(study, &StudyPage::caseOpened, this, [this] { showPage(Page::Plan); });
    connect(tablesButton_, &QToolButton::clicked, this,
            [this](bool on) { showSide(on ? Side::Tables : Side::None); });
    connect(sitesButton_, &QToolButton::clicked, this,
            [this](bool on) { showSide(on ? Side::Sites : Side::None); });
}

QWidget* RealmView::buildSidebar() {
    QVBoxLayout* limits = makeColumn(limits_, 6);
    limits->addWidget(makeRule());
    limits->addWidget(makeLabel("What limits it", LabelRole::Heading));
    limits->addLayout(limitLines_);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, 6, {14, 12, 10, 10});
    column->addWidget(question_);
    column->addWidget(limits_);
    column->addWidget(studyGuide_);
    column->addWidget(timeline_, 1);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFixedWidth(realmSidebarWidth);
    limits_->hide();
    timeline_->hide();
    return scroll;
}

void RealmView::refresh() {
    question_->refresh();
    if (tables_ != nullptr) {
        tables_->refresh();
    }
}

void RealmView::showPage(Page page) {
    tabs_->setCurrent(static_cast<int>(page));
    pages_->setCurrentIndex(static_cast<int>(page));
    // Left alone, Qt would hand the focus of what is hidden to a button, where Space would press it.
    if (!tabs_->isAncestorOf(focusWidget())) {
        pages_->currentWidget()->setFocus();
    }
    question_->showOnlyTerms(page == Page::Study);
    question_->setVisible(page != Page::Timeline);
    timeline_->setVisible(page == Page::Timeline);
    limits_->setVisible(page == Page::Plan && limitLines_->count() > 0);
    studyGuide_->setVisible(page == Page::Study);
    sitesButton_->setVisible(page == Page::Plan);
    tablesButton_->setVisible(page != Page::Timeline);
    if ((page != Page::Plan && sitesButton_->isChecked()) || page == Page::Timeline) {
        showSide(Side::None);
    }
}

void RealmView::showSide(Side side) {
    if (side == Side::Sites) {
        settlements_->chooseWorld();
    } else if (side == Side::Tables && tables_ == nullptr) {
        tables_ = new TablesPane(workspace_, planningTabs(), TablesPane::Width::Narrow);
        makeColumn(tablesHolder_)->addWidget(tables_);
        tables_->refresh();
    }
    if (settlements_->isAncestorOf(focusWidget()) || tablesHolder_->isAncestorOf(focusWidget())) {
        pages_->currentWidget()->setFocus();
    }
    tablesButton_->setChecked(side == Side::Tables);
    sitesButton_->setChecked(side == Side::Sites);
    // Both are hidden first, or the window would widen to hold the two.
    tablesHolder_->hide();
    settlements_->setVisible(side == Side::Sites);
    tablesHolder_->setVisible(side == Side::Tables);
}

void RealmView::showLimits(const Project& project, const planner::Plan& plan) {
    while (const QLayoutItem* item = limitLines_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    const auto add = [this](const std::string& cause, const std::string& detail) {
        auto* line = new QWidget;
        QVBoxLayout* words = makeColumn(line);
        words->addWidget(makeParagraph(qt(cause), LabelRole::Body));
        words->addWidget(makeParagraph(qt(detail)));
        limitLines_->addWidget(line);
        line->show();
    };
    std::vector<std::string> dearest;
    for (const planner::Limit& limit : plan.limits) {
        if (limit.kind == planner::Limit::Kind::Good) {
            dearest.push_back(limit.cause + ' ' + planner::percentText(limit.weight));
        } else {
            add(limit.cause, limit.remedy);
        }
    }
    if (!dearest.empty()) {
        add("The costliest goods in a basket", join(dearest, ", "));
    }
    if (!plan.runnersUp.empty()) {
        limitLines_->addWidget(makeRule());
        limitLines_->addWidget(makeLabel("Runners-up", LabelRole::Heading));
    }
    for (const planner::RunnerUp& other : plan.runnersUp) {
        add(planner::differenceText(project.village(), plan, other), planner::resultText(plan, other));
    }
    limits_->setVisible(pages_->currentIndex() == 0 && limitLines_->count() > 0);
}

bool RealmView::showFigure(const FigureRequest& request) {
    if (const auto* plan = request.as<PlanChoice>()) {
        choices_->change([&](PlanQuestion& question) { question = plan->question; });
        showPage(plan->study ? Page::Study : Page::Plan);
        return true;
    }
    if (const auto* timeline = request.as<TimelineChoice>()) {
        timeline_->ask(timeline->until, request.variant, request.seed);
        showPage(Page::Timeline);
        return true;
    }
    if (!isHomeOf(request)) {
        return false;
    }
    showSide(Side::Tables);
    return tables_->showFigure(request);
}

bool RealmView::isHomeOf(const FigureRequest& request) const {
    const auto* table = request.as<TableChoice>();
    // The last tab is the Balance view's own.
    const std::vector<TableTab> tabs = planningTabs();
    return request.as<PlanChoice>() != nullptr || request.as<TimelineChoice>() != nullptr ||
           (table != nullptr && findById(std::span(tabs).first(tabs.size() - 1), table->id) != nullptr);
}

} // namespace lw::app
