#pragma once

#include "app/document/document.h"

class QWidget;

namespace lw::app {

/// Opens the window that edits where a resource lies, in place of any that is open.
void showGroundsDialog(Document& document, const std::string& resourceId, QWidget* parent);

} // namespace lw::app
