#include "app/charts/timeline_charts.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

std::string orderInWords(const timeline::Question& question) {
    const std::string modifiers = economy::describe({.modifiers = question.modifiers});
    // The first of the conditions is the haul, which the real sites decide here.
    const std::size_t afterHaul = modifiers.find(',');
    return (question.order ? "Your build order" : "A good build order, not proven best") +
           (afterHaul == std::string::npos ? "" : modifiers.substr(afterHaul)) + ". ";
}

} // namespace

StockSpec stocksChart(const Project& project, const timeline::Question& question,
                      const timeline::Answer& answer) {
    const village::Rules& rules = project.village();
    const timeline::Timeline& history = answer.timeline;
    const std::string place = fmt::format("{}, seed {}", rules.biomes[answer.biome].shortName, answer.seed);
    StockSpec spec{{qt(answer.stall ? place + ": never " + question.target.words()
                                    : place + ": " + question.target.words() + " after " +
                                          timeline::durationText(*history.hours)),
                    qt(answer.stall ? answer.stall->cause
                                    : orderInWords(question) +
                                          timeline::assumedText(project, question, orderOf(history)))}};
    std::vector<timeline::Moment> moments = history.moments;
    if (answer.stall) {
        // From there on nothing happens; a stretch of it shows what still grows.
        timeline::Moment later = moments.back();
        const double stretch = std::max(0.25, later.hours / 2);
        later.hours += stretch;
        for (village::GoodIndex good = 0; good < later.stock.size(); ++good) {
            later.stock[good] += stretch * history.perHour[good];
        }
        moments.push_back(std::move(later));
    }
    std::ranges::transform(moments, std::back_inserter(spec.hours), &timeline::Moment::hours);
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        StockLine line{qt(rules.goods[good].name),
                       qt(rules.goods[good].color),
                       {},
                       std::ranges::count(question.target.goods(), good) > 0};
        std::ranges::transform(moments, std::back_inserter(line.amounts),
                               [good](const timeline::Moment& moment) { return moment.stock[good]; });
        if (line.emphasised || std::ranges::max(line.amounts) > 0) {
            spec.lines.push_back(std::move(line));
        }
    }
    for (const timeline::Construction& item : history.order) {
        if (const village::Building& building = rules.buildings[item.building]; item.finished) {
            spec.events.push_back({*item.finished, qt(building.name), qt(building.color)});
        }
    }
    return spec;
}

BarChartSpec timesChart(const Project& project, const timeline::Question& question,
                        const std::vector<timeline::BiomeTimes>& times,
                        std::optional<std::size_t> emphasised) {
    BarChartSpec spec{.orientation = times.size() > 10 ? Qt::Horizontal : Qt::Vertical,
                      .valueTitle = "Hours",
                      .decimals = 2,
                      .missingText = "stalls"};
    spec.series.emplace_back();
    bool assumed = false;
    std::vector<std::string> stalls;
    for (const timeline::BiomeTimes& each : times) {
        const village::Biome& biome = project.village().biomes[each.biome];
        spec.categories.push_back(
            {qt(biome.shortName), std::nullopt, qt(biome.color), each.biome == emphasised});
        Bar bar{each.percentile(50), qt(biome.shortName)};
        if (bar.value) {
            bar.spread = {*each.percentile(5), *each.percentile(95)};
            bar.tip += qt(fmt::format(": {}\n9 in 10 maps: {} to {}", timeline::durationText(*bar.value),
                                      timeline::durationText(bar.spread->min),
                                      timeline::durationText(bar.spread->max)));
        }
        if (each.stall) {
            const std::string share = fmt::format("{} of {}", each.maps - each.hours.size(), each.maps);
            bar.tip += qt(
                fmt::format("\nStalls on {} maps. Seed {}: {}", share, *each.stalledSeed, each.stall->cause));
            if (bar.value) {
                stalls.push_back(biome.shortName + " on " + share);
            }
        }
        spec.series.front().bars.push_back(std::move(bar));
        assumed |= !timeline::assumedText(project, question, each.order).empty();
    }
    spec.heading = {qt("Time until " + question.target.words() + ", by biome"),
                    qt(fmt::format("Median of {}; whiskers hold 9 in 10. {}{}{}",
                                   counted(static_cast<long long>(times.front().maps), "map"),
                                   stalls.empty() ? "" : "Stalls in " + listInWords(stalls) + ". ",
                                   orderInWords(question), assumed ? "Rests on assumed values." : ""))};
    return spec;
}

} // namespace lw::app
