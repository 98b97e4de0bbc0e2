#include "app/document/file_watch.h"

#include <QApplication>
#include <QFileInfo>

namespace lw::app {

FileWatch::FileWatch(Document& document, std::function<QString()> path)
    : path_(path ? std::move(path) : [&document] { return document.path(); }) {
    timer_.setSingleShot(true);
    timer_.setInterval(250);
    connect(&timer_, &QTimer::timeout, this, &FileWatch::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &timer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::checkSoon);
    connect(&document, &Document::fileStateChanged, this, &FileWatch::watch);
    watch();
}

void FileWatch::checkSoon() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void FileWatch::check() {
    // A dialog holds positions in the project that it was opened on, so a reload waits until it has closed.
    if (QApplication::activeModalWidget() != nullptr) {
        checkSoon();
    } else {
        watch();
        emit touched();
    }
}

void FileWatch::watch() {
    // The folder too: replacing a file, as git and careful editors do, ends the watch on it.
    QStringList wanted;
    if (const QFileInfo file(path_()); !file.filePath().isEmpty()) {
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
