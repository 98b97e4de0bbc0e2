#pragma once

#include "app/kinds/kind_face.h"

namespace lw::isles {

/// The colour of the dot that its art puts on land.
constexpr QRgb beaconColor = 0xFFFF00FF;

app::KindFace face();

} // namespace lw::isles
