#include "app/shell/inputs/parameter_row.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

QString fullNameOf(const Parameter& parameter) {
    return qt(parameter.section.empty() ? parameter.name : parameter.section + ": " + parameter.name);
}

} // namespace

ParameterRow::ParameterRow(Document& document, const Parameter& parameter, QWidget* parent)
    : QWidget(parent), document_(document), parameter_(parameter), gesture_(document.newGesture()),
      error_(new ErrorLabel) {
    makeColumn(this);
    if (parameter.type == ParameterType::Switch) {
        buildSwitch();
    } else if (parameter.type == ParameterType::Choice) {
        buildChoice();
    } else {
        buildSlider();
    }
    layout()->addWidget(error_);
    setToolTip(html(qt(parameter.help)));
    showParameter(parameter);
}

void ParameterRow::showParameter(const Parameter& parameter) {
    if (parameter.path != parameter_.path) {
        gesture_ = document_.newGesture();
    }
    parameter_ = parameter;
    error_->setError({});
    const Project& project = document_.project();
    const double value = project.numberAt(parameter.path).value_or(parameter.automatic.value_or(0));
    if (choice_ != nullptr) {
        std::vector<ComboItem> items;
        std::size_t chosen = 0;
        for (const ParameterChoice& choice : parameter.choices) {
            chosen = choice.id == parameter.chosen ? items.size() : chosen;
            items.push_back({qt(choice.name)});
        }
        fillComboBox(*choice_, items, chosen);
        consequence_->setText(qt(parameter.consequence));
        return;
    }
    if (switch_ != nullptr) {
        switch_->setChecked(value != 0);
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(positionOf(parameter.slider.max));
    slider_->setValue(positionOf(value));
    std::vector<int> ticks(parameter.ticks.size());
    std::ranges::transform(parameter.ticks, ticks.begin(), [this](double tick) { return positionOf(tick); });
    slider_->setTicks(std::move(ticks));
    field_->setValue(value);
    consequence_->setText(project.isAssumed(parameter.path) ? "assumed" : qt(parameter.consequence));

    const Project* source = resetSource();
    reset_->setEnabled(source != nullptr);
    if (source == nullptr) {
        reset_->setToolTip("Unchanged");
        return;
    }
    const auto other = source->numberAt(parameter.path);
    reset_->setToolTip(QString("Reset to the %1 value, %2")
                           .arg(source == &Project::defaults() ? "default" : "saved",
                                other ? qt(exactNumber(*other)) : "which is automatic"));
}

void ParameterRow::buildSwitch() {
    switch_ = new QCheckBox(qt(parameter_.name));
    switch_->setAccessibleName(fullNameOf(parameter_));
    layout()->addWidget(switch_);
    connect(switch_, &QCheckBox::clicked, this,
            [this](bool checked) { apply({Edit::setFlag(parameter_.path, checked)}, Gesture::None); });
}

void ParameterRow::buildWords() {
    consequence_ = makeLabel({}, LabelRole::Muted);
    consequence_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    consequence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* words = makeRow(nullptr, 6, {2, 0, 4, 0});
    words->addWidget(makeLabel(qt(parameter_.name)));
    words->addWidget(consequence_, 1);
    static_cast<QBoxLayout*>(layout())->addLayout(words);
}

void ParameterRow::buildChoice() {
    buildWords();
    choice_ = makeComboBox(fullNameOf(parameter_));
    static_cast<QBoxLayout*>(layout())->addSpacing(3);
    layout()->addWidget(choice_);
    connect(choice_, &QComboBox::currentIndexChanged, this, [this](int index) {
        apply(editsToChoose(parameter_, parameter_.choices[index].id), Gesture::None);
    });
}

void ParameterRow::buildSlider() {
    buildWords();
    const QString name = fullNameOf(parameter_);
    slider_ = new TickSlider(name);
    slider_->setRange(0, positionOf(parameter_.slider.max));
    slider_->setFill(parameter_.color ? std::optional(qt(*parameter_.color)) : std::nullopt);
    field_ = new NumberField(name + " value", parameter_.allowed, parameter_.step);
    reset_ = makeIconButton("reset", "Reset " + name);

    QHBoxLayout* controls = makeRow(nullptr, 2);
    controls->addWidget(slider_, 1);
    controls->addWidget(field_);
    controls->addWidget(reset_);
    static_cast<QBoxLayout*>(layout())->addLayout(controls);

    for (const auto signal : {&QSlider::sliderPressed, &QSlider::sliderReleased}) {
        connect(slider_, signal, this, [this] { gesture_ = document_.newGesture(); });
    }
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { edit(parameter_.slider.min + position * parameter_.step, gesture_); });
    connect(field_, &NumberField::entered, this, [this](double value) { edit(value, Gesture::None); });
    connect(field_, &NumberField::refused, error_, &ErrorLabel::setError);
    connect(reset_, &QToolButton::clicked, this,
            [this] { apply({resetSource()->editToMatch(parameter_.path)}, Gesture::None); });
}

void ParameterRow::edit(double value, Gesture gesture) {
    // Generators hold millionths, and rounding to them keeps 0.35 from becoming 0.35000000000000003.
    apply({Edit::setNumber(parameter_.path, Millionths::from(value).toDouble())}, gesture);
}

void ParameterRow::apply(const Edits& changes, Gesture gesture) {
    const Result<void> applied = document_.apply("Change " + fullNameOf(parameter_), changes, gesture);
    showParameter(Parameter(parameter_));
    error_->setResult(applied);
}

const Project* ParameterRow::resetSource() const {
    const auto value = document_.project().numberAt(parameter_.path);
    for (const Project* source : {&document_.savedProject(), &Project::defaults()}) {
        if (const auto other = source->numberAt(parameter_.path);
            (other || parameter_.automatic) && other != value) {
            return source;
        }
    }
    return nullptr;
}

int ParameterRow::positionOf(double value) const {
    return qRound((value - parameter_.slider.min) / parameter_.step);
}

Edits editsToChoose(const Parameter& parameter, const std::string& id) {
    Edits edits{Edit::setText(parameter.path, id)};
    for (const JsonPath& follower : parameter.followers) {
        edits.push_back(Edit::setJson(follower, nullptr));
    }
    return edits;
}

} // namespace lw::app
