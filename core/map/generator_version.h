#pragma once

#include "core/base/reader.h"

namespace lw {

/// Reads a generator's "version", and reports one above `latest`, whose maps can't be made here.
int readGeneratorVersion(const Reader& generator, int latest);

} // namespace lw
