#pragma once

#include "app/kinds/hex/art/hex_layers.h"
#include "app/map_art/landscape/rivers.h"

// A hex world in the terms of a landscape.
namespace lw::app {

/// Nothing for a feature that a landscape doesn't know.
std::optional<Cover> coverOfFeature(std::string_view id);
Relief reliefOfElevation(std::string_view id);

LandGrid hexLand(const HexLayers& layers);
/// A political map: the land takes its region's colour outright, since a tint over green would be mud. Woods
/// are a darker shade, and land in no region is grey.
LandGrid hexLandByRegion(const HexLayers& layers, const Layer& regions);
Drainage hexDrainage(const HexLayers& layers);

} // namespace lw::app
