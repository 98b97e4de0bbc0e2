#pragma once

#include "app/kinds/kind_face.h"

namespace lw::app {

KindFace villageFace();

} // namespace lw::app
