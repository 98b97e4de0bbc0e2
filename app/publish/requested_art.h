#pragma once

#include "app/publish/map_request.h"

// The game's own art in a request's maps.
namespace lw::app {

/// Gives the maps the project's art, and has their recipe follow it.
void addGameArt(const Project& project, MapStyle style, RequestedMaps& maps);

/// What is broken or missing in the art that the maps are drawn with, a sentence each.
std::vector<std::string> artNotices(const RequestedMaps& maps, MapStyle style = MapStyle::Game);

/// Only of the files that can't be used, for pictures that aren't asked for one by one.
std::vector<std::string> brokenArt(const Project& project, const std::string& kind);

/// For one map: a size at which each pixel of the game's tiles is as large as the next, or else the usual
/// one.
int suitedTileSize(const RequestedMaps& maps, MapStyle style = MapStyle::Game);

} // namespace lw::app
