#include "app/ui/widgets/form_dialog.h"

#include "app/ui/widgets/basics.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lw::app {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this)) {
    setWindowTitle(title);
    setMinimumWidth(380);
}

QLineEdit* FormDialog::addField(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(QString(label).remove('&'));
    if (form_->rowCount() == 0) {
        field->selectAll();
    }
    form_->addRow(label, field);
    return field;
}

bool FormDialog::ask(const QString& verb, const std::function<Result<void>()>& take) {
    auto* error = new ErrorLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    form_->addRow(error);
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, error, &take] {
        const Result<void> taken = take();
        error->setResult(taken);
        if (taken) {
            accept();
        }
    });
    return exec() == Accepted;
}

} // namespace lw::app
