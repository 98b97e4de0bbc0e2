#pragma once

#include "app/publish/report/report_facts.h"

// The pictures in the report's folds.
namespace lw::app {

using SharedFacts = std::shared_ptr<const ReportFacts>;

ReportPart fixedReportPart(std::string html);

std::vector<ReportPart> strengthChartParts(const SharedFacts& facts);
ReportPart planPicturePart(const SharedFacts& facts);
std::vector<ReportPart> goodsChartParts(const ReportFacts& facts);
std::vector<ReportPart> biomeMapParts(const Project& project, Seed seed);

} // namespace lw::app
