#include "app/views/balance/tune_form.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/fold.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/millionths.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QRegularExpression>

#include <cmath>

namespace lw::app {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 6> usualPatterns{
    {{"Multipliers", "productivity"},
     {"Terrain values", "biomes.*.terrain"},
     {"Cycle times", "cycle_seconds"},
     {"Amounts made", "buildings.*.amount"},
     {"Inputs", "inputs"},
     {"Baskets", "baskets"}}};

std::vector<std::string> patternsIn(const QLineEdit& field) {
    static const QRegularExpression separators("[,;\\s]+");
    std::vector<std::string> patterns;
    for (const QString& pattern : field.text().split(separators, Qt::SkipEmptyParts)) {
        patterns.push_back(pattern.toStdString());
    }
    return patterns;
}

void addPattern(QLineEdit& field, const std::string& pattern) {
    std::vector<std::string> patterns = patternsIn(field);
    std::erase(patterns, pattern);
    patterns.push_back(pattern);
    field.setText(qt(join(patterns, ", ")));
}

} // namespace

TuneForm::TuneForm(Workspace& workspace)
    : workspace_(workspace), kind_(makeComboBox("Kind of goal")),
      within_(new NumberField("Strength within, %", {0, 100}, 1)), percent_(makeLabel("%")),
      goal_(makeTextField("Goal", "Such as rate(iron_mine, mountains) <= 120")), goalError_(new ErrorLabel),
      vary_(makeTextField("What may vary", "The multipliers")),
      lock_(makeTextField("What is locked", "Nothing")), step_(makeTextField("Step", "0.05")),
      most_(makeTextField("Most changes", "20")), character_(new QCheckBox("Keep each biome's character")),
      limitsError_(new ErrorLabel),
      limits_(new Fold("What may change", "What tuning may change",
                       "What may vary, what is locked, and the step", makeLimits())) {
    fillComboBox(*kind_, {{"Even strength to within"}, {"Make this true:"}}, 0);
    kind_->setMinimumContentsLength(17);
    within_->setValue(5);
    goal_->setToolTip("A statement, as in a number guard");
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel("Goal", LabelRole::Heading));
    row->addWidget(kind_);
    row->addWidget(within_);
    row->addWidget(percent_);
    row->addStretch();
    QVBoxLayout* column = makeColumn(this, 4);
    column->addLayout(row);
    column->addWidget(goal_);
    column->addWidget(goalError_);
    column->addWidget(limits_);
    showGoalKind();

    connect(kind_, &QComboBox::currentIndexChanged, this, &TuneForm::showGoalKind);
    connect(goal_, &QLineEdit::returnPressed, this, &TuneForm::submitted);
    connect(goal_, &QLineEdit::textEdited, this, [this] { goalError_->setError({}); });
    connect(within_, &NumberField::refused, goalError_, &ErrorLabel::setError);
    connect(within_, &NumberField::entered, this, [this](double percent) {
        within_->setValue(percent);
        goalError_->setError({});
    });
}

QWidget* TuneForm::makeLimits() {
    auto* limits = new QWidget;
    auto* grid = new QGridLayout(limits);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    addPatternRow(*grid, "Vary", vary_, true);
    addPatternRow(*grid, "Lock", lock_, false);
    step_->setFixedWidth(64);
    step_->setToolTip("New values are multiples of it. Left blank, it is 0.05 for multipliers, and suits "
                      "each other number.");
    most_->setFixedWidth(64);
    most_->setToolTip("Left blank, it is 20, or 2 a biome if that is more");
    character_->setAccessibleName(character_->text());
    character_->setToolTip("A strong good stays strong, and a weak one weak");
    character_->setChecked(true);
    QHBoxLayout* last = makeRow(nullptr, 12);
    last->addWidget(step_);
    last->addWidget(makeLabel("Most changes"));
    last->addWidget(most_);
    last->addStretch();
    grid->addWidget(makeLabel("Step"), 2, 0, Qt::AlignHCenter);
    grid->addLayout(last, 2, 1);
    grid->addWidget(character_, 3, 1);
    grid->addWidget(limitsError_, 4, 0, 1, 2);
    for (QLineEdit* field : {vary_, lock_, step_, most_}) {
        connect(field, &QLineEdit::textChanged, this, [this] { limitsError_->setError({}); });
    }
    return limits;
}

