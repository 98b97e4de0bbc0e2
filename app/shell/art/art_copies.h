#pragma once

#include "core/project/project.h"

#include <QString>

// Brings art into a project's folder, outside which it can't be used. No file is ever replaced.
namespace lw::app {

/// The path from the project's folder, if the file or folder is in it.
std::optional<std::string> pathInProject(const Project& project, const QString& path);

/// A tileset with its pictures, or a folder's sprites, go below "art". Gives the copy's path from the
/// project's folder.
Result<std::string> copyArtIn(const Project& project, const QString& path);

/// The files of the project's art that `earlier`, the folder that it has left, has and its own lacks.
QStringList artLeftIn(const Project& project, const std::string& earlier);
/// Copies those.
Result<void> copyArtFrom(const Project& project, const std::string& earlier);

} // namespace lw::app
