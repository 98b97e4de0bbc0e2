#pragma once

#include "app/document/workspace.h"

class QMenu;

namespace lw::app {

/// Adds an entry for each format, which asks for a folder and writes the bookmarks and layouts to it.
void fillPackMenu(QMenu& menu, const Workspace& workspace, QWidget* window);

} // namespace lw::app
