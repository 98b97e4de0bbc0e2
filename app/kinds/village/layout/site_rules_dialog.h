#pragma once

#include "app/document/document.h"

class QWidget;

namespace lw::app {

/// Opens a window for one building's footprint and site rule, and for the rules that all buildings share.
/// Every change takes effect at once, as an undo step.
void showSiteRules(Document& document, const std::string& buildingId, QWidget* parent);

} // namespace lw::app
