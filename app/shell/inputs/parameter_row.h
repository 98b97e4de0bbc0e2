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

/// One generator input: a slider, a number field, a reset and its consequence in words; or a check box; or a
/// list.
class ParameterRow final : public QWidget {
public:
    ParameterRow(Document& document, const Parameter& parameter, QWidget* parent = nullptr);

    /// Shows the project's value for this parameter, which may be another biome's than before.
    void showParameter(const Parameter& parameter);

private:
    void buildSwitch();
    void buildWords();
    void buildChoice();
    void buildSlider();
    void edit(double value, Gesture gesture);
    void apply(const Edits& changes, Gesture gesture);
    /// The project that Reset takes its value from: the saved one, or once that matches, the defaults.
    const Project* resetSource() const;
    int positionOf(double value) const;

    Document& document_;
    Parameter parameter_;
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

/// Makes one of a Choice's ids the project's, and has the numbers that follow it do so again.
Edits editsToChoose(const Parameter& parameter, const std::string& id);

} // namespace lw::app
