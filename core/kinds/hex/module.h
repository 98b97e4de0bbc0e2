#pragma once

#include "core/kinds/kind_module.h"

namespace lw::hexworld {

KindModule kindModule();

} // namespace lw::hexworld
