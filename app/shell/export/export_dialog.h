#pragma once

#include "app/document/workspace.h"
#include "app/publish/map_request.h"
#include "app/ui/export/figure_host.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace lw::app {

class BalanceRows;
class ErrorLabel;
class FigurePreview;
class MapRows;
class StyleRows;
class TableRows;
class TextPreview;

/// What is on screen when an export begins.
struct ExportStart {
    ExportSubject subject = ExportSubject::Map;
    /// Its area is the selection.
    MapRequest map;
    /// The likeliest first.
    std::vector<ShownFigure> shown;
};

/// Makes any figure, or a table as text, with a preview, and saves or copies it.
class ExportDialog final : public QDialog {
public:
    ExportDialog(Workspace& workspace, const ExportStart& start, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildForm(const ExportStart& start);
    void buildButtons(QLayout& bar);
    Result<Figure> chosenFigure() const;
    QString fileName() const;
    void refresh();
    void save();
    void copy();
    void copyCommand();
    void copyPageMark();

    Workspace& workspace_;
    QComboBox* subject_;
    MapRows* mapRows_ = nullptr;
    BalanceRows* balanceRows_ = nullptr;
    TableRows* tableRows_ = nullptr;
    StyleRows* styleRows_ = nullptr;
    FigurePreview* preview_;
    TextPreview* textPreview_;
    QLabel* status_;
    ErrorLabel* error_;
    QList<QPushButton*> buttons_;
    /// Nothing while the choices give no figure.
    std::optional<Figure> figure_;
    /// Empty unless the figure is a table that is wanted as text.
    std::string text_;
};

/// As a picture, and with `asSvg` as SVG too.
Result<void> copyFigure(const Figure& figure, bool asSvg);

} // namespace lw::app
