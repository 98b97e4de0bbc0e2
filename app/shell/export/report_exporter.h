#pragma once

#include "app/publish/report/report.h"

class QString;
class QWidget;

namespace lw::app {

class NoticeBar;

/// Writes the report in the background, with progress and Cancel. The project may be edited meanwhile, so a
/// notice says when it is done.
void writeReport(NoticeBar& notices, const Project& project, const ReportRequest& request,
                 const QString& path);

} // namespace lw::app
