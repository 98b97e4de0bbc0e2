#pragma once

#include "core/kinds/kind_module.h"

namespace lw::classic {

KindModule kindModule();

} // namespace lw::classic
