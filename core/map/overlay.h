#pragma once

#include "core/map/map.h"

// Layers of numbers, shown over the terrain.
namespace lw {

/// The map's layers of numbers.
std::vector<const Layer*> overlaysOf(const Map& map);

/// Null unless the map has a layer of numbers with this id.
const Layer* findOverlay(const Map& map, std::string_view id);

/// A layer of numbers as a layer of classes: one for each number on it or on its scale, lowest and palest
/// first.
Layer classified(const Layer& numbers);

} // namespace lw
