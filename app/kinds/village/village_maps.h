#pragma once

#include "app/publish/map_request.h"

// What only villages have: layouts, maps from other programs, and sites for buildings.
namespace lw::app {

/// The request with the biome and seed of its layout or file.
Result<MapRequest> withVillageSource(const Project& project, MapRequest request);

/// Puts the request's layout or file, and its overlay, on the generated maps.
Result<void> addVillageParts(const Project& project, const MapRequest& request, RequestedMaps& maps);

} // namespace lw::app
