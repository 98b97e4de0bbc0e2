#pragma once

#include "app/document/workspace.h"

class QWidget;

namespace lw::app {

/// The village generator's steps, to add to, reorder, switch off and tune; and the map's size.
QWidget* makeStepsPanel(Workspace& workspace);

} // namespace lw::app
