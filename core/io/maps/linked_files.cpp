#include "core/io/maps/linked_files.h"

#include "core/io/files/files.h"
#include "core/io/files/text_encoding.h"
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
    if (!QFileInfo(QString::fromStdString(path)).isFile()) {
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
