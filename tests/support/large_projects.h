#pragma once

#include "core/project/project.h"

namespace lw::test {

/// The default project grown to this many biomes and goods, the same on every run. Each new good has a
/// building of its own, which is raw or needs earlier goods, and the baskets and foods take in some of them.
Project largeProject(int biomes, int goods);

inline Project threeTimesProject() {
    return largeProject(20, 64);
}

inline Project tenTimesProject() {
    return largeProject(64, 210);
}

} // namespace lw::test
