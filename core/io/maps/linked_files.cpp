#include "core/io/maps/linked_files.h"

#include "core/io/files/files.h"
#include "core/io/files/text_encoding.h"
#include "core/io/files/working_folder.h"
#include "core/io/maps/tiled/tiled_json.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {

std::string LinkedFiles::pathOf(const std::string& reference) const {
    return pathFrom(folder_, reference);
}

Result<std::shared_ptr<const Json>> LinkedFiles::read(const std::string& reference) {
    const std::string path = pathOf(reference);
    auto found = read_.find(path);
    if (found == read_.end()) {
        found = read_.emplace(path, load(path)).first;
    }
    return found->second;
}

Result<std::shared_ptr<const Json>> LinkedFiles::load(const std::string& path) {
    if (read_.size() >= maxFiles || bytes_ > maxBytes) {
        return fail("",
                    fmt::format("a map may refer to {} files, of {} MB in all", maxFiles, maxBytes >> 20U));
    }
    // A pipe or a device might never end.
    if (!QFileInfo(WorkingFolder::locate(QString::fromStdString(path))).isFile()) {
        return fail("", "there is no such file");
    }
    return readFile(QString::fromStdString(path))
        .and_then([this](const std::string& bytes) {
            bytes_ += bytes.size();
            return decodeText(bytes);
        })
        .and_then([](const DecodedText& file) { return parseTiledText(file.text); })
        .map([](Json json) { return std::make_shared<const Json>(std::move(json)); });
}

Result<std::string> confinedTo(const std::string& folder, const std::string& path) {
    const QFileInfo root(QString::fromStdString(folder));
    const QFileInfo file(QString::fromStdString(path));
    const auto isWithin = [](const QString& outer, const QString& inner) {
        return !outer.isEmpty() && (inner + '/').startsWith(outer.endsWith('/') ? outer : outer + '/');
    };
    // First by its spelling, so that the message doesn't tell what exists elsewhere.
    if (!isWithin(QDir::cleanPath(root.absoluteFilePath()), QDir::cleanPath(file.absoluteFilePath()))) {
        return fail("", "it is outside the project's folder");
    }
    if (!file.exists()) {
        return fail("", "there is no such file");
    }
    if (!isWithin(root.canonicalFilePath(), file.canonicalFilePath())) {
        return fail("", "it is a link that leads out of the project's folder");
    }
    return path;
}

std::string folderOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).path().toStdString();
}

std::string pathFrom(const std::optional<std::string>& folder, const std::string& reference) {
    if (!folder || reference.empty()) {
        return {};
    }
    return QDir::cleanPath(QDir(QString::fromStdString(*folder))
                               .filePath(QString::fromStdString(reference).replace('\\', '/')))
        .toStdString();
}

} // namespace lw::io
