#pragma once

#include "app/document/workspace.h"

class QWidget;

namespace lw::app {

/// Lets the designer choose the art of the kind in sight, for a project that has been saved. `dropped` is a
/// tileset or a folder of sprites to begin with; it may be empty.
void askForGameArt(Workspace& workspace, QWidget* parent, const QString& dropped);

/// Whether it is a tileset or a folder with pictures.
bool isArtPath(const QString& path);

} // namespace lw::app
