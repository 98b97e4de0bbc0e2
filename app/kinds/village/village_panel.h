#pragma once

#include "app/document/workspace.h"
#include "app/ui/map/side_panel.h"

namespace lw::app {

/// The production chart or, while a step is lit, how many tiles each clause of its rule removes.
SidePanel* makeVillagePanel(Workspace& workspace);

} // namespace lw::app
