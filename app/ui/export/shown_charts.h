#pragma once

#include "app/document/workspace.h"
#include "app/ui/export/figure_host.h"

class QWidget;

namespace lw::app {

/// What `--baseline` would call the workspace's baseline; empty if it has no name.
std::string baselineNameOf(Workspace& workspace);

struct ChartInfo;
struct ChartSubject;

/// One of the project's charts as the workspace shows it, with the baseline where that makes a difference.
ShownFigure shownChart(Workspace& workspace, const ChartInfo& chart, const ChartSubject& subject);

/// The charts and tables that are visible in the window, those around `used` first.
std::vector<ShownFigure> figuresInSight(const QWidget& window, const QWidget* used);

} // namespace lw::app
