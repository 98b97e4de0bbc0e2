#include "app/views/survey/checks_page.h"

#include "app/kinds/kinds.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/dialogs.h"
#include "app/views/survey/check_form.h"
#include "core/base/text.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>
#include <fmt/format.h>

namespace lw::app {
namespace {

std::uint64_t seedsToCheck(const Project& project, std::span<const Check> checks) {
    std::uint64_t seeds = 0;
    for (const Check& check : checks) {
        const auto* test = std::get_if<SeedCheck>(&check.test);
        seeds += test != nullptr ? test->seeds.count() * test->sources(project).size() : 0;
    }
    return seeds;
}

} // namespace

ChecksPage::ChecksPage(Workspace& workspace)
    : workspace_(workspace), tally_(makeLabel({}, LabelRole::Heading)), status_(new JobStatus("checks")),
      remove_(makeTextButton("Remove")), table_(makeRowTable("Checks", {"Result", "Check", "Observed"}, 2)),
      form_(new CheckForm(workspace)), gallery_(new SeedGallery(workspace, "Failing maps")) {
    QPushButton* addCheck = makeTextButton("Add map check");
    addCheck->setToolTip("A condition that enough of a biome's maps must meet");
    QPushButton* addGuard = makeTextButton("Add number guard");
    addGuard->setToolTip("A statement about rates, spreads and other figures");
    setFocusProxy(table_);
    table_->setColumnWidth(0, 76);
    table_->setColumnWidth(1, 360);
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(tally_);
    bar->addWidget(status_, 1);
    for (QPushButton* button : {addCheck, addGuard, remove_}) {
        bar->addWidget(button);
    }
    auto* lower = new QWidget;
    QHBoxLayout* halves = makeRow(lower, 0);
    remedies_ = new QWidget;
    makeColumn(remedies_, 6, {14, 0, 14, 12});
    QVBoxLayout* left = makeColumn();
    left->addWidget(form_);
    left->addWidget(remedies_);
    left->addStretch();
    halves->addLayout(left);
    halves->addWidget(makeRule(Qt::Vertical));
    halves->addWidget(gallery_, 1);
    QSplitter* splitter = makeSplitter("checks", Qt::Vertical);
    splitter->addWidget(table_);
    splitter->addWidget(lower);
    splitter->setSizes({6000, 14'000});
    column->addWidget(splitter, 1);

    connect(addCheck, &QPushButton::clicked, this, [this] {
        const std::string where = workspace_.kind().metrics().front().id + " > 0";
        add({.name = "New check", .test = SeedCheck{currentSource(workspace_), where, 0.9, {1, 10'000}}});
    });
    connect(addGuard, &QPushButton::clicked, this, [this] {
        const std::string& good = workspace_.project().village().goods[workspace_.good()].id;
        add({.name = "New guard", .test = Guard{"spread(" + good + ") <= 5"}});
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        succeeded(this, "The check can't be removed.",
                  workspace_.document().apply(
                      "Remove check", editsToRemove(workspace_.project().checks()[table_->currentRow()])));
    });
    connect(table_, &QTableWidget::currentCellChanged, this, [this] {
        gallery_->turnToFirstPage();
        showChosen();
    });
    connect(&background_, &Background::failed, status_, &JobStatus::showFailed);
    connect(status_, &JobStatus::cancelled, &background_, &Background::cancel);
    connect(status_, &JobStatus::resumed, this, &ChecksPage::run);
    connect(&workspace_.document(), &Document::projectChanged, this, [this] {
        background_.abandon();
        invalidate();
    });
}

void ChecksPage::refresh() {
    results_.clear();
    showResults();
    run();
}

void ChecksPage::run() {
    background_.start(
        [this, project = workspace_.project(), first = results_.size()](const auto& stop, const auto& post) {
            const std::span<const Check> checks = project.checks();
            std::uint64_t done = seedsToCheck(project, checks.first(first));
            Pace pace(Background::reportInterval);
            const auto report = [&](JobStatus::State state, std::uint64_t seeds) {
                post([=, this, total = seedsToCheck(project, checks)] {
                    status_->showProgress(state, seeds, total);
                });
            };
            for (const Check& check : checks.subspan(first)) {
                const CheckResult result = runCheck(project, check, {.stop = stop}, [&](std::uint64_t seeds) {
                    if (pace.due()) {
                        report(JobStatus::State::Running, done + seeds);
                    }
                });
                if (stop.stop_requested()) {
                    return report(JobStatus::State::Paused, done);
                }
                done += seedsToCheck(project, {&check, 1});
                post([this, result] {
                    results_.push_back(result);
                    showResults();
                });
            }
            report(JobStatus::State::Done, done);
        });
}

void ChecksPage::add(const Check& check) {
    if (const auto added = workspace_.document().apply("Add check", editsToSave(workspace_.project(), check));
        !added) {
        return showProblems(this, "The check wasn't added.", added.error());
    }
    table_->setCurrentCell(table_->rowCount() - 1, 0);
    form_->startEditing();
}

void ChecksPage::showResults() {
    const std::vector<Check>& checks = workspace_.project().checks();
    const QSignalBlocker quiet(table_);
    const int current = table_->currentRow();
    table_->setRowCount(static_cast<int>(checks.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const CheckResult* result = row < std::ssize(results_) ? &results_[row] : nullptr;
        setCellText(*table_, row, 0,
                    result == nullptr ? "…"
                    : result->passed  ? "✓ Passes"
                                      : "✗ Fails")
            .setData(Qt::ForegroundRole, result != nullptr && !result->passed
                                             ? QVariant(QBrush(Theme::current().error))
                                             : QVariant());
        setCellText(*table_, row, 1, qt(checks[row].name))
            .setToolTip(html(qt(describe(workspace_.project(), checks[row]))));
        setCellText(*table_, row, 2, result != nullptr ? qt(result->summary) : QString());
    }
    table_->setCurrentCell(std::min(std::max(current, 0), table_->rowCount() - 1), 0);
    const auto failing = std::ranges::count(results_, false, &CheckResult::passed);
    const std::string all = counted(std::ssize(checks), "check");
    tally_->setText(qt(failing > 0 ? fmt::format("{}, {} failing", all, failing)
                       : results_.size() < checks.size() || checks.empty() ? all
                                                                           : all + ", none failing"));
    showChosen();
}

void ChecksPage::showRemedies(const std::optional<Check>& check, const CheckResult* result) {
    for (QWidget* old : remedies_->findChildren<QWidget*>()) {
        // One of them may be in the middle of its click.
        old->hide();
        old->deleteLater();
    }
    const auto* test =
        check && result != nullptr && !result->passed ? std::get_if<SeedCheck>(&check->test) : nullptr;
    const auto remediesFor = test != nullptr ? faceOf(test->source.kind).remedies : nullptr;
    if (remediesFor == nullptr) {
        return;
    }
    constexpr std::size_t mostRemedies = 3;
    const std::vector<Remedy> remedies = remediesFor(workspace_, *check, *result);
    for (const Remedy& remedy : std::span(remedies).first(std::min(remedies.size(), mostRemedies))) {
        QPushButton* button = makeTextButton(QString(remedy.label).replace('&', "&&"));
        button->setMaximumWidth(332);
        connect(button, &QPushButton::clicked, this, [this, remedy] {
            // The button goes with the failure, and its focus would jump to the window's first.
            table_->setFocus();
            remedy.open(*window());
        });
        remedies_->layout()->addWidget(button);
    }
}

void ChecksPage::showChosen() {
    const std::vector<Check>& checks = workspace_.project().checks();
    const int row = table_->currentRow();
    const auto check = row >= 0 && row < std::ssize(checks) ? std::optional(checks[row]) : std::nullopt;
    form_->setCheck(check);
    showRemedies(check, row >= 0 && row < std::ssize(results_) ? &results_[row] : nullptr);
    remove_->setEnabled(check.has_value());
    const auto* test = check ? std::get_if<SeedCheck>(&check->test) : nullptr;
    if (test == nullptr) {
        return gallery_->setEntries(check ? "A number guard looks at no maps."
                                          : "Add a map check, and the maps that fail it show here.",
                                    {});
    }
    if (row >= std::ssize(results_)) {
        return gallery_->setEntries("Checking…", {});
    }
    const CheckResult& result = results_[row];
    std::vector<SeedEntry> entries;
    entries.reserve(result.failingSeeds.size());
    for (const Seed seed : result.failingSeeds) {
        entries.push_back({result.source, seed});
    }
    gallery_->setEntries(
        qt(fmt::format("{} of {} maps fail", groupedDigits(result.share.whole - result.share.part),
                       groupedDigits(result.share.whole))),
        std::move(entries));
}

} // namespace lw::app
