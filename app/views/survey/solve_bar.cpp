#include "app/views/survey/solve_bar.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/number_field.h"
#include "core/balance/variation.h"
#include "core/base/text.h"
#include "core/survey/condition.h"

#include <QComboBox>
#include <QPushButton>
#include <fmt/format.h>

namespace lw::app {
namespace {

std::vector<Parameter> solvableParameters(const Workspace& workspace) {
    std::vector<Parameter> parameters = workspace.kind().parameters(workspace.variant());
    std::erase_if(parameters,
                  [](const Parameter& parameter) { return parameter.type == ParameterType::Choice; });
    return parameters;
}

std::string statisticInWords(const Statistic& statistic) {
    const std::string name = lowerAscii(statistic.name);
    return name.ends_with('%') ? fmt::format("{}th percentile", statistic.percent) : name;
}

} // namespace

SolveBar::SolveBar(Workspace& workspace, const SeedRangeField& seeds)
    : workspace_(workspace), seeds_(seeds), parameter_(makeComboBox("Slider to solve for")),
      statistic_(makeComboBox("Statistic to aim at")), subject_(makeLabel({})),
      target_(new NumberField("Target", {-1e9, 1e9}, 1)), button_(makeTextButton("Solve")),
      outcome_(makeParagraph({})) {
    std::vector<ComboItem> items;
    items.reserve(std::size(statistics));
    for (const Statistic& statistic : statistics) {
        items.push_back({qt(statisticInWords(statistic))});
    }
    fillComboBox(*statistic_, items,
                 std::ranges::find(statistics, 50, &Statistic::percent) - statistics.begin());
    parameter_->setMinimumContentsLength(15);
    statistic_->setMinimumContentsLength(9);
    QHBoxLayout* row = makeRow(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{makeLabel("Set"), parameter_, makeLabel("so that the"), statistic_,
                                         subject_, target_, button_}) {
        row->addWidget(part);
    }
    row->addSpacing(4);
    row->addWidget(outcome_, 1);

    connect(&background_, &Background::failed, this,
            [this] { setRunning(false, "Failed; nothing was changed."); });
    connect(target_, &NumberField::entered, target_, &NumberField::setValue);
    connect(target_, &NumberField::entered, this, [this] { targetTyped_ = true; });
    connect(target_, &NumberField::refused, outcome_, &QLabel::setText);
    connect(button_, &QPushButton::clicked, this, &SolveBar::startOrCancel);
    // What it said may no longer be so.
    connect(&workspace_, &Workspace::inputsChanged, this, [this] { setRunning(running_, {}); });
}

void SolveBar::setMetric(const MetricInfo& metric) {
    const bool isNew = std::exchange(metric_, metric).id != metric.id;
    if (isNew) {
        targetTyped_ = false;
        setRunning(running_, {});
    }
    std::vector<ComboItem> items;
    std::size_t current = std::max(parameter_->currentIndex(), 0);
    for (const Parameter& parameter : solvableParameters(workspace_)) {
        current = isNew && metric.id.ends_with(parameter.path.lastKey()) ? items.size() : current;
        items.push_back({qt(fullNameOf(parameter))});
    }
    fillComboBox(*parameter_, items, current < items.size() ? current : 0);
    subject_->setText(qt("of " + metric.id + " is"));
    setEnabled(!items.empty());
}

void SolveBar::suggestTarget(std::optional<double> median) {
    if (!targetTyped_ && !target_->isModified()) {
        target_->setValue(Millionths::from(median.value_or(0)).toDouble());
    }
}

void SolveBar::startOrCancel() {
    if (running_) {
        background_.abandon();
        return setRunning(false, "Cancelled; nothing was changed.");
    }
    const SolveGoal goal{currentSource(workspace_),
                         solvableParameters(workspace_)[parameter_->currentIndex()],
                         findMetric(workspace_.kind().metrics(), metric_.id).value(),
                         statistics[statistic_->currentIndex()],
                         target_->value(),
                         seeds_.range()};
    targetTyped_ = true;
    setRunning(true, "Trying settings…");
    background_.start([this, goal, project = workspace_.project()](const auto& stop, const auto& post) {
        const auto solution = solve(project, goal, {.stop = stop}, [&](int tried) {
            post([this, tried] { outcome_->setText(qt("Tried " + counted(tried, "setting") + "…")); });
        });
        if (solution) {
            post([=, this] { finish(project, goal, *solution); });
        }
    });
}

void SolveBar::finish(const Project& solved, const SolveGoal& goal, const Solution& solution) {
    const std::string slider = fullNameOf(goal.parameter);
    const std::string setting = exactNumber(solution.nearest.setting);
    const std::string outcome = shortNumber(solution.nearest.outcome, 2);
    std::string message;
    if (!sameRules(solved, workspace_.project())) {
        message = "The project changed meanwhile, so nothing was set. Solve again.";
    } else if (solution.reached) {
        const auto applied = workspace_.document().apply(
            qt("Solve for " + slider), editsToSet(goal.parameter, solution.nearest.setting));
        message = applied ? fmt::format("{} is now {}: the {} is {}.", slider, setting,
                                        statisticInWords(goal.statistic), outcome)
                          : describe(applied.error());
    } else if (std::isnan(solution.nearest.outcome)) {
        message = "No setting gives this metric a value.";
    } else if (solution.outcomes.min == solution.outcomes.max) {
        message = fmt::format("No setting reaches it: each one tried gives {}.", outcome);
    } else {
        message = fmt::format("No setting reaches it. The nearest is {}, at {}.", outcome, setting);
    }
    setRunning(false, qt(message));
}

void SolveBar::setRunning(bool running, const QString& message) {
    running_ = running;
    button_->setText(running ? "Cancel" : "Solve");
    button_->setAccessibleName(running ? "Cancel solving" : "Solve");
    outcome_->setText(message);
}

} // namespace lw::app
