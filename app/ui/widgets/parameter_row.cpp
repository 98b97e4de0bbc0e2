#include "app/ui/widgets/parameter_row.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/balance/variation.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QComboBox>

namespace lw::app {
namespace {

/// Keeps a label out of the layouts, which would all be worked out again at each change of its text.
class SteadyPlace final : public QWidget {
public:
    explicit SteadyPlace(QLabel* label) : label_(label) { label->setParent(this); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { label_->setGeometry(rect()); }

private:
    QLabel* label_;
};

} // namespace

ParameterBinding bindingOf(const Document& document, const Parameter& parameter) {
    const auto value = document.project().numberAt(parameter.path);
    ParameterBinding binding{.value = value.value_or(parameter.automatic.value_or(0)),
                             .set = std::bind_front(editsToSet, parameter),
                             .assumed = document.project().isAssumed(parameter.path)};
    for (const Project* source : {&document.savedProject(), &Project::defaults()}) {
        if (const auto other = source->numberAt(parameter.path);
            (other || parameter.automatic) && other != value) {
            binding.reset = {QString("Reset to the %1 value, %2")
                                 .arg(source == &Project::defaults() ? "default" : "saved",
                                      other ? qt(exactNumber(*other)) : "which is automatic"),
                             {source->editToMatch(parameter.path)}};
            break;
        }
    }
    return binding;
}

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
    showParameter(parameter, bindingOf(document_, parameter));
}

void ParameterRow::showParameter(const Parameter& parameter, ParameterBinding binding) {
    if (parameter.path != parameter_.path) {
        gesture_ = document_.newGesture();
    }
    parameter_ = parameter;
    error_->setError({});
    binding_ = std::move(binding);
    const double value = binding_.value;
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
    consequence_->setText(qt(!binding_.assumed               ? parameter.consequence
                             : parameter.consequence.empty() ? "assumed"
                                                             : "assumed; " + parameter.consequence));
    reset_->setEnabled(binding_.reset.has_value());
    reset_->setToolTip(binding_.reset ? binding_.reset->tip : "Unchanged");
}

void ParameterRow::buildSwitch() {
    switch_ = new QCheckBox(qt(parameter_.name));
    switch_->setAccessibleName(qt(fullNameOf(parameter_)));
    layout()->addWidget(switch_);
    connect(switch_, &QCheckBox::clicked, this,
            [this](bool checked) { edit(checked ? 1 : 0, Gesture::None); });
}

void ParameterRow::buildWords() {
    consequence_ = makeLabel({}, LabelRole::Muted);
    consequence_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* words = makeRow(nullptr, 6, {2, 0, 4, 0});
    words->addWidget(makeLabel(qt(parameter_.name)));
    words->addWidget(new SteadyPlace(consequence_), 1);
    static_cast<QBoxLayout*>(layout())->addLayout(words);
}

void ParameterRow::buildChoice() {
    buildWords();
    choice_ = makeComboBox(qt(fullNameOf(parameter_)));
    static_cast<QBoxLayout*>(layout())->addSpacing(3);
    layout()->addWidget(choice_);
    connect(choice_, &QComboBox::currentIndexChanged, this,
            [this](int index) { apply(editsToSet(parameter_, index), Gesture::None); });
}

void ParameterRow::buildSlider() {
    buildWords();
    const QString name = qt(fullNameOf(parameter_));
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
            [this] { apply(Edits(binding_.reset->edits), Gesture::None); });
}

void ParameterRow::edit(double value, Gesture gesture) {
    // Generators hold millionths, and rounding to them keeps 0.35 from becoming 0.35000000000000003.
    apply(binding_.set(Millionths::from(value).toDouble()), gesture);
}

void ParameterRow::apply(const Edits& changes, Gesture gesture) {
    const Result<void> applied = document_.apply("Change " + qt(fullNameOf(parameter_)), changes, gesture);
    showParameter(Parameter(parameter_), binding_);
    error_->setResult(applied);
}

int ParameterRow::positionOf(double value) const {
    return qRound((value - parameter_.slider.min) / parameter_.step);
}

} // namespace lw::app
