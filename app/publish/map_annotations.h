#pragma once

#include "app/publish/map_request.h"

namespace lw::app {

/// Gives a lone map the annotations of its bookmark, layout or world, unless the request leaves them out. The
/// scene must have its area.
void addAnnotations(const Project& project, const MapRequest& request, RequestedMaps& maps);

/// The request with the biome and seed of its kind's bookmark that has this note.
Result<MapRequest> atBookmark(const Project& project, MapRequest request, std::string_view note);

} // namespace lw::app
