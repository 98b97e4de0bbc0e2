#pragma once

#include "app/publish/map_request.h"

namespace lw::app {

/// A layout that has paint on the one generated map that is asked for, which therefore lacks it; or null.
const village::Layout* layoutWithOmittedPaint(const Project& project, const MapRequest& request);

/// Such as: The layout "Outpost" has 9 painted tiles on this map
std::string paintInWords(const village::Layout& layout);

} // namespace lw::app