void TuneForm::addPatternRow(QGridLayout& grid, const QString& name, QLineEdit* field, bool withKinds) {
    field->setToolTip(
        "Parts of paths, with commas between them. A * stands for anything, as in fenland.*.pitch");
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, field, withKinds] {
        const auto offer = [field](QMenu* list, const std::string& text, const std::string& pattern) {
            list->addAction(qt(text).replace('&', "&&"), field,
                            [field, pattern] { addPattern(*field, pattern); });
        };
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        for (const auto& [text, pattern] :
             std::span(usualPatterns).first(withKinds ? usualPatterns.size() : 0)) {
            offer(menu, text, pattern);
        }
        const village::Rules& rules = workspace_.project().village();
        QMenu* biomes = menu->addMenu(withKinds ? "A biome's multipliers" : "A biome");
        for (const village::Biome& biome : rules.biomes) {
            offer(biomes, biome.shortName, withKinds ? biome.id + ".productivity" : biome.id);
        }
        QMenu* goods = menu->addMenu("A good's multipliers");
        for (const village::Good& good : rules.goods) {
            offer(goods, good.name, "productivity." + good.id);
        }
    });
    const int row = withKinds ? 0 : 1;
    grid.addWidget(makeMenuButton(name, menu), row, 0);
    grid.addWidget(field, row, 1);
}

void TuneForm::showGoalKind() {
    const bool even = kind_->currentIndex() == 0;
    within_->setVisible(even);
    percent_->setVisible(even);
    goal_->setVisible(!even);
    goalError_->setError({});
}

std::optional<planner::TuneRequest> TuneForm::request() {
    showProblems({});
    planner::TuneRequest request{
        kind_->currentIndex() == 0 ? planner::evenGoal(Millionths::from(within_->value() / 100).toDouble())
                                   : goal_->text().toStdString(),
        patternsIn(*vary_), patternsIn(*lock_), std::nullopt, character_->isChecked()};
    if (!step_->text().trimmed().isEmpty()) {
        const auto step = parseTypedNumber(step_->text(), planner::tuneStepRange);
        if (!step) {
            showProblems({{"Step", describe(step.error())}});
            return std::nullopt;
        }
        request.step = *step;
    }
    if (!most_->text().trimmed().isEmpty()) {
        const auto most = parseTypedNumber(most_->text(), planner::mostChangesRange);
        if (!most || *most != std::floor(*most)) {
            showProblems({{"Most changes", most ? "must be a whole number" : describe(most.error())}});
            return std::nullopt;
        }
        request.mostChanges = static_cast<int>(*most);
    }
    return request;
}

void TuneForm::showProblems(const Diagnostics& problems) {
    goalError_->setError({});
    limitsError_->setError({});
    for (Diagnostic problem : problems) {
        if (problem.place.starts_with(planner::goalPlace)) {
            problem.place.erase(0, std::min(problem.place.find("column"), problem.place.size()));
            goalError_->setError(problemText({problem}));
        } else {
            problem.place.erase(0, problem.place.find_first_not_of('-'));
            limitsError_->setError(problemText({problem}));
            limits_->setOpen(true);
        }
    }
}

void TuneForm::lock(const JsonPath& path) {
    std::vector<std::string> keys = path.keys();
    keys.erase(keys.begin(), keys.begin() + (keys.size() > 3 ? 2 : 0));
    addPattern(*lock_, join(keys, "."));
    limits_->setOpen(true);
}

} // namespace lw::app
