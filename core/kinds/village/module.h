#pragma once

#include "core/kinds/kind_module.h"

namespace lw::village {

KindModule kindModule();

} // namespace lw::village
