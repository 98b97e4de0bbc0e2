#include "core/io/files/file_set.h"

#include <QSaveFile>

#include <deque>

namespace lw::io {

Result<void> writeFiles(const std::vector<PendingFile>& files) {
    const auto failure = [](const QSaveFile& file) {
        return fail(file.fileName().toStdString(), "can't be written: " + file.errorString().toStdString());
    };
    std::deque<QSaveFile> staged;
    for (const auto& [path, bytes] : files) {
        QSaveFile& file = staged.emplace_back(path);
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush()) {
            return failure(file);
        }
    }
    for (QSaveFile& file : staged) {
        if (!file.commit()) {
            return failure(file);
        }
    }
    return {};
}

} // namespace lw::io
