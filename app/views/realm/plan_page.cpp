#include "app/views/realm/plan_page.h"

#include "app/paint/qt_values.h"
#include "app/publish/plan_csv.h"
#include "app/publish/realm_pictures.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/work_status.h"
#include "app/views/realm/plan_canvas.h"
#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/kinds/village/village_kind.h"
#include "core/planner/alternatives.h"
#include "core/planner/comparison.h"
#include "core/planner/words.h"

#include <QPushButton>

namespace lw::app {
namespace {

constexpr int longerSearchFactor = 5;

} // namespace

PlanPage::PlanPage(Workspace& workspace, PlanChoices& choices)
    : workspace_(workspace), choices_(choices), canvas_(new PlanCanvas),
      verdict_(makeParagraph({}, LabelRole::Body)), change_(makeParagraph({}, LabelRole::Warning)),
      assumed_(makeParagraph({})), status_(new WorkStatus("planning")),
      export_(new QPushButton("Export CSV…")) {
    change_->hide();
    setFocusProxy(canvas_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(canvas_, 1);
    QVBoxLayout* notes = makeColumn(nullptr, 0, {10, 0, 10, 6});
    notes->addWidget(change_);
    column->addLayout(notes);
    QHBoxLayout* bar = addBar(column, BarSide::Below);
    QVBoxLayout* words = makeColumn(nullptr, 1);
    words->addWidget(verdict_);
    words->addWidget(assumed_);
    bar->addLayout(words, 1);
    bar->addWidget(status_);
    bar->addWidget(export_);
    export_->setAccessibleName("Export the plan as CSV");

    connect(&choices, &PlanChoices::changed, this, &LivePanel::invalidate);
    connect(export_, &QPushButton::clicked, this, &PlanPage::exportCsv);
    connect(canvas_, &PlanCanvas::pinToggled, this, &PlanPage::togglePin);
    connect(canvas_, &PlanCanvas::opened, this, &PlanPage::openVillage);
    connect(&search_, &Background::failed, this, [this] { status_->showEnded(); });
    connect(status_, &WorkStatus::cancelled, this, [this] {
        search_.cancel();
        baselineSearch_.cancel();
    });
    connect(status_, &WorkStatus::moreAsked, this, [this] {
        steps_ *= plan_->ending == planner::Ending::OutOfEffort ? longerSearchFactor : 1;
        search();
    });
}

void PlanPage::refresh() {
    if (asked_ && asked_->project.game() != workspace_.project().game()) {
        asked_.reset();
    }
    if (const Asked asked{workspace_.project(), choices_.request()}; asked_ != asked) {
        asked_ = asked;
        plan_.reset();
        steps_ = planner::Effort().steps;
        canvas_->markStale();
        export_->setEnabled(false);
        verdict_->setText("Searching…");
        search();
    }
    compare();
}

void PlanPage::search() {
    status_->showRunning(0);
    search_.start(
        [this, asked = *asked_, steps = steps_](const std::stop_token& stop, const Background::Post& post) {
            const planner::Planner planner(asked.project, stop);
            const auto show = [&](const planner::Plan& plan, double spent) {
                post([this, plan, spent] { showPlan(plan, spent); });
            };
            auto plan = stop.stop_requested()
                            ? planner::Plan{.request = asked.request, .ending = planner::Ending::Cancelled}
                            : planner.plan(asked.request, {.steps = steps, .stop = stop}, show);
            if (plan) {
                planner::steadyCapital(*plan, planner, planner::usualSteadiness, stop);
                show(*plan, 1);
                planner::addRunnersUp(*plan, planner, planner::usualRunnersUp, stop);
                if (!plan->runnersUp.empty()) {
                    show(*plan, 1);
                }
            } else {
                post([this, problems = plan.error()] { showRefusal(problems); });
            }
        });
}

std::optional<PlanPage::Asked> PlanPage::baselineAsked() const {
    const Project& baseline = workspace_.baseline();
    const std::string& basket = asked_->project.realm().planning.baskets[asked_->request.basket].id;
    if (baseline == asked_->project || findById(baseline.realm().planning.baskets, basket) == nullptr) {
        return std::nullopt;
    }
    PlanQuestion question = choices_.question();
    question.basket = basket;
    return Asked{baseline, question.requestFor(baseline, workspace_.conditions())};
}

void PlanPage::compare() {
    const std::optional<Asked> asked = baselineAsked();
    if (const std::optional<Asked> last = std::exchange(askedBefore_, asked);
        last == asked && (!asked || last->project.game() == asked->project.game())) {
        return;
    }
    before_.reset();
    baselineSearch_.abandon();
    change_->hide();
    change_->setProperty("busy", asked.has_value());
    if (plan_) {
        showPlan(planner::Plan(*plan_), spent_);
    }
    if (asked) {
        baselineSearch_.start([this, asked](const std::stop_token& stop, const Background::Post& post) {
            const planner::Planner planner(asked->project, stop);
            auto plan = stop.stop_requested() ? fail({}) : planner.plan(asked->request, {.stop = stop});
            if (plan) {
                planner::steadyCapital(*plan, planner, planner::usualSteadiness, stop);
            }
            post([this, plan] {
                change_->setProperty("busy", false);
                before_ = plan && (plan->found() || plan->obstacle) ? std::optional(*plan) : std::nullopt;
                if (plan_) {
                    showPlan(planner::Plan(*plan_), spent_);
                }
            });
        });
    }
}

void PlanPage::showPlan(const planner::Plan& plan, double spent) {
    const Project& project = asked_->project;
    const bool running = plan.ending == planner::Ending::Running;
    // A search that starts again takes a while to catch up with the one before.
    const bool behind = plan_ && plan.ending != planner::Ending::Steadied &&
                        plan.basketsPerHour < plan_->basketsPerHour * (1 - 1e-5);
    if (behind) {
        plan_->ending = plan.ending;
    } else {
        plan_ = plan;
    }
    spent_ = spent;
    if (running) {
        status_->showRunning(spent);
    } else {
        status_->showEnded(plan.ending == planner::Ending::OutOfEffort ? "Search longer"
                           : plan.ending == planner::Ending::Cancelled ? "Search again"
                                                                       : "");
    }
    const QString verdict = qt(planner::verdictText(project.village(), *plan_));
    const bool empty = project.realm().planning.baskets[plan.request.basket].goods.empty();
    verdict_->setText(empty ? "" : plan.obstacle ? "The basket is impossible." : verdict);
    assumed_->setText(
        empty ? ""
              : qt(planner::billsText(project.village(), *plan_) + ' ' + planner::assumedText(plan_->assumed))
                    .trimmed());
    export_->setEnabled(plan_->found());
    assumed_->setVisible(!assumed_->text().isEmpty());
    if (running && !plan_->found()) {
        return;
    }
    planner::PlanChange change;
    if (before_) {
        constexpr std::array baselines{"the saved file", "the defaults", "the other project"};
        change = planner::planChange(askedBefore_->project.village(), *before_, project.village(), *plan_);
        change_->setText(qt("Compared with " +
                            std::string(baselines[static_cast<std::size_t>(workspace_.baselineChoice())]) +
                            ": " + change.text));
    }
    change_->setVisible(before_.has_value());
    if (plan_->found()) {
        canvas_->showPlan(PlanDiagram(project, *plan_, change.isNew));
    } else {
        canvas_->showMessage(planner::everyBasketIsEmpty(project) ? emptyBasketsMessage : verdict);
    }
    emit planShown(project, *plan_);
}

void PlanPage::showRefusal(const Diagnostics& problems) {
    status_->showEnded();
    verdict_->setText("Unpin a village, or raise the rank.");
    change_->hide();
    canvas_->showMessage(problemText(problems) + '.');
    emit planShown(asked_->project, {});
}

void PlanPage::exportCsv() {
    const std::string csv = planAsCsv(asked_->project, *plan_);
    if (const QString path = askSavePath(this, "Export the Plan", "plan.csv", "CSV (*.csv)");
        !path.isEmpty()) {
        succeeded(this, "The plan was not exported.", io::writeFile(path, csv));
    }
}

void PlanPage::togglePin(std::size_t village) {
    const planner::Village& chosen = canvas_->diagram()->plan().villages[village];
    choices_.setPinned(
        {canvas_->diagram()->project().village().biomes[chosen.place.biome].id, chosen.place.settlement},
        !chosen.pinned);
}

void PlanPage::openVillage(std::size_t village) {
    const planner::Pin place = canvas_->diagram()->plan().villages[village].place;
    const std::string biome = canvas_->diagram()->project().village().biomes[place.biome].id;
    workspace_.showVillages();
    if (!succeeded(this, "The village can't be shown.", workspace_.setVariant(biome))) {
        return;
    }
    workspace_.setSeed(place.seed.value_or(1));
    workspace_.requestView("map");
}

std::vector<ShownFigure> PlanPage::shownFigures() const {
    const PlanDiagram* diagram = canvas_->diagram();
    if (diagram == nullptr) {
        return {};
    }
    return {{ExportSubject::Chart, "The plan",
             std::bind_front(planPicture, diagram->project(), diagram->plan())}};
}

} // namespace lw::app
