#pragma once

#include "app/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace lw::app {

/// Notices when another program may have changed the document's file.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    /// `path` gives another file of the document's to follow. It is asked again at each check.
    explicit FileWatch(Document& document, std::function<QString()> path = {});

    /// Waits a moment first, since a writer may be halfway.
    void checkSoon();

signals:
    /// Never while a dialog is open.
    void touched();

private:
    void check();
    void watch();

    std::function<QString()> path_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
};

} // namespace lw::app
