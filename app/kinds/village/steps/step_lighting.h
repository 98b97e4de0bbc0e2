#pragma once

#include "app/document/workspace.h"

namespace lw::app {

/// The id of the step whose tiles are lit; empty if none is.
std::string litStep(const Workspace& workspace);

/// An empty id puts the light out.
void lightStep(Workspace& workspace, const std::string& id);

} // namespace lw::app
