#include "app/shell/workbook/take_back_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/decimal_mark.h"
#include "app/ui/table/import/change_list.h"
#include "app/ui/widgets/basics.h"
#include "core/base/text.h"
#include "core/io/sheets/table_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>

namespace lw::app {

void showTakeBackDialog(const QString& workbookName, const std::vector<io::SheetUpdate>& updates,
                        QWidget* parent) {
    const Table changed = io::changedCellsTable(updates);
    QDialog dialog(parent);
    dialog.setWindowTitle("Take Changes Back to " + workbookName);
    auto* list = new ChangeList("Cells to change", {"Cell", "Value", "In the workbook", "In the project"});
    QLabel* status =
        makeParagraph("Landwright never writes into the workbook: type these in, or paste a whole sheet.");
    status->setAccessibleName("Status");
    auto* sheets = new QMenu(&dialog);
    std::vector<QStringList> lines;
    std::vector<std::string> notices;
    for (const io::SheetUpdate& update : updates) {
        for (const io::ChangedCell& cell : update.changed) {
            lines.push_back({qt(changed.rows[lines.size()].label), qt(cell.name),
                             qt(cell.inSheet.text) + (cell.inSheet.formula ? " (a formula)" : ""),
                             qt(cell.inProject.text)});
        }
        notices.insert(notices.end(), update.notices.begin(), update.notices.end());
        sheets->addAction(update.name.empty() ? workbookName : qt(update.name).replace('&', "&&"), &dialog,
                          [&update, status] {
                              QApplication::clipboard()->setText(
                                  qt(io::sheetAsText(update, '\t', localDecimalMark())));
                              status->setText("Copied. " + qt(io::pastingAdvice(update)));
                          });
    }
    list->setLines(lines);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copyList = buttons->addButton("Copy This &List", QDialogButtonBox::ActionRole);
    copyList->setEnabled(!lines.empty());
    QPushButton* copySheet = buttons->addButton("Copy a Whole &Sheet", QDialogButtonBox::ActionRole);
    copySheet->setProperty("role", "picker");
    copySheet->setMenu(sheets);
    QObject::connect(copyList, &QPushButton::clicked, &dialog, [&] {
        QApplication::clipboard()->setText(qt(io::tableForClipboard(changed, localDecimalMark())));
        status->setText("The list is copied.");
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    QVBoxLayout* column = makeColumn(&dialog, 10, {16, 14, 16, 14});
    column->addWidget(makeParagraph(lines.empty() ? workbookName + " already has the project's values"
                                                  : qt(counted(std::ssize(lines), "cell")) +
                                                        " to change in " + workbookName,
                                    LabelRole::Heading));
    column->addWidget(list, 1);
    if (!notices.empty()) {
        constexpr std::size_t most = 5;
        const std::string more =
            notices.size() > most ? "\nAnd " + std::to_string(notices.size() - most) + " more." : "";
        notices.resize(std::min(notices.size(), most));
        column->addWidget(makeParagraph(qt(join(notices, "\n") + more), LabelRole::Warning));
    }
    column->addWidget(status);
    column->addWidget(buttons);
    dialog.resize(780, 460);
    dialog.exec();
}

} // namespace lw::app
