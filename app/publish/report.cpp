#include "app/publish/report.h"

#include "app/charts/balance_charts.h"
#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/charts/worth_charts.h"
#include "app/publish/html_table.h"
#include "app/publish/map_request.h"
#include "core/balance/findings.h"
#include "core/base/text.h"
#include "core/io/pages/markup.h"
#include "core/io/results/diff_writer.h"
#include "core/planner/worth/mixed_realm.h"
#include "core/project/tables.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

using io::escapeMarkup;

/// Two fit side by side.
constexpr int reportChartWidth = 552;
constexpr int reportMapColumns = 4;
constexpr std::size_t mapsPerPicture = 8;

constexpr std::string_view reportStyle = R"(
body { margin: 0 auto; padding: 24px 32px 64px; max-width: 1120px; background: #fff; color: #1d232b;
       font: 15px/1.5 Inter, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
h1 { margin: 16px 0 0; font-size: 30px; }
h2 { margin: 44px 0 12px; padding-bottom: 6px; border-bottom: 2px solid #d8dce1; font-size: 22px; }
h3 { margin: 28px 0 6px; font-size: 16px; }
nav a { margin-right: 18px; color: #2468c4; }
.note { margin: 4px 0; color: #636c78; font-size: 13px; }
.table { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px; border-bottom: 1px solid #e6e9ed; text-align: left; }
th { font-weight: 500; white-space: nowrap; }
thead th { border-bottom-color: #636c78; font-weight: 600; }
.number { text-align: right; white-space: nowrap; }
td[title] { color: #636c78; }
del { color: #636c78; font-size: 13px; }
ins { font-weight: 700; text-decoration: none; }
.dot { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 50%; }
.findings { padding: 0; list-style: none; }
.findings li { margin: 8px 0; padding: 4px 12px; border-left: 4px solid #d99a1e; }
.findings .error { border-color: #c02b2b; }
.findings .accepted { border-color: #d8dce1; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr)); gap: 16px; }
img { max-width: 100%; height: auto; }
@media print { nav { display: none; } tr, img { break-inside: avoid; } h2, h3 { break-after: avoid; } }
)";

struct ReportSection {
    std::string title;
    std::vector<ReportPart> parts;
};

ReportPart textPart(std::string html) {
    return {ReportPart::Thread::Any, [html = std::move(html)] { return html; }};
}

Result<std::string> pictureHtml(const Figure& figure, bool vector) {
    return (vector ? figureSvg(figure) : figurePng(figure)).map([&](const std::string& bytes) {
        return fmt::format("<img alt=\"{}\" width=\"{}\" height=\"{}\" src=\"{}\">\n",
                           escapeMarkup(figure.description), figure.size.width(), figure.size.height(),
                           io::dataUrl(vector ? "image/svg+xml" : "image/png", bytes));
    });
}

Table effectTable(const Effect& effect) {
    Table table{effect.title, "", {}, {{"from", "Before"}, {"to", "After"}, {"change", "Change"}}};
    table.decimals = effect.decimals;
    for (const auto& [row, column, from, to] : effect.changes) {
        table.rows.push_back({{}, row.label + (effect.columnKey.empty() ? "" : ", " + column.label)});
        for (const CellValue& value : {from, to}) {
            table.cells.push_back({.value = value, .note = value == CellValue() ? "can't be made" : ""});
        }
        const auto* before = std::get_if<double>(&from);
        const auto* after = std::get_if<double>(&to);
        const bool comparable = before != nullptr && after != nullptr && *before > 0;
        table.cells.push_back({comparable ? fmt::format("{:+.1f}%", 100 * (*after / *before - 1)) : ""});
    }
    return table;
}

std::string changesHtml(const Project& project, const ReportRequest& request) {
    const ProjectDiff diff = diffOf(request.baseline->project, project, request.conditions);
    const std::string baseline = escapeMarkup(request.baseline->name);
    if (diff.values.empty()) {
        return fmt::format("<p>Nothing differs from {}.</p>\n", baseline);
    }
    Table values{"Values", "Place", {}, {{"from", "Before"}, {"to", "After"}}};
    for (const ValueChange& change : diff.values) {
        const auto [place, from, to] = io::changeRow(change);
        values.rows.push_back({{}, place});
        values.cells.insert(values.cells.end(), {{from}, {to}});
    }
    std::string html =
        fmt::format("<p>{} from {}. In the tables further down, old values are struck out.</p>\n",
                    counted(std::ssize(diff.values), "change"), baseline) +
        tableAsHtml(values);
    for (const Effect& effect : diff.effects) {
        html += effect.changes.empty() ? "" : tableAsHtml(effectTable(effect));
    }
    return html;
}

std::string findingsHtml(const Project& project) {
    std::string items;
    for (const Finding& finding : findings(project)) {
        const bool isError = finding.severity == Severity::Error;
        const std::string label = finding.accepted ? "Accepted" : isError ? "Error" : "Warning";
        items += fmt::format("<li class=\"{}\"><b>{}.</b> {}<div class=\"note\">{}{}</div></li>\n",
                             lowerAscii(label), label, escapeMarkup(finding.message),
                             escapeMarkup(finding.path.text()),
                             finding.note.empty() ? "" : " – " + escapeMarkup(finding.note));
    }
    return items.empty() ? "<p>There are none.</p>\n" : "<ul class=\"findings\">\n" + items + "</ul>\n";
}

std::string tablesHtml(const Project& project, const ReportRequest& request) {
    std::string html;
    for (const char* id : {"multipliers", "rates", "spread", "scores", "terrain", "clumps", "buildings"}) {
        const auto before =
            request.baseline ? buildTable(request.baseline->project, id, request.conditions) : fail({});
        html += tableAsHtml(*buildTable(project, id, request.conditions), before ? &*before : nullptr);
    }
    return html;
}

ReportPart chartPart(ChartSpec spec, std::size_t rows) {
    const QSize size(reportChartWidth, std::min(150 + 24 * static_cast<int>(rows), maxFigureSide));
    return {ReportPart::Thread::Window, [size, spec = std::move(spec)] {
                Figure chart = chartFigure(spec, size, 1, Theme::light());
                chart.description = headingOf(spec).title.toStdString();
                return pictureHtml(chart, true);
            }};
}

std::vector<ReportPart> chartParts(const Project& project, const ReportRequest& request) {
    const village::Rules& rules = project.village();
    ChartSubject subject{0, std::vector<std::size_t>(rules.biomes.size()), request.conditions,
                         request.baseline ? &request.baseline->project.village() : nullptr};
    std::iota(subject.biomes.begin(), subject.biomes.end(), 0);
    const std::size_t overviewRows = std::max(rules.goods.size() * 3 / 4, rules.biomes.size());
    std::vector<ReportPart> parts{textPart("<div class=\"charts\">\n"),
                                  chartPart(scoresChart(rules, subject), overviewRows),
                                  chartPart(spreadChart(rules, subject), overviewRows)};
    // Among more biomes it would take longer than all the rest of the report.
    if (rules.biomes.size() <= planner::mostMixedBiomes) {
        subject.project = &project;
        subject.baselineProject = request.baseline ? &request.baseline->project : nullptr;
        parts.insert(parts.begin() + 1, chartPart(strengthChart(rules, subject), overviewRows));
    }
    std::vector<std::string> even;
    for (; subject.good < rules.goods.size(); ++subject.good) {
        const ChartSpec spec = goodAcrossBiomesChart(rules, subject);
        const std::vector<Bar>& bars = std::get<BarChartSpec>(spec).series.front().bars;
        if (std::ranges::any_of(
                bars, [&](const Bar& bar) { return bar.value != bars.front().value || bar.before; })) {
            parts.push_back(chartPart(spec, bars.size()));
        } else {
            even.push_back(rules.goods[subject.good].name);
        }
    }
    parts.push_back(textPart("</div>\n"));
    if (!even.empty()) {
        parts.push_back(
            textPart(fmt::format("<p>The same in every biome: {}.</p>\n", escapeMarkup(listInWords(even)))));
    }
    return parts;
}

/// One picture of `count` biomes' maps.
Result<std::string> mapsHtml(const Project& project, const MapRequest& request, std::size_t first,
                             std::size_t count) {
    // The tile size follows, since the maps' size is the project's to choose.
    constexpr int panelPixels = 400;
    return requestedMaps(project, request).and_then([=](RequestedMaps maps) {
        std::vector<MapPanel>& panels = maps.scene.panels;
        panels.erase(panels.begin(), panels.begin() + first);
        panels.erase(panels.begin() + count, panels.end());
        const MapFigureOptions options{.tileSize = std::max(panelPixels / maps.scene.area.size().width, 2),
                                       .columns = reportMapColumns,
                                       .legend = true};
        return pictureHtml(mapPicture(maps, options, {.title = ""}), false);
    });
}

std::vector<ReportPart> mapParts(const Project& project, const ReportRequest& request) {
    std::vector<ReportPart> parts;
    for (const auto& kind : project.kinds()) {
        // The report compares biomes.
        if (!kind->hasBiomes()) {
            continue;
        }
        parts.push_back(
            textPart(fmt::format("<h3>{}, seed {}</h3>\n", escapeMarkup(kind->name()), request.seed)));
        const MapRequest maps{.kind = kind->id(), .seed = request.seed, .sheet = Sheet::Biomes};
        const std::size_t biomes = kind->variants().size();
        for (std::size_t first = 0, count = 0; first < biomes; first += count) {
            // A lone map has no caption, so none is left over.
            count = biomes - first <= mapsPerPicture + 1 ? biomes - first : mapsPerPicture;
            parts.push_back(
                {ReportPart::Thread::Window, [=] { return mapsHtml(project, maps, first, count); }});
        }
    }
    return parts;
}

std::string headHtml(const Project& project, const ReportRequest& request,
                     const std::vector<ReportSection>& sections) {
    std::string links;
    for (const ReportSection& section : sections) {
        links += fmt::format(R"(<a href="#{}">{}</a> )", lowerAscii(section.title), section.title);
    }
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
<h1>{0}</h1>
<p>{2}</p>
<nav>{3}</nav>
)",
                       escapeMarkup(request.title), reportStyle, escapeMarkup(summary), links);
}

} // namespace

std::vector<ReportPart> reportParts(const Project& project, const ReportRequest& request) {
    using enum ReportPart::Thread;
    std::vector<ReportSection> sections{{"Findings", {{Any, [=] { return findingsHtml(project); }}}},
                                        {"Tables", {{Any, [=] { return tablesHtml(project, request); }}}},
                                        {"Charts", chartParts(project, request)},
                                        {"Maps", mapParts(project, request)}};
    if (request.baseline) {
        sections.insert(sections.begin(),
                        {"Changes", {{Any, [=] { return changesHtml(project, request); }}}});
    }
    std::vector<ReportPart> parts{textPart(headHtml(project, request, sections))};
    for (ReportSection& section : sections) {
        parts.push_back(
            textPart(fmt::format("<h2 id=\"{}\">{}</h2>\n", lowerAscii(section.title), section.title)));
        std::ranges::move(section.parts, std::back_inserter(parts));
    }
    parts.push_back(textPart("</body>\n</html>\n"));
    return parts;
}

Result<std::string> balanceReport(const Project& project, const ReportRequest& request) {
    std::string page;
    for (const ReportPart& part : reportParts(project, request)) {
        const auto html = part.html();
        if (!html) {
            return fail(html.error());
        }
        page += *html;
    }
    return page;
}

} // namespace lw::app
