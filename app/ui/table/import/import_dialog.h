#pragma once

#include "app/document/document.h"
#include "core/io/sheets/import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace lw::app {

class NotesView;
class PreviewGrid;
class Segments;
class SheetList;

/// Shows a file's sheets with what importing them would do, takes answers to what is unknown, and imports
/// them as one step if accepted.
class ImportDialog final : public QDialog {
public:
    struct Pasted {
        std::string tableId;
        io::DecimalMark locale;
    };

    /// `source` is the file's path or, for pasted text, words for where it came from.
    ImportDialog(Document& document, const QString& source, std::string bytes,
                 const std::optional<Pasted>& pasted, QWidget* parent);

    void accept() override;

private:
    QLayout* makeHeader();
    QLayout* makeSheetBar();
    QLayout* makeFooter();

    void readSource();
    void preview();
    void showSummary();
    void showSheet();
    void showRemark();
    void goToNext();
    bool canLink() const;
    Result<Project> imported() const;

    Document& document_;
    /// Empty for pasted text.
    QString path_;
    QString name_;
    std::string bytes_;
    std::optional<Pasted> pasted_;
    io::Encoding encoding_;
    Result<io::ImportSource> source_;
    io::Answers answers_;
    io::ImportPreview preview_;

    QLabel* summary_;
    QPushButton* next_;
    QPushButton* addAll_;
    QPushButton* skipAll_;
    QPushButton* startOver_;
    SheetList* sheets_;
    QComboBox* target_;
    Segments* pageTabs_;
    QStackedWidget* pages_;
    PreviewGrid* grid_;
    NotesView* changes_;
    QLabel* remark_;
    QPlainTextEdit* remarks_;
    QCheckBox* link_;
    QPushButton* import_ = nullptr;
};

} // namespace lw::app
