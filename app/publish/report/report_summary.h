#pragma once

#include "app/publish/report/report_facts.h"

namespace lw::app {

/// The report's first screen: what changed, strength before and after, failing checks and the best plan. It
/// keeps its height whatever the project, and links to the folds for what it leaves out.
std::string reportSummaryHtml(const ReportFacts& facts);

} // namespace lw::app
