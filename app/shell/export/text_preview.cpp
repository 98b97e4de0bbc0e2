#include "app/shell/export/text_preview.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/shell/export/source_view.h"
#include "app/ui/widgets/basics.h"
#include "core/io/sheets/page_table.h"

#include <QTextBrowser>

namespace lw::app {

TextPreview::TextPreview() : shown_(new QTextBrowser), source_(makeSourceView("Text of the table")) {
    shown_->setAccessibleName("The table on a page");
    shown_->document()->setDefaultStyleSheet(
        QString("table { border-collapse: collapse } "
                "td, th { border: 1px solid %1; padding: 3px 9px; text-align: left }")
            .arg(Theme::current().line.name()));
    QVBoxLayout* column = makeColumn(this, 6, {16, 16, 16, 12});
    column->addWidget(makeLabel("On a page", LabelRole::Muted));
    column->addWidget(shown_, 3);
    column->addWidget(makeLabel("As it is written", LabelRole::Muted));
    column->addWidget(source_, 2);
}

void TextPreview::showTable(const std::optional<Table>& table, const std::string& text) {
    shown_->setHtml(table ? qt(io::pageTable(*table, io::Markup::Html)) : QString());
    source_->setPlainText(qt(text));
}

} // namespace lw::app
