#include "core/realm/settlement_metrics.h"

#include "core/base/no_value.h"

#include <numeric>

namespace lw::realm {
namespace {

std::vector<double> settlementsByBiome(const Settler& settler, const Map& world) {
    std::vector<double> counts;
    counts.reserve(settler.biomes().size());
    for (const village::Biome& biome : settler.biomes()) {
        counts.push_back(static_cast<double>(std::ranges::count_if(world.markers, [&](const Marker& marker) {
            return marker.type == settlementMarker && marker.biome == biome.id;
        })));
    }
    return counts;
}

} // namespace

std::vector<MetricInfo> settlementMetrics(const Settler& settler) {
    std::vector<MetricInfo> infos{{"sites", "Village sites", "sites", "The number of village sites."},
                                  {"biomes", "Biomes", "biomes", "How many biomes have a village site."}};
    for (const village::Biome& biome : settler.biomes()) {
        infos.push_back({"biome_share." + biome.id, biome.shortName + " share", "of sites",
                         "The share of village sites that are " + biome.shortName + ", from 0 to 1."});
    }
    for (const Spawn& spawn : settler.spawns()) {
        infos.push_back(
            {"spawns." + spawn.id, spawn.name, "spawns", "How many there are of this wild spawn."});
    }
    return infos;
}

std::vector<double> measureSettlements(const Settler& settler, const Map& world) {
    const std::vector<double> counts = settlementsByBiome(settler, world);
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    std::vector<double> values{total,
                               static_cast<double>(std::ssize(counts) - std::ranges::count(counts, 0))};
    values.reserve(values.size() + counts.size() + settler.spawns().size());
    for (const double count : counts) {
        values.push_back(total > 0 ? count / total : noValue);
    }
    for (const Spawn& spawn : settler.spawns()) {
        values.push_back(static_cast<double>(std::ranges::count_if(world.markers, [&](const Marker& marker) {
            return marker.type == spawnMarker && marker.id == spawn.id;
        })));
    }
    return values;
}

Comparison settlementComparison(const Settler& settler, const Map& world) {
    Comparison chart{.id = settler.settlements().kind + "-biomes",
                     .title = "Village sites by biome",
                     .unit = "Sites",
                     .series = {{.color = {0x4C7FB8}, .values = settlementsByBiome(settler, world)}}};
    for (const village::Biome& biome : settler.biomes()) {
        chart.categories.push_back(biome.shortName);
    }
    return chart;
}

} // namespace lw::realm
