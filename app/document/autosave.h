#pragma once

#include "app/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace lw::app {

/// Unsaved edits left by a run that was killed. No other run is offered them while this lives.
struct Recovery {
    Project project;
    /// What the file held when they were made, if that is known.
    std::optional<Project> base;
    /// The project's own file; empty if it had none.
    QString path;
    QDateTime time;
    /// The recovery files' path without their extensions.
    QString stem;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Keeps a copy of the document in the user's data folder for as long as it has unsaved edits.
class Autosave final : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    /// An orderly end leaves nothing to recover.
    ~Autosave() override;

    bool writeNow();

    /// Newest first. Copies of runs that are still going aren't among them.
    static std::vector<Recovery> recoveries();

signals:
    /// Not repeated until a copy has been written again.
    void failed(const lw::Diagnostics& problems);

private:
    Result<void> writeBase();

    Document& document_;
    QString stem_;
    QLockFile lock_;
    QTimer timer_;
    /// The base that is on disk.
    std::optional<Project> writtenBase_;
    bool failing_ = false;
};

} // namespace lw::app
