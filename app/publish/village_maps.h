#pragma once

#include "app/publish/map_request.h"

// What only villages have: layouts, maps from other programs, and sites for buildings.
namespace lw::app {

/// The request with the biome and seed of its layout or file.
Result<MapRequest> withVillageSource(const Project& project, MapRequest request);

/// Puts the request's layout or file, and its overlay, on the generated maps.
Result<void> addVillageParts(const Project& project, const MapRequest& request, RequestedMaps& maps);

/// A layout that has paint on the one generated map that is asked for, which therefore lacks it; or null.
const village::Layout* layoutWithOmittedPaint(const Project& project, const MapRequest& request);

/// Such as: The layout "Outpost" has 9 painted tiles on this map
std::string paintInWords(const village::Layout& layout);

} // namespace lw::app
