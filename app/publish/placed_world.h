#pragma once

#include "app/publish/map_request.h"
#include "core/map/edited_world.h"

namespace lw::app {

/// The subject's world, after the placement stages that the request names.
Result<EditedWorld> placedWorld(const Project& project, const MapKind& kind, const MapSubject& subject,
                                const MapRequest& request);

} // namespace lw::app
