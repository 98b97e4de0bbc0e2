#include "app/shell/export/form_rows.h"

#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/segments.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace lw::app {

FormRows::FormRows(QFormLayout& form) : QObject(&form), form_(form) {}

QWidget* FormRows::addRow(const QString& label, std::initializer_list<QWidget*> controls) {
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow(row, 8);
    for (QWidget* control : controls) {
        const bool stretches =
            control->inherits("QComboBox") || control->sizePolicy().horizontalStretch() > 0;
        layout->addWidget(control, stretches ? 1 : 0);
    }
    layout->addStretch();
    QLabel* name = makeLabel(label);
    name->setMinimumWidth(60);
    name->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    form_.addRow(name, row);
    return row;
}

void FormRows::showRow(QWidget* row, bool shown) {
    form_.setRowVisible(row, shown);
}

QComboBox* FormRows::combo(const QString& name) {
    QComboBox* box = makeComboBox(name);
    connect(box, &QComboBox::currentIndexChanged, this, &FormRows::changed);
    return box;
}

QCheckBox* FormRows::check(const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setChecked(checked);
    connect(box, &QCheckBox::toggled, this, &FormRows::changed);
    return box;
}

Segments* FormRows::segments(const QString& name, const QStringList& labels, int current) {
    auto* control = new Segments(name, labels);
    control->setCurrent(current);
    connect(control, &Segments::chosen, this, &FormRows::changed);
    return control;
}

NumberField* FormRows::whole(const QString& name, NumberRange range, int value) {
    auto* field = new NumberField(name, range, 1);
    field->setValue(value);
    field->setToolTip(name);
    connect(field, &NumberField::entered, this, [this, field](double entered) {
        field->setValue(std::round(entered));
        emit changed();
    });
    connect(field, &NumberField::refused, this, &FormRows::refused);
    return field;
}

int FormRows::wholeIn(const NumberField* field) {
    return qRound(field->value());
}

} // namespace lw::app
