#include "app/shell/exchange_actions.h"

#include "app/paint/qt_values.h"
#include "app/shell/game_export_dialog.h"
#include "app/ui/dialogs.h"
#include "app/ui/export/pack_export.h"
#include "app/ui/table/import/import_dialog.h"
#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/io/game/game_biomes.h"
#include "core/io/sheets/link/linked_workbook.h"
#include "core/io/sheets/table_writer.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/tables.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>

namespace lw::app {

ExchangeActions::ExchangeActions(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {}

void ExchangeActions::addTo(QMenu& fileMenu, QMenu& editMenu) {
    fileMenu.addAction("&Import…", QKeySequence("Ctrl+I"), this, [this] {
        const QString path = askOpenPath(window_, "Import",
                                         "Workbooks, tables and the game's biomes (*.xlsx *.xlsm *.ods *.csv "
                                         "*.tsv *.txt *.md *.wiki *.json *.ts *.js);;All files (*)");
        if (!path.isEmpty()) {
            importFile(path);
        }
    });
    fileMenu.addSeparator();
    QMenu* tables = fileMenu.addMenu("Export &Table");
    listTables(*tables);
    connect(tables, &QMenu::aboutToShow, this, [this, tables] { listTables(*tables); });
    fileMenu.addAction("Export Biomes for the &Game…", this, &ExchangeActions::exportGameBiomes);
    fillPackMenu(*fileMenu.addMenu("Export Level Pac&k"), workspace_, window_);
    editMenu.addAction("Copy Biomes as &TypeScript", this, [this] {
        QApplication::clipboard()->setText(qt(io::gameBiomesAsTypeScript(workspace_.project())));
    });
}

/// The present kind's tables come first, and those of each other kind in a menu of its own.
void ExchangeActions::listTables(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    const auto listOf = [this](const MapKind& kind, QMenu& within) {
        for (const std::string& id : everyTableId()) {
            const TableInfo* info = findById(tableInfos(), id);
            if ((info != nullptr && !info->kind.empty() ? info->kind : village::kindId) == kind.id()) {
                const QString name = qt(id).replace('-', ' ');
                within.addAction(name.first(1).toUpper() + name.mid(1) + "…", this,
                                 [this, id] { exportTable(id); });
            }
        }
    };
    listOf(workspace_.kind(), menu);
    menu.addSeparator();
    for (const auto& kind : workspace_.project().kinds()) {
        if (kind->id() != workspace_.kind().id()) {
            listOf(*kind, *menu.addMenu(qt(kind->name())));
        }
    }
}

bool ExchangeActions::importIfTable(const QString& path) {
    static const QStringList suffixes{"csv",  "tsv", "txt", "md",   "wiki", "xlsx",
                                      "xlsm", "xls", "ods", "json", "ts",   "js"};
    // A project may be a .json file too.
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isTable =
        suffixes.contains(suffix) &&
        (suffix != "json" || io::likeliestTable(workspace_.project(), io::readFile(path).value_or("")));
    if (isTable) {
        importFile(path);
    }
    return isTable;
}

void ExchangeActions::importFile(const QString& path) {
    if (const auto bytes = io::readFile(path)) {
        if (!io::isWorkbook(*bytes) && io::likeliestTable(workspace_.project(), *bytes) == io::gameBiomesId) {
            gameFile_ = path;
        }
        ImportDialog(workspace_.document(), path, *bytes, std::nullopt, window_).exec();
    } else {
        showProblems(window_, "Nothing was imported.", bytes.error());
    }
}

void ExchangeActions::exportTable(std::string_view id) {
    static const QMap<QString, io::TableFormat> formats{
        {"tsv", io::TableFormat::Tsv},       {"md", io::TableFormat::Markdown},
        {"wiki", io::TableFormat::Wikitext}, {"html", io::TableFormat::Html},
        {"json", io::TableFormat::Json},     {"txt", io::TableFormat::Text}};
    const QString path = askSavePath(window_, "Export Table", qt(id) + ".csv",
                                     "Tables (*.csv *.tsv *.md *.wiki *.html *.json *.txt)");
    const Document& document = workspace_.document();
    if (!succeeded(window_, "Nothing was exported.",
                   io::requireNotStudiosWorkbook(document.project(), document.path(), path))) {
        return;
    }
    const io::TableFormat format = formats.value(QFileInfo(path).suffix().toLower(), io::TableFormat::Csv);
    // Without the byte-order mark, Excel misreads letters beyond ASCII.
    write(path, (format == io::TableFormat::Csv ? "\xEF\xBB\xBF" : "") +
                    io::writeTable(*buildTable(workspace_.project(), id, workspace_.conditions()), format));
}

void ExchangeActions::exportGameBiomes() {
    const QString path =
        askUpdatePath(window_, "Export Biomes", gameFile_, "TypeScript or JSON (*.ts *.js *.json)");
    if (path.isEmpty()) {
        return;
    }
    if (QFileInfo(path).isFile()) {
        GameExportDialog(workspace_.project(), path, window_).exec();
    } else {
        write(path, sourceFormatOf(path) == io::SourceFormat::Json
                        ? io::gameBiomesAsJson(workspace_.project())
                        : io::gameBiomesAsTypeScript(workspace_.project()));
    }
    if (QFileInfo(path).isFile()) {
        gameFile_ = path;
    }
}

void ExchangeActions::write(const QString& path, const std::string& bytes) {
    if (const auto written = path.isEmpty() ? Result<void>() : io::writeFile(path, bytes); !written) {
        showProblems(window_, "Nothing was exported.", written.error());
    }
}

} // namespace lw::app
