#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

class QFormLayout;
class QLineEdit;

namespace lw::app {

/// A few fields that stay open, with the reason, until what is in them is taken.
class FormDialog final : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent);

    QFormLayout& form() const { return *form_; }
    /// The first field's text is selected.
    QLineEdit* addField(const QString& label, const QString& text);
    /// Whether `take` succeeded before the dialog was cancelled. `verb` names its button.
    bool ask(const QString& verb, const std::function<Result<void>()>& take);

private:
    QFormLayout* form_;
};

} // namespace lw::app
