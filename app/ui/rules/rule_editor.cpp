#include "app/ui/rules/rule_editor.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace lw::app {
namespace {

using Form = SiteRule::Form;

constexpr int widestClassList = 130;

/// The controls know groups of three kinds: all, any, and none, which is held as Not with any number of
/// parts.
SiteRule asShown(SiteRule rule) {
    if (rule.form == Form::Not && rule.parts.front().form == Form::Any) {
        rule.parts = std::vector(rule.parts.front().parts);
    }
    for (SiteRule& part : rule.parts) {
        part = asShown(part);
    }
    return rule;
}

SiteRule asStored(SiteRule rule) {
    for (SiteRule& part : rule.parts) {
        part = asStored(part);
    }
    if (rule.form == Form::Not && (rule.parts.size() != 1 || rule.parts.front().form == Form::Any)) {
        rule.parts = {SiteRule{Form::Any, rule.parts}};
    }
    return rule;
}

SiteRule storedWithoutWrapper(const SiteRule& shown) {
    const bool wraps = shown.form == Form::All && shown.parts.size() == 1 && !shown.parts.front().isGroup();
    return asStored(wraps ? shown.parts.front() : shown);
}

enum class Amount { AtLeast, AtMost, Between };

Amount amountOf(const CountClause& clause) {
    return !clause.atMost ? Amount::AtLeast : clause.atLeast == 0 ? Amount::AtMost : Amount::Between;
}

} // namespace

RuleEditor::RuleEditor(std::vector<TileClass> classes, ClassesPerTile perTile)
    : classes_(std::move(classes)), perTile_(perTile) {
    makeColumn(this);
    rebuild();
}

void RuleEditor::setRule(const SiteRule& rule) {
    if (rule != rule_ || rule != storedWithoutWrapper(shown_)) {
        rule_ = rule;
        shown_ = !rule.isGroup() ? SiteRule{Form::All, {rule}} : asShown(rule);
        rebuild();
    }
}

void RuleEditor::rebuild() {
    if (content_ != nullptr) {
        // Its controls point into the old tree, and one of them may be in the middle of a signal.
        for (QObject* control : content_->findChildren<QObject*>()) {
            control->disconnect(this);
        }
        content_->hide();
        content_->deleteLater();
    }
    content_ = new QWidget;
    addGroup(makeColumn(content_, 5), shown_, nullptr);
    layout()->addWidget(content_);
}

void RuleEditor::reshaped() {
    rebuild();
    announce();
}

void RuleEditor::announce() {
    rule_ = storedWithoutWrapper(shown_);
    emit edited();
}

void RuleEditor::addGroup(QBoxLayout* column, SiteRule& group, QWidget* removeButton) {
    QComboBox* form = makeComboBox("How the clauses combine");
    fillComboBox(*form, {{"All of these"}, {"Any of these"}, {"None of these"}},
                 static_cast<std::size_t>(group.form));
    form->setMinimumContentsLength(11);
    connect(form, &QComboBox::currentIndexChanged, this, [this, &group](int index) {
        group.form = static_cast<Form>(index);
        announce();
    });
    QHBoxLayout* heading = makeRow();
    heading->addWidget(form);
    const SiteRule clause{Form::Count, {}, {.classes = {1}, .within = 1, .atLeast = 1}};
    std::vector<std::pair<const char*, SiteRule>> additions{{"Add clause", clause},
                                                            {"Add group", SiteRule{Form::Any, {clause}}}};
    if (perTile_ == ClassesPerTile::One) {
        additions.insert(additions.end(), {{"From centre", {Form::Centre, {}, {.from = 10, .within = 18}}},
                                           {"Reachable", {Form::Reachable}}});
    }
    for (const auto& [name, part] : additions) {
        QToolButton* add = makeIconButton("plus", name);
        add->setText(name);
        add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(add, &QToolButton::clicked, this, [this, &group, added = part] {
            group.parts.push_back(added);
            reshaped();
        });
        heading->addWidget(add);
    }
    heading->addStretch();
    if (removeButton != nullptr) {
        heading->addWidget(removeButton);
    }
    column->addLayout(heading);

    QHBoxLayout* indented = makeRow(nullptr, 10, {10, 0, 0, 0});
    QVBoxLayout* parts = makeColumn(nullptr, 5);
    indented->addWidget(makeRule(Qt::Vertical));
    indented->addLayout(parts, 1);
    column->addLayout(indented);
    for (std::size_t index = 0; index < group.parts.size(); ++index) {
        addPart(parts, group, index);
    }
}

