#pragma once

#include "app/document/workspace.h"

class QWidget;

namespace lw::app {

/// Lists the resources, with how many the map has and where each lies, and leads to their grounds.
QWidget* makeResourcesPanel(Workspace& workspace);

} // namespace lw::app
