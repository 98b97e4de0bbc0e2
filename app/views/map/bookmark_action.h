#pragma once

#include "app/document/workspace.h"

class QAction;

namespace lw::app {

/// Makes the action a switch for whether the map in sight is bookmarked.
void makeBookmarkSwitch(QAction& action, Workspace& workspace);

} // namespace lw::app
