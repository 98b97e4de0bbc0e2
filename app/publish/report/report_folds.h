#pragma once

#include "app/publish/report/report_facts.h"

// The text and tables of the report's folds, as HTML.
namespace lw::app {

// These three need a baseline.
std::string changesFoldHtml(const ReportFacts& facts);
std::string effectsFoldHtml(const ReportFacts& facts);
std::string valuesFoldHtml(const ReportFacts& facts);

std::string checksFoldHtml(const ReportFacts& facts);
std::string strengthFoldHtml(const ReportFacts& facts);
std::string planFoldHtml(const ReportFacts& facts);
std::string tablesFoldHtml(const ReportFacts& facts);

} // namespace lw::app
