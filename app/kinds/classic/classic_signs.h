#pragma once

#include "app/map_art/markings.h"

#include <memory>

namespace lw::app {

class Sprite;

/// On a whole world, specials and huts give way to the land: they are specks, and then nothing.
constexpr int smallestSpeckTile = 6;
constexpr int smallestPicturedTile = 18;

/// The file NAME.svg in resources/art/classic.
Sprite& classicSprite(const std::string& name);
/// Null for a terrain that has shields instead.
Sprite* specialSprite(Layer::Cell terrain);

/// The key to a classic world's starts, dwellings and specials.
std::unique_ptr<Markings> markClassic(const Map& map);

} // namespace lw::app
