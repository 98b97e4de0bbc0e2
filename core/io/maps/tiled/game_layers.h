#pragma once

#include "core/io/maps/tiled/tiled_map.h"

// A map in the game's tiles can't say by them alone what each tile is: a shore stands for water and for land.
// So it also has hidden layers in Landwright's tiles, which hold until a tile is painted over in Tiled.
namespace lw::io {

/// A property of each layer of art: the name of the hidden layer that it shows.
constexpr const char* showsProperty = "shows";
/// A property of a building that is a sprite: "X,Y,WIDTH,HEIGHT" in pixels from the picture's upper left
/// corner.
constexpr const char* footprintProperty = "footprint";

/// The map as it would be in Landwright's tiles alone, with what has been painted since. Any other map stays
/// as it is.
TiledMap withoutGameLayers(TiledMap map);

} // namespace lw::io
