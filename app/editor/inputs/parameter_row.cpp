#include "app/editor/inputs/parameter_row.h"

#include "app/editor/widgets/basics.h"
#include "app/editor/widgets/number_field.h"
#include "app/editor/widgets/tick_slider.h"
#include "app/render/qt_values.h"
#include "core/base/text.h"

#include <QCheckBox>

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
    const double value = project.numberAt(parameter.path).value_or(0);
    if (switch_ != nullptr) {
        switch_->setChecked(value != 0);
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setValue(positionOf(value));
    std::vector<int> ticks(parameter.ticks.size());
    std::ranges::transform(parameter.ticks, ticks.begin(), [this](double tick) { return positionOf(tick); });
    slider_->setTicks(std::move(ticks));
    field_->setValue(value);
    consequence_->setText(project.isAssumed(parameter.path) ? "assumed" : qt(parameter.consequence));

    const Project* source = resetSource();
    reset_->setEnabled(source != nullptr);
    reset_->setToolTip(source == nullptr ? "Unchanged"
                                         : QString("Reset to the %1 value, %2")
                                               .arg(source == &Project::defaults() ? "default" : "saved",
                                                    qt(exactNumber(*source->numberAt(parameter.path)))));
}

void ParameterRow::buildSwitch() {
    switch_ = new QCheckBox(qt(parameter_.name));
    switch_->setAccessibleName(fullNameOf(parameter_));
    layout()->addWidget(switch_);
    connect(switch_, &QCheckBox::clicked, this,
            [this](bool checked) { apply(Edit::setFlag(parameter_.path, checked), Gesture::None); });
}

void ParameterRow::buildSlider() {
    const QString name = fullNameOf(parameter_);
    consequence_ = makeLabel({}, LabelRole::Muted);
    consequence_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    consequence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    slider_ = new TickSlider(name);
    slider_->setRange(0, positionOf(parameter_.slider.max));
    slider_->setFill(parameter_.color ? std::optional(qt(*parameter_.color)) : std::nullopt);
    field_ = new NumberField(name + " value", parameter_.allowed, parameter_.step);
    reset_ = makeIconButton("reset", "Reset " + name);

    QHBoxLayout* words = makeRow(nullptr, 6, {2, 0, 4, 0});
    words->addWidget(makeLabel(qt(parameter_.name)));
    words->addWidget(consequence_, 1);
    QHBoxLayout* controls = makeRow(nullptr, 2);
    controls->addWidget(slider_, 1);
    controls->addWidget(field_);
    controls->addWidget(reset_);
    static_cast<QBoxLayout*>(layout())->addLayout(words);
    static_cast<QBoxLayout*>(layout())->addLayout(controls);

    for (const auto signal : {&QSlider::sliderPressed, &QSlider::sliderReleased}) {
        connect(slider_, signal, this, [this] { gesture_ = document_.newGesture(); });
    }
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { edit(parameter_.slider.min + position * parameter_.step, gesture_); });
    connect(field_, &NumberField::entered, this, [this](double value) { edit(value, Gesture::None); });
    connect(field_, &NumberField::refused, error_, &ErrorLabel::setError);
    connect(reset_, &QToolButton::clicked, this,
            [this] { apply(resetSource()->editToMatch(parameter_.path), Gesture::None); });
}

void ParameterRow::edit(double value, Gesture gesture) {
    // Generators hold millionths, and rounding to them keeps 0.35 from becoming 0.35000000000000003.
    apply(Edit::setNumber(parameter_.path, Millionths::from(value).toDouble()), gesture);
}

void ParameterRow::apply(const Edit& change, Gesture gesture) {
    const Result<void> applied = document_.apply("Change " + fullNameOf(parameter_), {change}, gesture);
    showParameter(Parameter(parameter_));
    error_->setResult(applied);
}

const Project* ParameterRow::resetSource() const {
    const auto value = document_.project().numberAt(parameter_.path);
    for (const Project* source : {&document_.savedProject(), &Project::defaults()}) {
        if (const auto other = source->numberAt(parameter_.path); other && other != value) {
            return source;
        }
    }
    return nullptr;
}

int ParameterRow::positionOf(double value) const {
    return qRound((value - parameter_.slider.min) / parameter_.step);
}

} // namespace lw::app
