#pragma once

#include "app/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace lw::app {

/// Notices when another program may have changed the document's file.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// Waits a moment first, since a writer may be halfway.
    void checkSoon();

signals:
    /// Never while a dialog is open.
    void touched();

private:
    void check();
    void watch();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
};

} // namespace lw::app
