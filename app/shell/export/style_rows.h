#pragma once

#include "app/paint/figure.h"
#include "app/shell/export/form_rows.h"
#include "core/io/pages/markup.h"

class QLineEdit;

namespace lw::app {

/// The choices that every figure has. The size, ground, format and kind of page are kept for the next export.
class StyleRows final : public FormRows {
public:
    explicit StyleRows(QFormLayout& form);

    void update(bool offersText);
    /// Shows the title that the figure has while none is typed.
    void suggestTitle(const QString& title);
    void remember() const;

    FigureStyle style() const;
    bool wantsSvg() const;
    bool wantsText() const;
    /// Of the page that text and marks are for.
    io::Markup markup() const;

private:
    QCheckBox* titled_;
    QLineEdit* title_;
    Segments* backdrop_;
    Segments* sizing_;
    NumberField* width_;
    NumberField* height_;
    Segments* format_;
    QComboBox* markup_;
    QWidget* sizeRow_;
};

} // namespace lw::app
