#pragma once

#include "app/document/document.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace lw::app {

/// Shows what importing some text would change, or why it can't be read, and imports it if accepted.
class ImportDialog final : public QDialog {
public:
    /// `source` names the text for the designer. With no table id, the likeliest table is chosen.
    ImportDialog(Document& document, const QString& source, std::string bytes,
                 const std::optional<std::string>& tableId, QWidget* parent);

    void accept() override;

private:
    void preview();

    Document& document_;
    QString source_;
    std::string bytes_;
    std::string tableId_;
    std::optional<Project> imported_;
    QLabel* summary_;
    QTableWidget* changes_;
    QPlainTextEdit* remarks_;
    QPushButton* import_ = nullptr;
};

} // namespace lw::app
