#pragma once

#include "core/project/project.h"

#include <QString>

#include <functional>

// Rewriting a project that others may be rewriting too.
namespace lw::io {

/// Runs `work` while no other Landwright writes the project at `path`. It should only read and write.
Result<void> withProjectLock(const QString& path, const std::function<Result<void>()>& work);

/// Saves what `edited` changes from `loaded`, keeping whatever else has changed in the file since it was
/// loaded. If both changed a value, nothing is written.
Result<void> saveChanges(const QString& path, const Project& loaded, const Project& edited);

} // namespace lw::io
