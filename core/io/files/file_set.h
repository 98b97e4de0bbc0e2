#pragma once

#include "core/base/result.h"

#include <QString>

namespace lw::io {

struct PendingFile {
    QString path;
    std::string bytes;
};

/// Writes files that belong together: none takes its place until all are on the disk.
Result<void> writeFiles(const std::vector<PendingFile>& files);

} // namespace lw::io
