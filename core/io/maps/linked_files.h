#pragma once

#include "core/base/json.h"

#include <map>
#include <memory>
#include <optional>

namespace lw::io {

/// The tilesets, templates and levels that a map keeps in files of their own. Each is read once.
class LinkedFiles {
public:
    static constexpr std::size_t maxFiles = 256;
    static constexpr std::size_t maxBytes = 4 * maxInputBytes;

    /// The folder that the map is in. Without one, no file is read.
    explicit LinkedFiles(std::optional<std::string> folder) : folder_(std::move(folder)) {}

    /// Where a reference in the map leads; empty if nowhere.
    std::string pathOf(const std::string& reference) const;
    /// JSON as it is, and Tiled's XML as its JSON would be.
    Result<std::shared_ptr<const Json>> read(const std::string& reference);

private:
    Result<std::shared_ptr<const Json>> load(const std::string& path);

    std::optional<std::string> folder_;
    std::map<std::string, Result<std::shared_ptr<const Json>>> read_;
    std::size_t bytes_ = 0;
};

/// The same path, if it is that of something in the folder or below it, wherever its symbolic links lead.
Result<std::string> confinedTo(const std::string& folder, const std::string& path);

std::string folderOf(const std::string& path);
/// Where a reference in a file of this folder leads; empty without either.
std::string pathFrom(const std::optional<std::string>& folder, const std::string& reference);

} // namespace lw::io
