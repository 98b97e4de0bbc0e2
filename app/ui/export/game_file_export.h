#pragma once

class QWidget;

namespace lw::app {

class Workspace;

/// Asks where to write the finished map in sight for its game, and tells what the game won't get. The kind
/// must have a game's format.
void exportGameFile(const Workspace& workspace, QWidget* parent);

} // namespace lw::app
