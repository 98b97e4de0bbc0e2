#include "app/publish/report/report.h"

#include "app/publish/report/report_folds.h"
#include "app/publish/report/report_pictures.h"
#include "app/publish/report/report_style.h"
#include "app/publish/report/report_summary.h"
#include "core/base/text.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

struct ReportFold {
    const char* id;
    const char* title;
    const char* holds;
    std::vector<ReportPart> parts;
};

std::string reportHeadHtml(const Project& project, const ReportRequest& request) {
    const village::Rules& rules = project.village();
    const std::string summary = fmt::format(
        "{}: {}, {}, {}. Rates at {}.{}", request.projectName, counted(std::ssize(rules.biomes), "biome"),
        counted(std::ssize(rules.goods), "good"), counted(std::ssize(rules.buildings), "building"),
        describe(request.conditions), project.game() ? " Villages are from the game's generator." : "");
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<header><h1>{0}</h1><p class="note">{2}</p></header>
)",
                       io::escapeMarkup(request.title), reportStyle(), io::escapeMarkup(summary));
}

ReportPart partFromFacts(const SharedFacts& facts, std::string (*write)(const ReportFacts&)) {
    return {ReportPart::Thread::Any, [facts, write](const std::stop_token&) { return write(*facts); }};
}

std::vector<ReportFold> reportFolds(const SharedFacts& facts) {
    std::vector<ReportPart> strength = strengthChartParts(facts);
    strength.push_back(partFromFacts(facts, strengthFoldHtml));
    std::vector<ReportFold> folds{
        {"checks", "Checks and findings", "every one", {partFromFacts(facts, checksFoldHtml)}},
        {"strength", "Strength", "by basket, and the goods that earn it", std::move(strength)},
        {"plan",
         "The plan",
         "its buildings, shipments and limits",
         {planPicturePart(facts), partFromFacts(facts, planFoldHtml)}},
        {"tables",
         "Tables",
         "multipliers, rates, terrain and buildings",
         {partFromFacts(facts, tablesFoldHtml)}},
        {"charts", "Charts", "scores, and each good in every biome", goodsChartParts(*facts)},
        {"maps", "Maps", "one of each biome", biomeMapParts(facts->project, facts->request.seed)}};
    if (facts->notes.count() > 0) {
        folds.insert(folds.begin(),
                     {{"changes", "All changes", "in words", {partFromFacts(facts, changesFoldHtml)}},
                      {"effects",
                       "Their effects",
                       "on rates, deposits and scores",
                       {partFromFacts(facts, effectsFoldHtml)}}});
        folds.push_back({"values",
                         "Changed values",
                         "by their places in the project file",
                         {partFromFacts(facts, valuesFoldHtml)}});
    }
    return folds;
}

} // namespace

std::vector<ReportPart> reportParts(const Project& project, const ReportRequest& request) {
    const auto facts = std::make_shared<ReportFacts>(project, request);
    const int planningWork = static_cast<int>(project.village().goods.size());
    std::vector<ReportPart> parts{fixedReportPart(reportHeadHtml(project, request))};
    for (const auto find : {&ReportFacts::runChecks, &ReportFacts::findStrengths, &ReportFacts::findPlans}) {
        parts.push_back({ReportPart::Thread::Any,
                         [facts, find](const std::stop_token& stop) {
                             std::invoke(find, *facts, stop);
                             return std::string();
                         },
                         planningWork});
    }
    parts.push_back(partFromFacts(facts, reportSummaryHtml));
    for (ReportFold& fold : reportFolds(facts)) {
        // A link to what is inside a fold opens it.
        parts.push_back(fixedReportPart(fmt::format(
            "<details><summary><h2>{} <span class=\"note\">{}</span></h2></summary>\n<div id=\"{}\">\n",
            fold.title, fold.holds, fold.id)));
        std::ranges::move(fold.parts, std::back_inserter(parts));
        parts.push_back(fixedReportPart("</div></details>\n"));
    }
    parts.push_back(fixedReportPart("</body>\n</html>\n"));
    return parts;
}

Result<std::string> balanceReport(const Project& project, const ReportRequest& request) {
    std::string page;
    for (const ReportPart& part : reportParts(project, request)) {
        const auto html = part.html({});
        if (!html) {
            return fail(html.error());
        }
        page += *html;
    }
    return page;
}

} // namespace lw::app
