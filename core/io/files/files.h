#pragma once

#include "core/project/project.h"

#include <QString>

namespace lw::io {

/// The whole file. One over the input limit is refused without being read.
Result<std::string> readFile(const QString& path);

/// Writes all of it or nothing: on any failure, a file already there is left as it was.
/// A pipe or a device is written to, and stays what it is.
Result<void> writeFile(const QString& path, std::string_view bytes);

Result<Project> loadProject(const QString& path);

/// Refuses to write what loadProject would refuse to read.
Result<void> saveProject(const QString& path, const Project& project);

} // namespace lw::io
