#include "app/shell/export/text_preview.h"

#include "app/paint/qt_values.h"
#include "app/shell/export/source_view.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/io/sheets/page_table.h"

#include <QHeaderView>
#include <QTableWidget>

namespace lw::app {

TextPreview::TextPreview()
    : shown_(makeRowTable("The table on a page", {""}, 0)), source_(makeSourceView("Text of the table")) {
    shown_->setShowGrid(true);
    shown_->setSelectionMode(QAbstractItemView::NoSelection);
    shown_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    shown_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    QVBoxLayout* column = makeColumn(this, 6, {16, 16, 16, 12});
    column->addWidget(makeLabel("On a page", LabelRole::Muted));
    column->addWidget(shown_, 3);
    column->addWidget(makeLabel("As it is written", LabelRole::Muted));
    column->addWidget(source_, 2);
}

void TextPreview::showTable(const std::optional<Table>& table, const std::string& text) {
    const auto lines = table ? io::readableRows(*table) : std::vector<std::vector<std::string>>(1);
    shown_->setRowCount(static_cast<int>(lines.size()) - 1);
    shown_->setColumnCount(static_cast<int>(lines.front().size()));
    for (int column = 0; column < shown_->columnCount(); ++column) {
        const Qt::Alignment side =
            Qt::AlignVCenter |
            (column > 0 && io::isNumberColumn(*table, column - 1) ? Qt::AlignRight : Qt::AlignLeft);
        shown_->setHorizontalHeaderItem(column, new QTableWidgetItem(qt(lines.front()[column])));
        shown_->horizontalHeaderItem(column)->setTextAlignment(side);
        for (int row = 0; row < shown_->rowCount(); ++row) {
            setCellText(*shown_, row, column, qt(lines[row + 1][column])).setTextAlignment(side);
        }
    }
    shown_->resizeColumnsToContents();
    source_->setPlainText(qt(text));
}

} // namespace lw::app
