#pragma once

#include "core/map/map.h"

#include <QString>

namespace lw::test {

/// Only what the first release had is hashed, and by id, so that later ones may add layers and markers.
QString hashOf(const Map& map);

} // namespace lw::test