void RuleEditor::addPart(QBoxLayout* column, SiteRule& group, std::size_t index) {
    SiteRule& part = group.parts[index];
    QToolButton* remove = makeIconButton("close", part.isGroup() ? "Remove group" : "Remove clause");
    connect(remove, &QToolButton::clicked, this, [this, &group, index] {
        group.parts.erase(group.parts.begin() + static_cast<std::ptrdiff_t>(index));
        reshaped();
    });
    if (part.isGroup()) {
        addGroup(column, part, remove);
        return;
    }
    QHBoxLayout* row = makeRow();
    if (part.form == Form::Count) {
        addClause(row, part.clause);
    } else if (part.form == Form::Centre) {
        row->addWidget(makeLabel("From"));
        row->addWidget(numberField("Nearest to the centre", part.clause.from, centreDistances,
                                   [&part](int value) { part.clause.from = value; }));
        row->addWidget(makeLabel("to"));
        row->addWidget(numberField("Farthest from the centre", part.clause.within, centreDistances,
                                   [&part](int value) { part.clause.within = value; }));
        row->addWidget(makeLabel("tiles from the map's centre"));
    } else {
        row->addWidget(makeLabel("Reachable on foot from the clearing"));
    }
    row->addStretch();
    row->addWidget(remove);
    column->addLayout(row);
}

void RuleEditor::addClause(QBoxLayout* row, CountClause& clause) {
    QComboBox* amount = makeComboBox("Kind of limit");
    fillComboBox(*amount, {{"At least"}, {"At most"}, {"Between"}},
                 static_cast<std::size_t>(amountOf(clause)));
    amount->setMinimumContentsLength(6);
    connect(amount, &QComboBox::currentIndexChanged, this, [this, &clause](int index) {
        const auto chosen = static_cast<Amount>(index);
        clause.atLeast = chosen == Amount::AtMost ? 0 : std::max(clause.atLeast, 1);
        clause.atMost = chosen == Amount::AtLeast
                            ? std::nullopt
                            : std::optional(std::max(clause.atMost.value_or(0), clause.atLeast));
        reshaped();
    });
    row->addWidget(amount);
    if (amountOf(clause) != Amount::AtMost) {
        row->addWidget(numberField("Fewest tiles", clause.atLeast, clauseCounts,
                                   [&clause](int value) { clause.atLeast = value; }));
    }
    if (amountOf(clause) == Amount::Between) {
        row->addWidget(makeLabel("and"));
    }
    if (clause.atMost) {
        row->addWidget(numberField("Most tiles", *clause.atMost, clauseCounts,
                                   [&clause](int value) { clause.atMost = value; }));
    }
    row->addWidget(makeLabel("tiles of"));
    row->addWidget(classMenu(clause.classes, ClassUse::Counted));
    if (perTile_ == ClassesPerTile::Several) {
        row->addWidget(classMenu(clause.without, ClassUse::LeftOut));
    }
    row->addWidget(makeLabel("at distance"));
    row->addWidget(numberField("Nearest distance", clause.from, clauseDistances,
                               [&clause](int value) { clause.from = value; }));
    row->addWidget(makeLabel("to"));
    row->addWidget(numberField("Farthest distance", clause.within, clauseDistances,
                               [&clause](int value) { clause.within = value; }));
}

QWidget* RuleEditor::numberField(const QString& name, int value, NumberRange range,
                                 std::function<void(int)> store) {
    auto* field = new NumberField(name, range, 1);
    field->setFixedWidth(44);
    field->setValue(value);
    connect(field, &NumberField::refused, this, &RuleEditor::refused);
    connect(field, &NumberField::entered, this, [this, field, store = std::move(store)](double entered) {
        field->setValue(std::round(entered));
        store(qRound(entered));
        announce();
    });
    return field;
}

QWidget* RuleEditor::classMenu(ClassSet& chosen, ClassUse use) {
    auto* button = new QPushButton;
    button->setAccessibleName(use == ClassUse::Counted ? "Terrain to count" : "Terrain to leave out");
    button->setAutoDefault(false);
    button->setMenu(new QMenu(button));
    const auto showChoice = [this, button, &chosen, use] {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < classes_.size(); ++index) {
            if (chosen.contains(index)) {
                names.push_back(classes_[index].name);
            }
        }
        for (QAction* action : button->menu()->actions()) {
            action->setChecked(action->isCheckable() && chosen.contains(action->data().toUInt()));
        }
        const QString list = qt(listInWords(names, "or"));
        const QString words = use == ClassUse::Counted ? list
                              : names.empty()          ? "without…"
                                                       : "without " + list;
        button->setToolTip(html(words));
        button->setText(
            button->fontMetrics().elidedText(words, Qt::ElideRight, widestClassList).replace('&', "&&") +
            "  ");
    };
    for (std::size_t index = 0; index < classes_.size(); ++index) {
        if (index > 0 && classes_[index].group != classes_[index - 1].group) {
            button->menu()->addSeparator();
        }
        QAction* action = button->menu()->addAction(qt(classes_[index].name).replace('&', "&&"));
        action->setData(static_cast<uint>(index));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, &chosen, index, showChoice, use] {
            // A clause must count something, so the last one stays.
            const ClassSet toggled{chosen.bits ^ std::uint64_t{1} << index};
            chosen = toggled.bits != 0 || use == ClassUse::LeftOut ? toggled : chosen;
            showChoice();
            announce();
        });
    }
    showChoice();
    return button;
}

} // namespace lw::app
