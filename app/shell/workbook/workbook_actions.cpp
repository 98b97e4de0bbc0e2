#include "app/shell/workbook/workbook_actions.h"

#include "app/shell/workbook/take_back_dialog.h"
#include "app/ui/dialogs.h"
#include "app/ui/table/import/import_dialog.h"
#include "core/io/files/files.h"
#include "core/io/sheets/workbook/workbook_writer.h"

#include <QFileInfo>
#include <QMenu>

namespace lw::app {

WorkbookActions::WorkbookActions(Workspace& workspace, NoticeBar& notices, QWidget* window)
    : QObject(window), workspace_(workspace), document_(workspace.document()), window_(window),
      watch_(document_, notices, [this] { importChanges(); }) {}

void WorkbookActions::addExportTo(QMenu& fileMenu) {
    fileMenu.addAction("Export All Tables as a &Workbook…", this, &WorkbookActions::exportWorkbook);
}

void WorkbookActions::addLinkMenuTo(QMenu& fileMenu) {
    QMenu* menu = fileMenu.addMenu("Linked Workbook");
    menu->addAction("&Review Its Changes…", QKeySequence("Ctrl+Shift+I"), this,
                    &WorkbookActions::importChanges);
    menu->addAction("&Take Changes Back…", this, &WorkbookActions::takeBack);
    menu->addSeparator();
    menu->addAction("&Unlink", this, [this] {
        document_.replaceWhole("Unlink the workbook",
                               withWorkbookLink(document_.wholeProject(), std::nullopt).value(),
                               document_.option());
    });
    const auto showLink = [this, menu] {
        const QString name = QFileInfo(linkedPath()).fileName().replace('&', "&&");
        menu->setTitle(name.isEmpty() ? "Linked Workbook" : "Linked Workbook: " + name);
        menu->setEnabled(!name.isEmpty());
    };
    connect(&document_, &Document::projectChanged, this, showLink);
    showLink();
}

QString WorkbookActions::linkedPath() const {
    return io::linkedPath(document_.project(), document_.path());
}

void WorkbookActions::importChanges() {
    if (const auto bytes = io::readFile(linkedPath())) {
        ImportDialog(document_, linkedPath(), *bytes, std::nullopt, window_).exec();
    } else {
        showProblems(window_,
                     "The linked workbook can't be read. If it has moved, import it from where it is now.",
                     bytes.error());
    }
}

void WorkbookActions::takeBack() {
    const auto updates = io::readLinkedSource(document_.project(), document_.path())
                             .and_then([this](const io::LinkedSource& linked) {
                                 return io::sheetUpdates(document_.project(), linked, io::workbookId);
                             });
    if (updates) {
        showTakeBackDialog(QFileInfo(linkedPath()).fileName(), *updates, window_);
    } else {
        showProblems(window_, "The linked workbook can't be read.", updates.error());
    }
}

void WorkbookActions::exportWorkbook() {
    const auto bytes = io::writeWorkbook(document_.project(), workspace_.conditions());
    const QString path =
        bytes ? askSavePath(window_, "Export Workbook", "tables.xlsx", "Workbooks (*.xlsx)") : "";
    if (bytes && path.isEmpty()) {
        return;
    }
    succeeded(window_, "Nothing was exported.", bytes.and_then([&](const std::string& made) {
        return io::requireNotStudiosWorkbook(document_.project(), document_.path(), path).and_then([&] {
            return io::writeFile(path, made);
        });
    }));
}

} // namespace lw::app
