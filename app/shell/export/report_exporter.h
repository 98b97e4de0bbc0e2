#pragma once

#include "app/publish/report/report.h"

class QString;
class QWidget;

namespace lw::app {

/// Writes the report in the background, with progress and Cancel. The project may be edited meanwhile.
void writeReport(QWidget* parent, const Project& project, const ReportRequest& request, const QString& path);

} // namespace lw::app
