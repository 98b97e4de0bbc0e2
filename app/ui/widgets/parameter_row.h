#pragma once

#include "app/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QToolButton;

namespace lw::app {

class ErrorLabel;
class NumberField;
class TickSlider;

/// What a row shows, and what using it does.
struct ParameterBinding {
    struct Reset {
        QString tip;
        Edits edits;
    };

    double value = 0;
    std::function<Edits(double)> set;
    std::optional<Reset> reset;
    bool assumed = false;
};

/// For the value at the parameter's path. Reset goes to the saved value or, once that matches, the default.
ParameterBinding bindingOf(const Document& document, const Parameter& parameter);

/// One generator input: a slider, a number field, a reset and its consequence in words; or a check box; or a
/// list.
class ParameterRow final : public QWidget {
public:
    ParameterRow(Document& document, const Parameter& parameter, QWidget* parent = nullptr);

    /// Shows the project's value for this parameter, which may be another biome's than before.
    void showParameter(const Parameter& parameter);
    /// For a value that isn't simply the one at the path. The owner shows it again after every change.
    void showParameter(const Parameter& parameter, ParameterBinding binding);

private:
    void buildSwitch();
    void buildWords();
    void buildChoice();
    void buildSlider();
    void edit(double value, Gesture gesture);
    void apply(const Edits& changes, Gesture gesture);
    int positionOf(double value) const;

    Document& document_;
    Parameter parameter_;
    ParameterBinding binding_;
    /// A drag is one undo step, and so is a run of arrow keys.
    Gesture gesture_;
    QCheckBox* switch_ = nullptr;
    QComboBox* choice_ = nullptr;
    TickSlider* slider_ = nullptr;
    NumberField* field_ = nullptr;
    QToolButton* reset_ = nullptr;
    QLabel* consequence_ = nullptr;
    ErrorLabel* error_;
};

} // namespace lw::app
