#include "app/views/realm/study_page.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/publish/realm_pictures.h"
#include "app/ui/export/shown_charts.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/work_status.h"
#include "core/base/ids.h"
#include "core/planner/words.h"
#include "core/survey/scan.h"

#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableWidget>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr int caseColumns = 3;

} // namespace

StudyPage::StudyPage(Workspace& workspace, PlanChoices& choices)
    : workspace_(workspace), choices_(choices), charts_{new ChartView, new ChartView},
      cases_(makeRowTable("Best plans", {"Rank"}, 0)), contents_(new QStackedWidget),
      waiting_(makeLabel({}, LabelRole::Muted)), findings_(makeParagraph({}, LabelRole::Body)),
      note_(makeParagraph({})), status_(new WorkStatus("study")) {
    auto* charts = new QWidget;
    QHBoxLayout* row = makeRow(charts, 0);
    for (ChartView* chart : charts_) {
        row->addWidget(chart);
    }
    auto* table = new QWidget;
    makeColumn(table, 0, {12, 4, 8, 0})->addWidget(cases_);
    QSplitter* splitter = makeSplitter("realm-study", Qt::Vertical);
    splitter->addWidget(charts);
    splitter->addWidget(table);
    splitter->setSizes({4700, 5300});
    QVBoxLayout* column = makeColumn(this);
    waiting_->setAlignment(Qt::AlignCenter);
    contents_->addWidget(waiting_);
    contents_->addWidget(splitter);
    column->addWidget(contents_, 1);
    QHBoxLayout* bar = addBar(column, BarSide::Below);
    QVBoxLayout* words = makeColumn(nullptr, 1);
    words->addWidget(findings_);
    words->addWidget(note_);
    bar->addLayout(words, 1);
    bar->addWidget(status_);

    connect(&choices, &PlanChoices::changed, this, &LivePanel::invalidate);
    connect(cases_, &QTableWidget::cellActivated, this, &StudyPage::openCase);
    connect(status_, &WorkStatus::moreAsked, this, &StudyPage::study);
    connect(&background_, &Background::failed, this, [this] { status_->showEnded(); });
    connect(status_, &WorkStatus::cancelled, this, [this] {
        background_.abandon();
        status_->showEnded("Resume");
        if (!asked_.front().answeredBy(studied_[0])) {
            findings_->setText(studied_[0] ? "Cancelled. What is shown is out of date." : "Cancelled.");
        }
    });
}

StudyPage::Subject StudyPage::subjectOf(const Project& project) const {
    const planner::Request request = choices_.question().requestFor(project, workspace_.conditions());
    return {project,
            {.buildings = request.buildings,
             .loss = request.loss,
             .conditions = request.conditions,
             .workers = request.workers,
             .realHaul = request.realHaul}};
}

const StudiedProject* StudyPage::shownBaseline() const {
    return asked_.size() > 1 && asked_[1].answeredBy(studied_[1]) ? &*studied_[1] : nullptr;
}

void StudyPage::refresh() {
    if (!asked_.empty() && asked_.front().project.game() != workspace_.project().game()) {
        asked_.clear();
        studied_ = {};
        contents_->setCurrentIndex(0);
        note_->clear();
    }
    std::vector asked{subjectOf(workspace_.project())};
    if (workspace_.baseline() != workspace_.project()) {
        asked.push_back(subjectOf(workspace_.baseline()));
    }
    if (std::exchange(asked_, asked) == asked) {
        return;
    }
    // The first edit makes the last study the baseline's, and undoing it does the reverse.
    if (asked.back().answeredBy(studied_[0])) {
        studied_[1] = studied_[0];
    }
    if (asked.front().answeredBy(studied_[1])) {
        studied_[0] = studied_[1];
    }
    study();
}

void StudyPage::study() {
    background_.abandon();
    const bool empty = planner::everyBasketIsEmpty(asked_.front().project);
    waiting_->setText(empty ? emptyBasketsMessage : "The charts appear when the study is done.");
    if (empty) {
        studied_[0].reset();
        contents_->setCurrentIndex(0);
        findings_->clear();
        note_->clear();
        status_->showEnded();
        return;
    }
    const bool current = asked_.front().answeredBy(studied_[0]);
    if (current) {
        showStudy();
    } else {
        findings_->setText("Planning every basket at each rank, with and without each biome…");
    }
    for (ChartView* chart : charts_) {
        chart->setStale(!current);
    }
    cases_->setEnabled(current);
    const std::size_t next = current ? 1 : 0;
    if (next == asked_.size() || asked_[next].answeredBy(studied_[next])) {
        status_->showEnded();
        return;
    }
    status_->showRunning(0);
    background_.start([this, next, subject = asked_[next]](const std::stop_token& stop,
                                                           const Background::Post& post) {
        const auto progress = [&](double share) { post([this, share] { status_->showRunning(share); }); };
        if (const auto found = planner::studyBiomes(planner::Planner(subject.project, stop), subject.terms,
                                                    {availableThreads(), stop, progress})) {
            post([this, next, studied = StudiedProject{subject.project, *found}] {
                studied_[next] = studied;
                study();
            });
        }
    });
}

