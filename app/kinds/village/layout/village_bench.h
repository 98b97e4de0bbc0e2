#pragma once

namespace lw::app {

class Workbench;
class Workspace;

/// Buildings and paint on the map, with the ledger of what they make.
Workbench* makeVillageBench(Workspace& workspace);

} // namespace lw::app
