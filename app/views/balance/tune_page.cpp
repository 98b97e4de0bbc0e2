#include "app/views/balance/tune_page.h"

#include "app/charts/worth_charts.h"
#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/work_status.h"
#include "app/views/balance/planned_chart.h"
#include "app/views/balance/tune_form.h"
#include "core/base/text.h"
#include "core/project/options.h"
#include "core/survey/scan.h"

#include <QApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace lw::app {
namespace {

constexpr const char* tuneHint = "Finds a few small changes that meet the goal and keep your checks passing. "
                                 "Nothing changes until you take them.";

QString remarksOn(const planner::Proposal& proposal) {
    QStringList lines;
    for (const planner::GoalFigure& figure : proposal.figures) {
        // The chart says that one better.
        if (!planner::evenGoal(0).starts_with(figure.text)) {
            lines += qt(figure.text + ": " + figureText(figure.before) + " → " + figureText(figure.after));
        }
    }
    for (const std::string& obstacle : proposal.obstacles) {
        lines += qt(obstacle);
    }
    for (const std::string& finding : proposal.newFindings) {
        lines += qt("New finding: " + finding + '.');
    }
    return (proposal.restsOnAssumed ? lines << "This rests on assumed values." : lines).join('\n');
}

} // namespace

TunePage::TunePage(Workspace& workspace)
    : workspace_(workspace), form_(new TuneForm(workspace)),
      find_(makeTextButton("Find the smallest change")), lock_(makeTextButton("Lock it and retry")),
      status_(new WorkStatus("tuning")), verdict_(makeParagraph({}, LabelRole::Heading)),
      remarks_(makeParagraph(tuneHint)),
      changes_(makeRowTable("Proposed changes", {"Value", "Now", "Proposed"}, 0)),
      chart_(new PlannedChart(workspace)), bar_(new QWidget), barText_(makeLabel({}, LabelRole::Heading)) {
    buildBar();
    lock_->setToolTip("Find a way that leaves the selected value as it is");
    lock_->hide();
    verdict_->hide();
    changes_->hide();
    changes_->setMinimumHeight(100);
    changes_->setColumnWidth(1, 70);
    changes_->setColumnWidth(2, 80);
    chart_->setMinimumHeight(230);
    QHBoxLayout* actions = makeRow();
    actions->addWidget(find_);
    actions->addWidget(lock_);
    actions->addStretch();
    actions->addWidget(status_);
    QVBoxLayout* top = makeColumn(nullptr, 4, {14, 8, 10, 0});
    top->addWidget(form_);
    top->addLayout(actions);
    top->addWidget(verdict_);
    top->addWidget(remarks_);
    QVBoxLayout* bottom = makeColumn(nullptr, 0, {14, 0, 10, 6});
    bottom->addWidget(changes_);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    column->addLayout(top);
    column->addWidget(chart_, 5);
    column->addLayout(bottom, 4);
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    makeColumn(this)->addWidget(scroll);

    connect(&workspace, &Workspace::productionChanged, this, &TunePage::followProject);
    connect(find_, &QPushButton::clicked, this, &TunePage::start);
    connect(form_, &TuneForm::submitted, this, &TunePage::start);
    connect(status_, &WorkStatus::cancelled, &background_, &Background::cancel);
    connect(&background_, &Background::failed, this, [this] { showProposal({}); });
    connect(lock_, &QPushButton::clicked, this, [this] {
        form_->lock(proposal_->changes[changes_->currentRow()].path);
        start();
    });
    connect(changes_, &QTableWidget::itemSelectionChanged, this, [this] {
        const bool chosen = proposal_ && !changes_->selectedItems().isEmpty();
        lock_->setVisible(chosen);
        if (chosen) {
            emit picked(JsonPath(proposal_->changes[changes_->currentRow()].path));
            changes_->setFocus();
        }
    });
}

