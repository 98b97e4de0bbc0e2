#pragma once

#include <QString>

#include <optional>
#include <string>

namespace lw::io {

/// Says which encoding is assumed for a project file that isn't Unicode, and what to do if that is wrong.
std::optional<std::string> projectEncodingWarning(const QString& path);

} // namespace lw::io
