#pragma once

#include <string>

namespace lw::app {

class Workbench;
class Workspace;

/// Paint and pieces on any kind of world, with its starts and its broken rules.
Workbench* makeWorldBench(Workspace& workspace, const std::string& kind);

} // namespace lw::app
