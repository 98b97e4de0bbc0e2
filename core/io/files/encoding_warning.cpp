#include "core/io/files/encoding_warning.h"

#include "core/io/files/files.h"
#include "core/io/files/text_encoding.h"
#include "core/io/files/working_folder.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace lw::io {

std::optional<std::string> projectEncodingWarning(const QString& path) {
    // A pipe can't be read twice.
    if (!QFileInfo(WorkingFolder::locate(path)).isFile()) {
        return std::nullopt;
    }
    const auto file = readFile(path).and_then([](const std::string& bytes) { return decodeText(bytes); });
    if (!file || file->notices.empty()) {
        return std::nullopt;
    }
    return fmt::format(
        "The file isn't Unicode, so {} is assumed. If names look wrong, save it as UTF-8 in the "
        "program that wrote it.",
        assumedEncoding);
}

} // namespace lw::io
