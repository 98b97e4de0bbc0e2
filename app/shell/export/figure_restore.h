#pragma once

#include "app/document/workspace.h"
#include "app/publish/figure_request.h"

class QWidget;

namespace lw::app {

/// Shows what an exported PNG or SVG file shows. If it was made with other values than the project's, the
/// designer chooses whether to take those, as one undo step.
void restoreFigure(const QString& path, Workspace& workspace, QWidget& window);

/// Goes to the view that has such a figure, and has it shown there.
void showRequest(const FigureRequest& request, Workspace& workspace, QWidget& window);

} // namespace lw::app
