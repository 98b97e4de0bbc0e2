#include "app/document/file_watch.h"

#include "app/document/typing.h"
#include "core/io/files/files.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace lw::app {

FileWatch::FileWatch(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setInterval(250);
    connect(&timer_, &QTimer::timeout, this, &FileWatch::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &timer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::checkSoon);
    connect(&document_, &Document::fileStateChanged, this, &FileWatch::watch);
    watch();
}

void FileWatch::checkSoon() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void FileWatch::check() {
    // A dialog holds positions in the project that it was opened on, so a reload waits until it has closed.
    const bool mustWait = checking_ || QApplication::activeModalWidget() != nullptr;
    if (mustWait) {
        checkSoon();
    }
    if (mustWait || document_.path().isEmpty()) {
        return;
    }
    const QScopedValueRollback busy(checking_, true);
    watch();
    if (!QFileInfo::exists(document_.path())) {
        // The open project is now the only copy, so closing must ask.
        document_.divergeFrom(std::nullopt);
        return;
    }
    const auto inFile = io::loadProject(document_.path());
    if (const Diagnostics problems = problemsOf(inFile);
        std::exchange(reported_, problems) != problems && !inFile) {
        emit unreadable(problems);
    }
    if (!inFile) {
        return;
    }
    const bool changed = *inFile != document_.savedProject();
    if (changed) {
        finishTyping();
    }
    const bool edited = document_.project() != document_.savedProject();
    if (changed && edited && *inFile != document_.project()) {
        emit conflicted(*inFile);
    } else if (changed || (!edited && document_.undoStack().cleanIndex() < 0)) {
        document_.reload(*inFile);
    }
}

void FileWatch::watch() {
    // The folder too: replacing a file, as git and careful editors do, ends the watch on it.
    QStringList wanted;
    if (const QFileInfo file(document_.path()); !document_.path().isEmpty()) {
        wanted = {file.filePath(), file.path()};
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.removeOne(path)) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

} // namespace lw::app
