#include "core/kinds/village/metrics.h"

#include "core/base/text.h"

namespace lw::village {
namespace {

constexpr std::size_t firstReleaseTerrains = 7;
/// Its deposits were the last three.
constexpr std::size_t firstReleaseDeposit = 4;

void addMetricsOf(std::span<const Terrain> terrains, Measure measure, const Rules& rules,
                  std::vector<Metric>& metrics) {
    for (const Terrain terrain : terrains) {
        if (measure != Measure::Clipped || std::ranges::count(rules.deposits, terrain) > 0) {
            metrics.push_back({measure, terrain});
        }
    }
}

std::vector<Metric> firstReleaseMetrics(const Rules& rules) {
    std::vector<Terrain> terrains = rules.terrains.all();
    terrains.resize(std::min(terrains.size(), firstReleaseTerrains));
    std::vector<Metric> metrics;
    addMetricsOf(terrains, Measure::Tiles, rules, metrics);
    addMetricsOf(terrains, Measure::Distance, rules, metrics);
    std::erase_if(metrics, [&](Metric metric) {
        return metric.measure == Measure::Distance && metric.terrain == rules.terrains.ground;
    });
    addMetricsOf(std::span(terrains).subspan(std::min(terrains.size(), firstReleaseDeposit)),
                 Measure::Clipped, rules, metrics);
    metrics.insert(metrics.end(), {{Measure::Reachable}, {Measure::OpenCutOff}});
    for (const Measure measure : {Measure::Sites, Measure::Capacity}) {
        for (std::size_t building = 0; building < rules.buildings.size(); ++building) {
            metrics.push_back({.measure = measure, .building = building});
        }
    }
    return metrics;
}

MetricInfo terrainMetricInfo(Measure measure, const TileClass& terrain) {
    const std::string word = lowerAscii(terrain.name);
    switch (measure) {
    case Measure::Distance:
        return {"distance." + terrain.id, "Distance to " + word, "tiles",
                "From the clearing's edge to the nearest " + word +
                    " tile, a diagonal step counting as one. No value on a map without any."};
    case Measure::Clipped:
        return {"clipped." + terrain.id, terrain.name + " lost to clipping", "tiles",
                "The tiles of " + word + " clumps that fell off the map or in the clearing."};
    case Measure::Covered:
        return {"covered." + terrain.id, terrain.name + " painted over", "tiles",
                "The tiles that a step made " + word + " and a later one made something else."};
    case Measure::Walk:
        return {"walk." + terrain.id, "Walk to " + word, "steps",
                "Steps over walkable ground from the clearing to the nearest " + word +
                    " tile. No value if none can be reached."};
    case Measure::CutOff:
        return {"cut_off." + terrain.id, "Cut-off " + word, "tiles",
                "The " + word + " tiles in patches that no walk from the clearing touches."};
    default:
        return {terrain.id, terrain.name, "tiles", "The number of " + word + " tiles."};
    }
}

MetricInfo villageMetricInfo(const Rules& rules, Metric metric) {
    if (metric.terrain) {
        return terrainMetricInfo(metric.measure, rules.terrains[*metric.terrain]);
    }
    if (metric.measure == Measure::Reachable) {
        return {"reachable", "Reachable open ground", "tiles",
                "Walkable tiles joined to the clearing without a diagonal step, the clearing included."};
    }
    if (metric.measure == Measure::OpenCutOff) {
        return {"cut_off", "Cut-off open ground", "tiles",
                "Walkable tiles that can't be reached from the clearing."};
    }
    const Building& building = rules.buildings[metric.building];
    if (metric.measure == Measure::Sites) {
        return {"sites." + building.id, building.name + " sites", "sites",
                "The positions at which it may stand; they may overlap."};
    }
    return {"capacity." + building.id, building.name + " capacity", "buildings",
            "How many fit at once without overlap: a lower bound, from packing them row by row."};
}

} // namespace

std::vector<Metric> metricsOf(const Rules& rules) {
    std::vector<Metric> metrics = firstReleaseMetrics(rules);
    const std::vector<Terrain> all = rules.terrains.all();
    const std::span later = std::span(all).subspan(std::min(all.size(), firstReleaseTerrains));
    addMetricsOf(later, Measure::Tiles, rules, metrics);
    if (indexOf(rules.terrains.ground) < firstReleaseTerrains) {
        metrics.push_back({Measure::Distance, rules.terrains.ground});
    }
    addMetricsOf(later, Measure::Distance, rules, metrics);
    addMetricsOf(std::span(all).first(std::min(all.size(), firstReleaseDeposit)), Measure::Clipped, rules,
                 metrics);
    addMetricsOf(later, Measure::Clipped, rules, metrics);
    for (const Measure measure : {Measure::Walk, Measure::CutOff, Measure::Covered}) {
        addMetricsOf(all, measure, rules, metrics);
    }
    if (rules.generator.game) {
        // Finished tiles don't tell what was lost on the way.
        std::erase_if(metrics, [](Metric metric) {
            return metric.measure == Measure::Clipped || metric.measure == Measure::Covered;
        });
    }
    return metrics;
}

std::size_t firstReleaseMetricCount(const Rules& rules) {
    return firstReleaseMetrics(rules).size();
}

std::vector<MetricInfo> metricInfos(const Rules& rules) {
    std::vector<MetricInfo> infos;
    std::ranges::transform(metricsOf(rules), std::back_inserter(infos),
                           [&rules](Metric metric) { return villageMetricInfo(rules, metric); });
    return infos;
}

} // namespace lw::village
