#pragma once

#include "app/publish/map_request.h"
#include "core/io/maps/village_file.h"

// The options of a request that say how to read a village's file.
namespace lw::app {

io::VillageFileOptions villageFileOptions(const MapRequest& request);

/// The name of the first that is given, apart from --tile; null if none is.
const char* firstVillageFileOption(const MapRequest& request);

void addVillageFileOptions(const MapRequest& request, io::Recipe& recipe);

} // namespace lw::app
