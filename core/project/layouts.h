#pragma once

#include "core/project/project.h"

namespace lw {

/// The layout on its biome's and seed's map under the project's present values.
Map layoutMap(const Project& project, const village::Layout& layout);

/// A layout that isn't in the project yet, with the civic buildings in place. Its id is unused, and its name
/// is `name`, numbered if that is taken.
village::Layout newLayout(const Project& project, const std::string& name, std::size_t biome, Seed seed,
                          std::optional<village::Paint> imported = std::nullopt);

} // namespace lw
