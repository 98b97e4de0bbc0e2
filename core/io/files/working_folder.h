#pragma once

#include <QString>

namespace lw::io {

/// While it lives, the files that this thread reads are looked for from this folder. Unlike the process's
/// own, it is nothing to other threads.
class WorkingFolder {
public:
    explicit WorkingFolder(QString folder);
    ~WorkingFolder();
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;

    /// The path as the system must be given it.
    static QString locate(const QString& path);

private:
    QString folder_;
    const WorkingFolder* outer_;
};

} // namespace lw::io
