#pragma once

#include "app/document/document.h"
#include "core/io/sheets/import.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace lw::app {

/// Shows what importing some text would change, or why it can't be read, and imports it if accepted.
class ImportDialog final : public QDialog {
public:
    struct Pasted {
        std::string tableId;
        io::DecimalMark locale;
    };

    /// `source` names the text for the designer. For a file, the likeliest table is chosen.
    ImportDialog(Document& document, const QString& source, std::string bytes,
                 const std::optional<Pasted>& pasted, QWidget* parent);

    void accept() override;

private:
    void preview();

    Document& document_;
    QString source_;
    std::string bytes_;
    std::string tableId_;
    io::ImportOptions options_;
    std::optional<Project> imported_;
    QLabel* summary_;
    QTableWidget* changes_;
    QPlainTextEdit* remarks_;
    QPushButton* import_ = nullptr;
};

} // namespace lw::app
