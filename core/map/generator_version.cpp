#include "core/map/generator_version.h"

#include <fmt/format.h>

namespace lw {

int readGeneratorVersion(const Reader& generator, int latest) {
    const int version = generator["version"].integer({1, 1000});
    if (version > latest) {
        generator["version"].report(
            fmt::format("generator {} is from a newer Landwright; this one knows up to {}", version, latest));
    }
    return version;
}

} // namespace lw
