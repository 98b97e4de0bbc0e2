#include "core/io/files/project_update.h"

#include "core/balance/merge.h"
#include "core/io/files/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QThread>

namespace lw::io {
namespace {

/// A lock whose owner has died is free at once. This is for one left by another machine.
constexpr std::chrono::seconds staleLockAge(10);
constexpr std::chrono::seconds longestLockWait(30);
constexpr unsigned long lockPollMilliseconds = 10;

} // namespace

Result<void> withProjectLock(const QString& path, const std::function<Result<void>()>& work) {
    // Through any link, so that every name for the file has the same lock.
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    QLockFile lock(file.dir().filePath('.' + file.fileName() + ".landwright-lock"));
    lock.setStaleLockTime(staleLockAge);
    // Where no lock can be made nothing can be written either, and the write will name the cause.
    for (const QDeadlineTimer deadline(longestLockWait);
         !lock.tryLock() && lock.error() == QLockFile::LockFailedError;) {
        if (deadline.hasExpired()) {
            return fail(path.toStdString(), "not saved: another Landwright is still writing it");
        }
        QThread::msleep(lockPollMilliseconds);
    }
    return work();
}

Result<void> saveChanges(const QString& path, const Project& loaded, const Project& edited) {
    return withProjectLock(path, [&] {
        return loadProject(path).and_then([&](const Project& inFile) -> Result<void> {
            if (inFile == loaded) {
                return saveProject(path, edited);
            }
            const Merge merge = mergeProjects({loaded, edited, inFile});
            if (merge.isClean()) {
                return saveProject(path, *merge.project);
            }
            Diagnostics problems = obstaclesOf(merge, "This command", "The file");
            problems.insert(problems.begin(), {"", "not saved: it was changed while this command ran"});
            return failWithin(path.toStdString(), problems);
        });
    });
}

} // namespace lw::io
