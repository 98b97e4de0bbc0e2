#pragma once

#include "core/kinds/kind_module.h"

// A small kind of map that only the tests have. It shows what adding one takes.
namespace lw::isles {

constexpr const char* kindId = "isles";
enum Tiles : Layer::Cell { Sea, Land };

KindModule kindModule();

} // namespace lw::isles
