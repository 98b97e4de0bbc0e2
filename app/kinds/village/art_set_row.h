#pragma once

class QWidget;

namespace lw::app {

class Workspace;

/// Chooses the art set of the biome in sight.
QWidget* makeArtSetRow(Workspace& workspace);

} // namespace lw::app
