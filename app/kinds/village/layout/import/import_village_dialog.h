#pragma once

#include "app/kinds/village/layout/layout_editor.h"

class QWidget;

namespace lw::app {

/// Reads a village from another program's file, asks what its tile ids mean, and adds it as a layout.
void importVillage(LayoutEditor& editor, const QString& path, QWidget* parent);

} // namespace lw::app
