#pragma once

#include "app/publish/map_request.h"
#include "core/project/bookmarks.h"

#include <functional>

// A folder with a file for each chosen map, and an index of their notes and metrics.
namespace lw::app {

enum class PackFormat { Json, Csv, Tmx, Tmj, Png, Svg };
/// Also the files' extensions.
inline const std::vector<std::string> packFormatIds{"json", "csv", "tmx", "tmj", "png", "svg"};

struct PackLevel {
    /// Without the extension.
    std::string fileName;
    Bookmark place;
    std::optional<std::string> layout;
    std::string name;
};

PackLevel levelOf(const Project& project, const Bookmark& bookmark);
/// The bookmarks, then the layouts.
std::vector<PackLevel> levelsOf(const Project& project);

/// Writes the maps, then index.csv and index.json. Gives what people should know, a sentence each.
/// `goOn` is told how many maps are done, and may cancel. Paints, so it belongs on the window's thread.
Result<std::vector<std::string>> writePack(const Project& project, const std::vector<PackLevel>& levels,
                                           PackFormat format, const QString& folder,
                                           const std::function<bool(std::size_t)>& goOn = {});

} // namespace lw::app
