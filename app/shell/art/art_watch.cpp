#include "app/shell/art/art_watch.h"

#include "app/map_art/game/game_art.h"
#include "core/io/maps/linked_files.h"

#include <QFileInfo>
#include <QSet>

namespace lw::app {

ArtWatch::ArtWatch(const std::function<void()>& touched) {
    timer_.setSingleShot(true);
    timer_.setInterval(200);
    QObject::connect(&timer_, &QTimer::timeout, &timer_, touched);
    QObject::connect(&watcher_, &QFileSystemWatcher::fileChanged, &timer_, qOverload<>(&QTimer::start));
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &timer_, qOverload<>(&QTimer::start));
}

void ArtWatch::follow(const std::shared_ptr<const GameArt>& art) {
    QSet<QString> wanted;
    for (QString path : art ? art->paths() : QStringList()) {
        // Each folder above it too, where it may come back.
        for (; !wanted.contains(path) && path.size() >= QString::fromStdString(art->source().folder).size() &&
               !QFileInfo(path).isRoot();
             path = QFileInfo(path).path()) {
            if (io::confinedTo(art->source().folder, path.toStdString())) {
                wanted += path;
            }
        }
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
        // It may have changed between being read and being watched.
        if (!art->isCurrent()) {
            timer_.start();
        }
    }
}

} // namespace lw::app
