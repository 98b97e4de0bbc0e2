#include "app/shell/file_actions.h"

#include "app/document/typing.h"
#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/other_project.h"
#include "app/ui/table/import/import_dialog.h"
#include "core/io/files/files.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/project/templates.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace lw::app {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr int recentCount = 8;

} // namespace

FileActions::FileActions(Document& document, NoticeBar& notices, QWidget* window)
    : QObject(window), document_(document), window_(window), autosave_(document),
      outside_(document, notices, window) {
    connect(&autosave_, &Autosave::failed, this, [this](const Diagnostics& problems) {
        showProblems(window_, "The recovery copy can't be written, so save your edits soon.", problems);
    });
}

void FileActions::addTo(QMenu& menu) {
    menu.addAction("&New Default Game", QKeySequence::New, this, [this] {
        if (confirmDiscard()) {
            document_.startNew();
        }
    });
    for (const ProjectTemplate& start : std::span(projectTemplates()).subspan(1)) {
        QAction* action = menu.addAction(qt("New " + start.name + " Project"), this, [this, &start] {
            if (confirmDiscard()) {
                document_.startNew(start.project());
            }
        });
        action->setStatusTip(qt(start.description));
    }
    menu.addAction("&Open…", QKeySequence::Open, this, [this] {
        if (const QString path = askOpenPath(
                window_, "Open Project",
                "Landwright projects and workbooks (*.landwright *.json *.xlsx *.xlsm *.ods);;All files (*)");
            !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu.addMenu("Open &Recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    menu.addAction("&Save", QKeySequence::Save, this, &FileActions::save);
    menu.addAction("Save &As…", QKeySequence("Ctrl+Shift+S"), this, &FileActions::saveAs);
}

void FileActions::open(const QString& path) {
    if (const std::string bytes = QFileInfo(path).isFile() ? io::readFile(path).value_or("") : "";
        io::isWorkbook(bytes)) {
        ImportDialog(document_, path, bytes, std::nullopt, window_).exec();
        return;
    }
    if (!confirmDiscard()) {
        return;
    }
    if (const auto opened = document_.open(path)) {
        rememberRecent();
    } else if (!outside_.openIfConflicted(path)) {
        showProblems(window_, "The project can't be opened. Nothing was changed.", opened.error());
    }
}

bool FileActions::confirmDiscard() {
    finishTyping();
    if (!document_.isModified()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        window_, "Landwright", "The project has unsaved edits. Save them?",
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::offerRecovery() {
    for (const Recovery& recovery : Autosave::recoveries()) {
        const QString name =
            recovery.path.isEmpty() ? "an untitled project" : QDir::toNativeSeparators(recovery.path);
        QMessageBox box(QMessageBox::Question, "Landwright",
                        QString("Landwright stopped with unsaved edits to %1, last changed %2. Recover them?")
                            .arg(name, QLocale().toString(recovery.time, QLocale::ShortFormat)),
                        QMessageBox::Discard, window_);
        box.setTextFormat(Qt::PlainText);
        QPushButton* recover = box.addButton("Recover", QMessageBox::AcceptRole);
        box.addButton("Ask Next Time", QMessageBox::RejectRole);
        box.setDefaultButton(recover);
        if (box.exec() == QMessageBox::Discard) {
            recovery.discard();
        } else if (box.clickedButton() == recover && confirmDiscard()) {
            document_.recover(recovery.project, recovery.base, recovery.path);
            if (autosave_.writeNow()) {
                recovery.discard();
            }
            outside_.check();
            return;
        }
    }
}

bool FileActions::save() {
    using enum OutsideChanges::Verdict;
    finishTyping();
    // The file may change again while a question about it is open.
    Result<SaveOutcome> outcome = SaveOutcome::FileChanged;
    while (outcome == SaveOutcome::FileChanged) {
        const auto verdict = document_.path().isEmpty() ? SaveElsewhere : outside_.prepareToSave();
        if (verdict != Save) {
            return verdict == SaveElsewhere && saveAs();
        }
        outcome = document_.save();
    }
    return reportSave(outcome.map([](SaveOutcome) {}));
}

bool FileActions::saveAs() {
    finishTyping();
    const QString path =
        askSavePath(window_, "Save Project",
                    document_.path().isEmpty() ? "untitled.landwright" : document_.path(), projectFilter);
    if (path.isEmpty()) {
        return false;
    }
    const bool isOwnFile = QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(document_.path());
    return isOwnFile ? save() : reportSave(document_.saveAs(path));
}

bool FileActions::reportSave(const Result<void>& saved) {
    if (saved) {
        rememberRecent();
    } else {
        showProblems(window_, "The project was not saved. Your edits are still here.", saved.error());
    }
    return saved.has_value();
}

void FileActions::rememberRecent() {
    QSettings settings;
    QStringList paths = settings.value(recentKey).toStringList();
    paths.removeAll(document_.path());
    paths.prepend(document_.path());
    settings.setValue(recentKey, paths.mid(0, recentCount));
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction("No recent projects")->setEnabled(false);
    }
}

} // namespace lw::app
