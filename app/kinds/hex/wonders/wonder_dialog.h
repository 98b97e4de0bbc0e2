#pragma once

#include "app/document/document.h"

class QWidget;

namespace lw::app {

/// Opens a window beside the map in which each change to the wonder is an undo step.
void showWonderDialog(Document& document, const std::string& wonderId, QWidget* parent);

} // namespace lw::app
