#pragma once

#include "app/document/document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace lw::app {

class ErrorLabel;
class NumberField;
class TickSlider;

/// One generator input: a slider, a number field, a reset and its consequence in words; or a check box.
class ParameterRow final : public QWidget {
public:
    ParameterRow(Document& document, const Parameter& parameter, QWidget* parent = nullptr);

    /// Shows the project's value for this parameter, which may be another biome's than before.
    void showParameter(const Parameter& parameter);

private:
    void buildSwitch();
    void buildSlider();
    void edit(double value, Gesture gesture);
    void apply(const Edit& change, Gesture gesture);
    /// The project that Reset takes its value from: the saved one, or once that matches, the defaults.
    const Project* resetSource() const;
    int positionOf(double value) const;

    Document& document_;
    Parameter parameter_;
    /// A drag is one undo step, and so is a run of arrow keys.
    Gesture gesture_;
    QCheckBox* switch_ = nullptr;
    TickSlider* slider_ = nullptr;
    NumberField* field_ = nullptr;
    QToolButton* reset_ = nullptr;
    QLabel* consequence_ = nullptr;
    ErrorLabel* error_;
};

} // namespace lw::app
