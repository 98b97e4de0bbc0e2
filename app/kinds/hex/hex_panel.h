#pragma once

#include "app/document/workspace.h"
#include "app/ui/map/side_panel.h"

namespace lw::app {

/// Starts side by side, the wonders with their funnels, charts of fairness, and village sites.
SidePanel* makeHexPanel(Workspace& workspace);

} // namespace lw::app
