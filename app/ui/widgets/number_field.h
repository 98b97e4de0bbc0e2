#pragma once

#include "core/base/reader.h"

#include <QLineEdit>

namespace lw::app {

/// Reads a number with a decimal dot or comma, unless that could also mean thousands within the range.
Result<double> parseTypedNumber(const QString& text, NumberRange range);

/// A field for one number that keeps every decimal typed. Up and Down step it; Escape restores it.
class NumberField final : public QLineEdit {
    Q_OBJECT

public:
    NumberField(const QString& accessibleName, NumberRange range, double step, QWidget* parent = nullptr);

    double value() const { return value_; }
    /// Emits nothing.
    void setValue(double value);

signals:
    /// The owner decides whether to take it, and then calls setValue.
    void entered(double value);
    /// What was typed isn't allowed; the field shows its old value again.
    void refused(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit();

    NumberRange range_;
    double step_;
    double value_ = 0;
};

} // namespace lw::app
