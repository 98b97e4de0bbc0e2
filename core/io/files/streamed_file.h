#pragma once

#include "core/base/result.h"

#include <QSaveFile>

#include <optional>

namespace lw::io {

/// Output too long to hold in memory. A file appears whole or not at all, as with writeFile.
class StreamedFile {
public:
    /// No path means standard output.
    explicit StreamedFile(const std::optional<std::string>& path);

    /// False once anything has failed; finish() then says what.
    bool write(std::string_view bytes);
    Result<void> finish();

private:
    std::string place_;
    std::optional<QSaveFile> file_;
    std::optional<std::string> failure_;
};

} // namespace lw::io
