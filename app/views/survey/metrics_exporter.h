#pragma once

#include "core/io/results/survey_writer.h"

class QWidget;

namespace lw::app {

/// Asks for a file and writes the table to it in the background, with progress and Cancel.
void exportMetrics(QWidget* parent, const io::MetricsExport& table);

} // namespace lw::app
