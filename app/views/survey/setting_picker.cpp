#include "app/views/survey/setting_picker.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/result_widgets.h"

#include <QComboBox>

namespace lw::app {
namespace {

Variation overItsSlider(const Parameter& parameter) {
    return Variation::over(parameter, {std::max(parameter.slider.min, parameter.allowed.min),
                                       std::min(parameter.slider.max, parameter.allowed.max)})
        .value();
}

} // namespace

SettingPicker::SettingPicker(Workspace& workspace, ErrorLabel& error)
    : workspace_(workspace), error_(error), parameter_(makeComboBox("Setting to sweep")), range_(new QWidget),
      from_(new NumberField("Sweep from", {-1e9, 1e9}, 1)), to_(new NumberField("Sweep to", {-1e9, 1e9}, 1)) {
    parameter_->setMinimumContentsLength(22);
    QHBoxLayout* ends = makeRow(range_);
    ends->addWidget(makeLabel("from"));
    ends->addWidget(from_);
    ends->addWidget(makeLabel("to"));
    ends->addWidget(to_);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(parameter_);
    row->addWidget(range_);

    connect(parameter_, &QComboBox::currentIndexChanged, this, [this](int index) {
        error_.setError({});
        variation_ = overItsSlider(offered_[index]);
        emit changed();
    });
    connect(from_, &NumberField::entered, this, [this](double from) { setRange({from, to_->value()}); });
    connect(to_, &NumberField::entered, this, [this](double to) { setRange({from_->value(), to}); });
    for (NumberField* field : {from_, to_}) {
        connect(field, &NumberField::refused, &error_, &ErrorLabel::setError);
    }
}

void SettingPicker::follow() {
    offered_ = workspace_.kind().parameters(workspace_.variant());
    auto chosen = std::ranges::find(offered_, variation_.parameter.path, &Parameter::path);
    if (chosen == offered_.end()) {
        chosen = std::ranges::find(offered_, fullNameOf(variation_.parameter), fullNameOf);
    }
    if (chosen != offered_.end() && !hasNamedSettings(*chosen) &&
        Variation::over(*chosen, {variation_.settings.front(), variation_.settings.back()})) {
        variation_.parameter = *chosen;
    } else {
        // An amount shows best what a sweep is.
        chosen = chosen != offered_.end()
                     ? chosen
                     : std::ranges::find(offered_, ParameterType::Decimal, &Parameter::type);
        chosen = chosen != offered_.end() ? chosen : offered_.begin();
        variation_ = overItsSlider(*chosen);
    }
    std::vector<ComboItem> items;
    items.reserve(offered_.size());
    for (const Parameter& parameter : offered_) {
        items.push_back({qt(fullNameOf(parameter))});
    }
    fillComboBox(*parameter_, items, chosen - offered_.begin());
    parameter_->setToolTip(html(qt(chosen->help)));
    range_->setVisible(!hasNamedSettings(*chosen));
    from_->setValue(variation_.settings.front());
    to_->setValue(variation_.settings.back());
    error_.setError({});
}

void SettingPicker::choose(std::string_view text) {
    variation_ =
        Variation::parse(text, workspace_.project(), workspace_.kind().parameters(workspace_.variant()))
            .value_or(variation_);
}

void SettingPicker::setRange(NumberRange range) {
    const auto variation = Variation::over(variation_.parameter, range);
    // What was typed stays, since the other end may be about to follow it.
    from_->setValue(range.min);
    to_->setValue(range.max);
    error_.setError(problemText(problemsOf(variation)));
    if (variation) {
        variation_ = *variation;
        emit changed();
    }
}

} // namespace lw::app