void TunePage::buildBar() {
    QHBoxLayout* row = addBar(makeColumn(bar_), BarSide::Below);
    barText_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(barText_, 1);
    const auto add = [this, row](const QString& text, const QString& tip, const std::function<void()>& act) {
        QPushButton* button = makeTextButton(text);
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    add("Take", "Make these changes, as one undo step", [this] { take(); });
    add("Keep as option", "Save them in the project under a name, without making them", [this] { keep(); });
    add("Discard", "End the preview", [this] { showProposal({}); });
    bar_->hide();
}

std::optional<Project> TunePage::proposed() const {
    return proposal_ && !proposal_->changes.empty() ? std::optional(proposal_->project) : std::nullopt;
}

void TunePage::refresh() {
    chart_->feed().preview(proposed());
    chart_->showChart("strength");
}

void TunePage::followProject() {
    if (from_ && (*from_ != workspace_.project() || from_->game() != workspace_.project().game())) {
        showProposal({}, "The project has changed, so the proposal was dropped.");
    }
    invalidate();
}

void TunePage::start() {
    const auto request = form_->request();
    if (!request) {
        return;
    }
    showProposal({}, "Searching…");
    from_ = workspace_.project();
    status_->showRunning(0);
    background_.start([this, project = *from_, request = *request](const std::stop_token& stop,
                                                                   const Background::Post& post) {
        const auto progress = [this, &post](double share) {
            post([this, share] { status_->showRunning(share); });
        };
        post([this, result = planner::tune(project, request, {availableThreads(), stop, progress})] {
            finish(result);
        });
    });
}

void TunePage::finish(const Result<planner::Proposal>& result) {
    form_->showProblems(problemsOf(result));
    showProposal(result ? std::optional(*result) : std::nullopt);
    if (proposed() && isVisible()) {
        // The table turns to the changes, but the keys stay where they were.
        QWidget* focused = QApplication::focusWidget();
        emit picked(JsonPath(proposal_->changes.front().path));
        (focused != nullptr ? focused : find_)->setFocus();
    }
}

void TunePage::showProposal(std::optional<planner::Proposal> proposal, const QString& otherwise) {
    background_.abandon();
    status_->showEnded();
    changes_->clearSelection();
    proposal_ = std::move(proposal);
    if (!proposal_) {
        from_.reset();
    }
    const int count = proposal_ ? static_cast<int>(proposal_->changes.size()) : 0;
    verdict_->setText(proposal_ ? qt(proposal_->verdict()) : "");
    verdict_->setVisible(proposal_.has_value());
    remarks_->setText(proposal_ ? remarksOn(*proposal_) : otherwise.isEmpty() ? tuneHint : otherwise);
    changes_->setRowCount(count);
    for (int row = 0; row < count; ++row) {
        const planner::TunedNumber& change = proposal_->changes[row];
        setCellText(*changes_, row, 0, qt(change.name));
        setCellText(*changes_, row, 1, qt(exactNumber(change.from)));
        setCellText(*changes_, row, 2, qt(exactNumber(change.to)));
    }
    changes_->setVisible(count > 0);
    barText_->setText(qt("Preview: " + counted(count, "change")));
    if (count == 0 && bar_->isAncestorOf(QApplication::focusWidget())) {
        // The keys would otherwise go round to the choice of map kind.
        (isVisible() ? find_ : bar_->parentWidget())->setFocus();
    }
    bar_->setVisible(count > 0);
    invalidate();
    emit previewChanged();
}

void TunePage::take() {
    const planner::Proposal taken = *proposal_;
    const std::string count = counted(std::ssize(taken.changes), "value");
    showProposal({}, qt("Changed " + count + ". Undo takes it back."));
    succeeded(this, "The changes can't be made.",
              workspace_.document().apply(qt("Tune " + count), taken.edits()));
}

void TunePage::keep() {
    Document& document = workspace_.document();
    const std::string name = nextOptionName(document.wholeProject());
    const auto kept = document.keepAsOption(name, Project(proposal_->project));
    if (succeeded(this, "The changes can't be kept as an option.", kept.map([](const std::string&) {}))) {
        showProposal({}, qt("Kept as option " + name + ". The Options page compares it with the others."));
    }
}

} // namespace lw::app
