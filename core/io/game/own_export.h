#pragma once

#include "core/base/result.h"

#include <QString>

namespace lw::io {

/// Refuses a file that holds anything but the array of biomes as Landwright exports it, in JSON or
/// TypeScript, since an export would wipe the rest. Other values, spacing and quotes don't matter.
Result<void> checkGameExportMayReplace(const QString& path);

} // namespace lw::io
