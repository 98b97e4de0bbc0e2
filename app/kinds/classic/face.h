#pragma once

#include "app/kinds/kind_face.h"

namespace lw::app {

KindFace classicFace();

} // namespace lw::app
