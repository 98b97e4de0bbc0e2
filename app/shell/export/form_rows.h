#pragma once

#include "core/base/reader.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace lw::app {

class NumberField;
class Segments;

/// A group of rows in the export dialog's form. Every control that it makes reports to changed().
class FormRows : public QObject {
    Q_OBJECT

public:
    explicit FormRows(QFormLayout& form);

signals:
    void changed();
    /// What was typed isn't allowed, and the field has its old value again.
    void refused(const QString& message);

protected:
    /// Gives the row, for showRow().
    QWidget* addRow(const QString& label, std::initializer_list<QWidget*> controls);
    void showRow(QWidget* row, bool shown);

    QComboBox* combo(const QString& name);
    QCheckBox* check(const QString& text, bool checked);
    Segments* segments(const QString& name, const QStringList& labels, int current);
    NumberField* whole(const QString& name, NumberRange range, int value);

    static int wholeIn(const NumberField* field);

private:
    QFormLayout& form_;
};

} // namespace lw::app
