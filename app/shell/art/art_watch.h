#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>
#include <memory>

namespace lw::app {

class GameArt;

/// Notices when an artist may have saved one of the art's files.
class ArtWatch {
public:
    /// `touched` is called a moment later, since a writer may be halfway. It should call follow() again:
    /// replacing a file ends the watch on it.
    explicit ArtWatch(const std::function<void()>& touched);

    /// Null for none.
    void follow(const std::shared_ptr<const GameArt>& art);

private:
    QFileSystemWatcher watcher_;
    QTimer timer_;
};

} // namespace lw::app
