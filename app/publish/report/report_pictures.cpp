#include "app/publish/report/report_pictures.h"

#include "app/charts/balance_charts.h"
#include "app/charts/chart_view.h"
#include "app/charts/production_charts.h"
#include "app/charts/worth_charts.h"
#include "app/publish/map_request.h"
#include "app/publish/realm_pictures.h"
#include "core/base/text.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>

#include <numeric>

namespace lw::app {
namespace {

/// Two fit side by side.
constexpr int reportChartWidth = 552;
constexpr int wideReportChartWidth = 840;
constexpr int reportMapColumns = 4;
constexpr std::size_t mapsPerPicture = 8;
/// With more goods, a dark twin of each one's chart would make the file too large to send.
constexpr std::size_t mostGoodsWithDarkCharts = 32;

enum class Twin { Dark, None };

std::string imageHtml(const Figure& figure, std::string_view mimeType, const std::string& bytes) {
    return fmt::format("<img alt=\"{}\" width=\"{}\" height=\"{}\" src=\"{}\">\n",
                       io::escapeMarkup(figure.description), figure.size.width(), figure.size.height(),
                       io::dataUrl(mimeType, bytes));
}

/// The browser takes the twin where the page is dark.
Result<std::string> themedPictureHtml(const std::function<Figure(const FigureStyle&)>& draw, Twin twin) {
    const Figure light = draw({});
    const auto lightSvg = figureSvg(light);
    const auto darkSvg = twin == Twin::Dark ? figureSvg(draw({.backdrop = Backdrop::Dark})) : std::string();
    if (const Diagnostics problems = problemsOf(lightSvg, darkSvg); !problems.empty()) {
        return fail(problems);
    }
    const std::string image = imageHtml(light, "image/svg+xml", *lightSvg);
    return twin == Twin::None ? image
                              : fmt::format("<picture><source media=\"screen and (prefers-color-scheme: "
                                            "dark)\" srcset=\"{}\">{}</picture>\n",
                                            io::dataUrl("image/svg+xml", *darkSvg), image);
}

Result<std::string> chartHtml(const ChartSpec& spec, int width, Twin twin) {
    const QSize size = bestChartSize(spec, width).boundedTo({maxFigureSide, maxFigureSide});
    return themedPictureHtml(
        [&](const FigureStyle& style) {
            Figure chart = chartFigure(spec, size, 1, style.theme());
            chart.description = headingOf(spec).title.toStdString();
            return chart;
        },
        twin);
}

ReportPart chartPart(ChartSpec spec, Twin twin) {
    return {ReportPart::Thread::Window, [twin, spec = std::move(spec)](const std::stop_token&) {
                return chartHtml(spec, reportChartWidth, twin);
            }};
}

ChartSubject reportSubject(const ReportFacts& facts) {
    ChartSubject subject{0, std::vector<std::size_t>(facts.project.village().biomes.size()),
                         facts.request.conditions, facts.before ? &facts.before->village() : nullptr};
    std::iota(subject.biomes.begin(), subject.biomes.end(), 0);
    return subject;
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
        const Figure figure = mapPicture(maps, options, {.title = ""});
        return figurePng(figure).map(
            [&](const std::string& png) { return imageHtml(figure, "image/png", png); });
    });
}

} // namespace

ReportPart fixedReportPart(std::string html) {
    return {ReportPart::Thread::Any, [html = std::move(html)](const std::stop_token&) { return html; }, 0};
}

std::vector<ReportPart> strengthChartParts(const SharedFacts& facts) {
    // Only the drawing is brief enough for the window's thread.
    const auto spec = std::make_shared<std::optional<ChartSpec>>();
    const auto workOut = [facts, spec](const std::stop_token& stop) {
        if (facts->strengths) {
            ChartSubject subject = reportSubject(*facts);
            subject.project = &facts->project;
            subject.baselineProject =
                facts->strengthsBefore && facts->notes.count() > 0 ? &*facts->before : nullptr;
            subject.stop = stop;
            *spec = strengthChart(facts->project.village(), subject);
        }
        return std::string();
    };
    return {{ReportPart::Thread::Any, workOut},
            {ReportPart::Thread::Window, [spec](const std::stop_token&) {
                 return *spec ? chartHtml(**spec, wideReportChartWidth, Twin::Dark) : std::string();
             }}};
}

ReportPart planPicturePart(const SharedFacts& facts) {
    return {ReportPart::Thread::Window, [facts](const std::stop_token&) {
                const auto draw = [&facts](const FigureStyle& style) {
                    return planPicture(facts->project, *facts->plan, style);
                };
                return facts->plan && facts->plan->found() ? themedPictureHtml(draw, Twin::Dark)
                                                           : std::string();
            }};
}

std::vector<ReportPart> goodsChartParts(const ReportFacts& facts) {
    const village::Rules& rules = facts.project.village();
    const Twin twin = rules.goods.size() <= mostGoodsWithDarkCharts ? Twin::Dark : Twin::None;
    ChartSubject subject = reportSubject(facts);
    std::vector<ReportPart> parts{fixedReportPart("<div class=\"charts\">\n"),
                                  chartPart(scoresChart(rules, subject), twin),
                                  chartPart(spreadChart(rules, subject), twin)};
    std::vector<std::string> even;
    for (; subject.good < rules.goods.size(); ++subject.good) {
        const ChartSpec spec = goodAcrossBiomesChart(rules, subject);
        const std::vector<Bar>& bars = std::get<BarChartSpec>(spec).series.front().bars;
        if (std::ranges::any_of(
                bars, [&](const Bar& bar) { return bar.value != bars.front().value || bar.before; })) {
            parts.push_back(chartPart(spec, twin));
        } else {
            even.push_back(rules.goods[subject.good].name);
        }
    }
    parts.push_back(fixedReportPart("</div>\n"));
    if (!even.empty()) {
        parts.push_back(fixedReportPart(
            fmt::format("<p>The same in every biome: {}.</p>\n", io::escapeMarkup(listInWords(even)))));
    }
    return parts;
}

std::vector<ReportPart> biomeMapParts(const Project& project, Seed seed) {
    std::vector<ReportPart> parts;
    for (const auto& kind : project.kinds()) {
        // The report compares biomes.
        if (!kind->hasBiomes()) {
            continue;
        }
        parts.push_back(
            fixedReportPart(fmt::format("<h3>{}, seed {}</h3>\n", io::escapeMarkup(kind->name()), seed)));
        const MapRequest maps{.kind = kind->id(), .seed = seed, .sheet = Sheet::Biomes};
        const std::size_t biomes = kind->variants().size();
        for (std::size_t first = 0, count = 0; first < biomes; first += count) {
            // A lone map has no caption, so none is left over.
            count = biomes - first <= mapsPerPicture + 1 ? biomes - first : mapsPerPicture;
            parts.push_back({ReportPart::Thread::Window,
                             [=](const std::stop_token&) { return mapsHtml(project, maps, first, count); },
                             10});
        }
    }
    return parts;
}

} // namespace lw::app
