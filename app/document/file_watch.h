#pragma once

#include "app/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace lw::app {

/// Notices when another program changes the document's file, and reloads it if no edits would be lost.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    void check();
    /// Waits a moment first, since a writer may be halfway.
    void checkSoon();

signals:
    /// The document has edits of its own. The receiver must reload or diverge.
    void conflicted(const lw::Project& inFile);
    /// Not repeated while the problems stay the same.
    void unreadable(const lw::Diagnostics& problems);

private:
    void watch();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
    Diagnostics reported_;
    /// Set while a receiver may be asking the designer.
    bool checking_ = false;
};

} // namespace lw::app
