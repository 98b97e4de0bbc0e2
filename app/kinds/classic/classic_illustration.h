#pragma once

#include "app/map_art/illustration.h"

namespace lw::app {

std::unique_ptr<Illustration> illustrateClassic(const Map& map);

} // namespace lw::app
