#pragma once

#include "app/map_art/illustration.h"

namespace lw::app {

std::unique_ptr<Illustration> illustrateHex(const Map& map);
std::unique_ptr<Markings> markHex(const Map& map);

} // namespace lw::app
