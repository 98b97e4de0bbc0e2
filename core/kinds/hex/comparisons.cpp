#include "core/kinds/hex/comparisons.h"

#include "core/kinds/hex/fairness.h"
#include "core/kinds/hex/yields.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

/// Every start's prospects at one point in the making of the world.
struct Moment {
    const char* name;
    Color color;
    std::vector<Prospects> starts;
};

std::vector<Moment> momentsOf(const World& world, bool fromFile) {
    std::vector<Moment> moments{{"Before normalising", {0x9AA5B1}},
                                {"After normalising", {0x3B86C8}},
                                {fromFile ? "As it stands" : "With all resources", {0xD9822B}}};
    for (const Start& start : world.starts) {
        moments[0].starts.push_back(start.before);
        moments[1].starts.push_back(start.normalised);
        moments[2].starts.push_back(prospectsAt(world, start.tile));
    }
    if (fromFile) {
        return {moments.back()};
    }
    moments.resize(world.stage >= Stage::Resources ? 3 : world.stage >= Stage::Normalise ? 2 : 1);
    return moments;
}

Comparison chartOfStarts(const World& world, std::string id, std::string title, std::string unit) {
    Comparison chart{"hex-" + std::move(id), std::move(title),
                     world.starts.empty() ? "This map has no starts" : fmt::format("Seed {}", world.seed),
                     std::move(unit)};
    for (std::size_t index = 0; index < world.starts.size(); ++index) {
        chart.categories.push_back(fmt::format("Start {}", index + 1));
    }
    return chart;
}

template <class ValueOf>
Comparison throughMoments(Comparison chart, const std::vector<Moment>& moments, ValueOf valueOf) {
    std::string spreads;
    for (const Moment& moment : moments) {
        Comparison::Series series{moment.name, moment.color};
        for (const Prospects& prospects : moment.starts) {
            series.values.push_back(valueOf(prospects));
            series.details.push_back(yieldText(prospects.yield));
        }
        if (!series.values.empty()) {
            const auto [worst, best] = std::ranges::minmax(series.values);
            spreads += fmt::format("{}{}", spreads.empty() ? ": spread " : ", then ", best - worst);
        }
        chart.series.push_back(std::move(series));
    }
    chart.note += spreads;
    return chart;
}

Comparison startDistances(const World& world) {
    Comparison chart = chartOfStarts(world, "distances", "Distances from the starts", "Tiles to the nearest");
    for (const auto& [name, color, member] : {std::tuple{"Rival", Color{0xC2353F}, &Nearness::start},
                                              {"City-state", Color{0x6B7785}, &Nearness::cityState},
                                              {"Wonder", Color{0x8E4FC0}, &Nearness::wonder}}) {
        Comparison::Series series{name, color};
        for (const Start& start : world.starts) {
            if (const auto distance = nearnessAt(world, start.tile).*member) {
                series.values.push_back(*distance);
            }
        }
        if (series.values.size() == world.starts.size()) {
            chart.series.push_back(std::move(series));
        }
    }
    if (chart.series.empty()) {
        chart.note = "There is nothing to measure to";
        chart.categories.clear();
        chart.series.emplace_back();
    }
    return chart;
}

Comparison startLuxuries(const World& world, std::span<const StartFigures> starts) {
    Comparison chart =
        chartOfStarts(world, "start-luxuries", "Luxuries and strategics at the starts", "Within three rings");
    for (const auto& [name, color, member] :
         {std::tuple{"Luxuries", Color{0xD1498F}, &StartFigures::luxuries},
          {"Luxury types", Color{0x8E4FC0}, &StartFigures::luxuryTypes},
          {"Strategics", Color{0xC4692B}, &StartFigures::strategics}}) {
        chart.series.push_back({name, color});
        for (const StartFigures& start : starts) {
            chart.series.back().values.push_back(start.*member);
        }
    }
    return chart;
}

Comparison startRoom(const World& world, std::span<const StartFigures> starts) {
    Comparison chart = chartOfStarts(world, "room", "Room at the starts", "Tiles reached before any rival");
    chart.series.push_back({"Room", {0x3F9A52}});
    for (const StartFigures& start : starts) {
        chart.series.back().values.push_back(start.room);
    }
    return chart;
}

} // namespace

std::vector<Comparison> fairnessComparisons(const World& world, bool fromFile) {
    const std::vector<Moment> moments = momentsOf(world, fromFile);
    std::vector<Comparison> charts{throughMoments(chartOfStarts(world, "fairness", "Start scores", "Score"),
                                                  moments,
                                                  [](const Prospects& prospects) { return prospects.score; }),
                                   startDistances(world)};
    for (const Output& output : groundOutputs) {
        charts.push_back(throughMoments(
            chartOfStarts(world, output.id, fmt::format("{} at the starts", output.name),
                          fmt::format("{} within three rings", output.name)),
            moments, [&](const Prospects& prospects) { return prospects.yield.*output.amount; }));
    }
    charts.push_back(throughMoments(
        chartOfStarts(world, "start-resources", "Resources at the starts", "Resources within three rings"),
        moments, [](const Prospects& prospects) { return prospects.resources; }));
    StartSurveyor surveyor;
    const std::span<const StartFigures> starts = surveyor.measure(world);
    charts.insert(charts.end(), {startLuxuries(world, starts), startRoom(world, starts)});
    return charts;
}

} // namespace lw::hexworld