void StudyPage::showStudy() {
    const auto& [project, study] = *studied_[0];
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        charts_[index]->setSpec(studyChartInfos()[index].build(*studied_[0], shownBaseline()));
    }
    std::vector<std::string> never;
    std::vector<std::string> always;
    for (const Finding& finding : planner::studyFindings(project, study)) {
        (finding.key.rule == planner::neverWorthRule ? never : always)
            .push_back(findById(project.village().biomes, finding.key.biome)->shortName);
    }
    findings_->setText(qt(fmt::format("Never worth holding: {}. Always required: {}.",
                                      never.empty() ? "none" : listInWords(never),
                                      always.empty() ? "none" : listInWords(always))));
    note_->setText(
        qt(fmt::format("Each search ended within {} of the best.{}", planner::percentText(study.gap),
                       study.assumed ? " Rests on assumed values." : "")));
    showCases();
    contents_->setCurrentIndex(1);
}

void StudyPage::showCases() {
    const auto& [project, study] = *studied_[0];
    const std::vector<village::Biome>& biomes = project.village().biomes;
    QStringList headings{"Rank", "Basket", "An hour"};
    for (const village::Biome& biome : biomes) {
        headings += qt(biome.shortName);
    }
    cases_->setColumnCount(static_cast<int>(headings.size()));
    cases_->setHorizontalHeaderLabels(headings);
    cases_->setRowCount(static_cast<int>(study.cases.size()));
    for (int row = 0; row < cases_->rowCount(); ++row) {
        const planner::StudyCase& each = study.cases[row];
        setCellText(*cases_, row, 0, qt(planner::rankName(project.realm(), each.rank)).mid(5) + "  ");
        setCellText(*cases_, row, 1, qt(project.realm().planning.baskets[each.basket].name));
        setCellText(*cases_, row, 2,
                    each.possible()
                        ? qt((each.divisible ? "≈ " : "") + planner::amountText(each.basketsPerHour))
                        : "no plan");
        for (std::size_t biome = 0; biome < biomes.size(); ++biome) {
            const bool held = each.held[biome] > 0;
            const int column = caseColumns + static_cast<int>(biome);
            const std::string lost = planner::percentText(each.lost[biome]);
            QTableWidgetItem& cell = setCellText(
                *cases_, row, column,
                held ? qt(fmt::format("×{}   {}{}", each.held[biome], lost == "0%" ? "" : "−", lost)) : "");
            const int strength = qRound(45 + 150 * std::sqrt(std::min(1.0, 3 * each.lost[biome])));
            cell.setBackground(held ? QBrush(withAlpha(Theme::current().above, strength * 2 / 3)) : QBrush());
            cell.setTextAlignment(Qt::AlignCenter);
            cases_->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignCenter);
        }
    }
    QHeaderView* header = cases_->horizontalHeader();
    header->setMinimumSectionSize(84);
    header->setSectionResizeMode(QHeaderView::Stretch);
    for (int column = 0; column < caseColumns; ++column) {
        header->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
}

void StudyPage::openCase(int row) {
    const planner::StudyCase each = studied_[0]->study.cases[row];
    choices_.change([&](PlanQuestion& question) {
        question.rank = each.rank;
        question.basket = studied_[0]->project.realm().planning.baskets[each.basket].id;
        question.pins.clear();
        question.without.clear();
    });
    emit caseOpened();
}

std::vector<ShownFigure> StudyPage::shownFigures() const {
    std::vector<ShownFigure> figures;
    for (std::size_t index = 0; index < charts_.size() && studied_[0]; ++index) {
        figures.push_back({ExportSubject::Chart, headingOf(charts_[index]->spec()).title,
                           [index, studied = studied_, compared = shownBaseline() != nullptr,
                            name = baselineNameOf(workspace_)](const FigureStyle& style) {
                               return studyPicture(studyChartInfos()[index], *studied[0],
                                                   compared ? &*studied[1] : nullptr, name, style);
                           }});
    }
    return figures;
}

} // namespace lw::app
