#include "app/shell/file_actions.h"

#include "app/document/typing.h"
#include "app/ui/dialogs.h"

#include "app/paint/qt_values.h"
#include "core/project/templates.h"
#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace lw::app {
namespace {

constexpr const char* projectFilter = "Landwright projects (*.landwright *.json);;All files (*)";
constexpr const char* recentKey = "recentFiles";
constexpr int recentCount = 8;

} // namespace

FileActions::FileActions(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window), autosave_(document), watch_(document) {
    connect(&watch_, &FileWatch::conflicted, this, &FileActions::askAboutOutsideChange);
    connect(&watch_, &FileWatch::unreadable, this, [this](const Diagnostics& problems) {
        showProblems(
            window_,
            "The file was changed outside Landwright and can't be read. The open project is as it was.",
            problems);
    });
    connect(&autosave_, &Autosave::failed, this, [this](const Diagnostics& problems) {
        showProblems(window_, "The recovery copy can't be written, so save your edits soon.", problems);
    });
    // Network drives don't announce changes.
    connect(qApp, &QApplication::applicationStateChanged, &watch_, &FileWatch::checkSoon);
}

void FileActions::addTo(QMenu& menu) {
    menu.addAction("&New", QKeySequence::New, this, [this] {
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
        if (const QString path = askOpenPath(window_, "Open Project", projectFilter); !path.isEmpty()) {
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
    if (!confirmDiscard()) {
        return;
    }
    if (const auto opened = document_.open(path); !opened) {
        showProblems(window_, "The project can't be opened. Nothing was changed.", opened.error());
    } else {
        rememberRecent();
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
            document_.recover(recovery.project, recovery.path);
            if (autosave_.writeNow()) {
                recovery.discard();
            }
            return;
        }
    }
}

void FileActions::askAboutOutsideChange(const Project& inFile) {
    QMessageBox box(QMessageBox::Question, "Landwright",
                    QFileInfo(document_.path()).fileName() +
                        " was changed outside Landwright, and you have unsaved edits.",
                    QMessageBox::NoButton, window_);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(
        "If you reload, Undo brings your edits back. If you keep them, saving replaces the outside change.");
    const QPushButton* reload = box.addButton("Reload", QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton("Keep My Edits", QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() == reload) {
        document_.reload(inFile);
    } else {
        document_.divergeFrom(inFile);
    }
}

bool FileActions::save() {
    // A change that hasn't been noticed yet mustn't be overwritten unasked.
    finishTyping();
    watch_.check();
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileActions::saveAs() {
    const QString path =
        askSavePath(window_, "Save Project",
                    document_.path().isEmpty() ? "untitled.landwright" : document_.path(), projectFilter);
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path) {
    finishTyping();
    const auto saved = document_.saveAs(path);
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
