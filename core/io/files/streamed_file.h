#pragma once

#include "core/base/result.h"

#include <QFileDevice>

#include <memory>
#include <optional>

namespace lw::io {

/// Whether the path is a pipe, a device or one of this program's open descriptors, such as /dev/stdout.
bool isStream(const QString& path);

/// Every write goes through this. A file appears whole or not at all; a stream is written to, never replaced.
class StreamedFile {
public:
    /// No path means standard output.
    explicit StreamedFile(const std::optional<std::string>& path);

    /// False once anything has failed; finish() then says what.
    bool write(std::string_view bytes);
    /// Puts the file in its place.
    Result<void> finish();

private:
    std::string place_;
    std::unique_ptr<QFileDevice> file_;
    std::optional<std::string> failure_;
};

} // namespace lw::io
