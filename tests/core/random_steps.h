#pragma once

#include "core/base/random.h"
#include "core/project/project.h"

namespace lw::test {

/// The default project with three more terrains, and random steps of every type in place of its own. Its
/// first biome overrides some of their settings.
Project projectWithRandomSteps(RandomStream& random, int size);

} // namespace lw::test
