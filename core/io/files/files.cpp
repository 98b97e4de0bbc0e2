#include "core/io/files/files.h"

#include "core/io/files/streamed_file.h"
#include "core/io/files/text_encoding.h"
#include "core/io/files/working_folder.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/format.h>

namespace lw::io {

Result<std::string> readFile(const QString& path) {
    const std::string place = path.toStdString();
    if (QFileInfo(WorkingFolder::locate(path)).isDir()) {
        return fail(place, "is a folder, not a file");
    }
    QFile file(WorkingFolder::locate(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(place, "can't be read: " + file.errorString().toStdString());
    }
    // A pipe has no size, so the limit is also kept while reading.
    constexpr auto limit = static_cast<qint64>(maxInputBytes);
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (file.size() > limit || bytes.size() > limit) {
        return fail(place, fmt::format("is larger than the limit of {} MB", maxInputBytes >> 20U));
    }
    if (file.error() != QFileDevice::NoError) {
        return fail(place, "can't be read: " + file.errorString().toStdString());
    }
    return bytes.toStdString();
}

Result<void> writeFile(const QString& path, std::string_view bytes) {
    StreamedFile file(path.toStdString());
    file.write(bytes);
    return file.finish();
}

Result<Project> loadProject(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes) {
        return fail(bytes.error());
    }
    auto project =
        decodeText(*bytes).and_then([](const DecodedText& file) { return Project::parse(file.text); });
    if (!project) {
        return failWithin(path.toStdString(), project.error());
    }
    return project->inFolder(QFileInfo(WorkingFolder::locate(path)).absolutePath().toStdString());
}

Result<void> saveProject(const QString& path, const Project& project) {
    const std::string text = project.text();
    if (text.size() > maxInputBytes) {
        return fail(path.toStdString(),
                    fmt::format("not saved: the project is larger than the limit of {} MB, and "
                                "couldn't be opened again",
                                maxInputBytes >> 20U));
    }
    return writeFile(path, text);
}

} // namespace lw::io
