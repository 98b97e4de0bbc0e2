#include "app/views/balance/conditions_bar.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>

namespace lw::app {

ConditionsBar::ConditionsBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), error_(new ErrorLabel) {
    using economy::Conditions;
    QHBoxLayout* row = makeRow(nullptr, 6);
    addField(row, {"Haul", "Tiles to the stockpile", economy::haulRange, 1,
                   [](Conditions& all) -> double& { return all.haul; }});
    addSetChooser(row);
    for (const economy::ModifierInfo& modifier : economy::modifierInfos) {
        addField(row, {qt(modifier.name), "A factor on every rate", economy::modifierRange, 0.05,
                       [modifier](Conditions& all) -> double& { return all.modifiers.*modifier.value; }});
    }
    addField(row, {"On meadow",
                   "The share of a farm's footprint that is on meadow, from 0 to 1",
                   {0, 1},
                   0.25,
                   [](Conditions& all) -> double& { return all.meadowShare; }});
    auto* boosted = new QCheckBox("Boosts");
    boosted->setAccessibleName("Boosts");
    boosted->setToolTip("Supply each building that has a boost with it");
    row->addWidget(boosted);
    QComboBox* period = makeComboBox("Rates by the");
    period->setToolTip("What the tables, charts and ledger show rates for");
    period->setMinimumContentsLength(5);
    row->addWidget(period);
    row->addStretch();
    QVBoxLayout* column = makeColumn(this, 4);
    column->addLayout(row);
    column->addWidget(error_);

    connect(boosted, &QCheckBox::clicked, this, [this](bool checked) {
        Conditions conditions = workspace_.conditions();
        conditions.boosted = checked;
        workspace_.setConditions(conditions);
    });
    connect(period, &QComboBox::activated, this, [this](int index) {
        Conditions conditions = workspace_.conditions();
        conditions.period = static_cast<economy::Period>(index);
        workspace_.setConditions(conditions);
    });
    const auto showChoices = [this, boosted, period] {
        boosted->setChecked(workspace_.conditions().boosted);
        std::vector<ComboItem> periods;
        std::ranges::transform(economy::periodInfos, std::back_inserter(periods),
                               [](const economy::PeriodInfo& info) { return ComboItem{info.phrase}; });
        fillComboBox(*period, periods, static_cast<std::size_t>(workspace_.conditions().period));
    };
    connect(&workspace_, &Workspace::productionChanged, this, showChoices);
    showChoices();
}

void ConditionsBar::addSetChooser(QHBoxLayout* row) {
    QComboBox* box = makeComboBox("Modifier set");
    box->setMinimumContentsLength(8);
    row->addWidget(makeLabel("Modifiers"));
    row->addWidget(box);
    row->addSpacing(2);

    const auto showSets = [this, box] {
        std::vector<ComboItem> items{{"None"}};
        std::size_t current = 0;
        for (const village::ModifierSet& set : workspace_.project().village().modifierSets) {
            current = set.id == workspace_.modifierSet() ? items.size() : current;
            items.push_back({qt(set.name)});
        }
        if (current == 0 && workspace_.conditions().modifiers != economy::Modifiers()) {
            current = items.size();
            items.push_back({"Custom"});
        }
        fillComboBox(*box, items, current);
    };
    connect(box, &QComboBox::activated, this, [this](int index) {
        const auto& sets = workspace_.project().village().modifierSets;
        if (index <= std::ssize(sets)) {
            workspace_.setModifierSet(index > 0 ? sets[index - 1].id : "");
        }
    });
    connect(&workspace_, &Workspace::productionChanged, this, showSets);
    showSets();
}

void ConditionsBar::addField(QHBoxLayout* row, const Field& field) {
    auto* number = new NumberField(field.name, field.range, field.step);
    number->setToolTip(field.help);
    number->setFixedWidth(48);
    row->addWidget(makeLabel(field.name));
    row->addWidget(number);
    row->addSpacing(2);

    const auto showValue = [this, number, value = field.value] {
        economy::Conditions conditions = workspace_.conditions();
        number->setValue(value(conditions));
    };
    connect(number, &NumberField::entered, this, [this, value = field.value](double entered) {
        economy::Conditions conditions = workspace_.conditions();
        value(conditions) = entered;
        error_->setError({});
        workspace_.setConditions(conditions);
    });
    connect(number, &NumberField::refused, this,
            [this, name = field.name](const QString& message) { error_->setError(name + ": " + message); });
    connect(&workspace_, &Workspace::productionChanged, this, showValue);
    showValue();
}

} // namespace lw::app
