#include "app/ui/widgets/number_field.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <fmt/format.h>

namespace lw::app {

Result<double> parseTypedNumber(const QString& text, NumberRange range) {
    const QString typed = text.trimmed();
    const QString decimalMark = QLocale().decimalPoint();
    static const QRegularExpression grouped("^([1-9][0-9]{0,2})([.,])([0-9]{3})$");
    if (const auto parts = grouped.match(typed);
        parts.hasMatch() && parts.captured(2) != decimalMark &&
        range.contains((parts.captured(1) + parts.captured(3)).toDouble())) {
        return fail("", fmt::format("{} could be a decimal or thousands; write {} or {}",
                                    inQuotes(typed.toStdString()),
                                    (parts.captured(1) + decimalMark + parts.captured(3)).toStdString(),
                                    (parts.captured(1) + parts.captured(3)).toStdString()));
    }
    if (const auto value = parseNumber(QString(typed).replace(',', '.').toStdString())) {
        return *value;
    }
    return fail("", inQuotes(typed.toStdString()) + " is not a number");
}

NumberField::NumberField(const QString& accessibleName, NumberRange range, double step, QWidget* parent)
    : QLineEdit(parent), range_(range), step_(step) {
    setAccessibleName(accessibleName);
    setAlignment(Qt::AlignRight);
    setFixedWidth(58);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

void NumberField::setValue(double value) {
    value_ = value;
    if (const QString shown = qt(exactNumber(value)); shown != text() || isModified()) {
        setText(shown);
        setCursorPosition(0);
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const double stepped = value_ + (event->key() == Qt::Key_Up ? step_ : -step_);
        emit entered(std::clamp(Millionths::from(stepped).toDouble(), range_.min, range_.max));
    } else if (event->key() == Qt::Key_Escape && isModified()) {
        setValue(value_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::commit() {
    if (!isModified()) {
        return;
    }
    const auto typed = parseTypedNumber(text(), range_);
    setValue(value_);
    if (typed && range_.contains(*typed)) {
        emit entered(*typed);
        return;
    }
    emit refused(
        qt(fmt::format("{}. Enter a number from {} to {}.",
                       typed ? exactNumber(*typed) + " is out of range" : typed.error().front().message,
                       exactNumber(range_.min), exactNumber(range_.max))));
}

} // namespace lw::app
