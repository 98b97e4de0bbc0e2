#include "core/kinds/hex/metrics.h"

#include "core/kinds/hex/yields.h"
#include "core/map/census.h"

#include <bit>
#include <cmath>

namespace lw::hexworld {
namespace {

/// The terrains, elevations and features.
constexpr std::size_t countedTraits = static_cast<std::size_t>(Trait::River);

struct Census {
    double land = 0;
    double landmasses = 0;
    double largestLandmass = 0;
    double riverEdges = 0;
    double starts = 0;
    double wonders = 0;
    double cityStates = 0;
    double luxuries = 0;
    double strategics = 0;
    double bonuses = 0;
    double bestStart = noValue;
    double worstStart = noValue;
    double spread = noValue;
    double spreadBefore = noValue;
    double spreadNormalised = noValue;
    double startGap = noValue;
    double nearestPair = noValue;
    double meanPair = noValue;
};

// clang-format off
constexpr std::array<CensusMetric<Census>, 18> censusMetrics{{
    {&Census::land, "land", "Land", "tiles", "Every tile but the seas and lakes."},
    {&Census::landmasses, "landmasses", "Landmasses", "landmasses", "Continents and islands of any size."},
    {&Census::largestLandmass, "largest_landmass", "Largest landmass", "tiles", "The size of the largest landmass."},
    {&Census::riverEdges, "river_edges", "River length", "edges", "The edges that rivers run along."},
    {&Census::starts, "starts", "Starts", "starts", "Players who found a start."},
    {&Census::wonders, "wonders", "Wonders", "wonders", "Natural wonders that found a place."},
    {&Census::cityStates, "city_states", "City-states", "city-states", "City-states that found a place."},
    {&Census::luxuries, "luxuries", "Luxuries", "tiles", "Tiles with a luxury resource."},
    {&Census::strategics, "strategics", "Strategic resources", "tiles", "Tiles with a strategic resource."},
    {&Census::bonuses, "bonuses", "Bonus resources", "tiles", "Tiles with a bonus resource."},
    {&Census::bestStart, "start.best", "Best start", "points", "The highest score of any start."},
    {&Census::worstStart, "start.worst", "Worst start", "points", "The lowest score of any start."},
    {&Census::spread, "start.spread", "Spread of starts", "points",
     "The best start's score less the worst one's. Lower is fairer."},
    {&Census::spreadBefore, "start.spread_before", "Spread before normalising", "points",
     "The spread of the starts as they were chosen."},
    {&Census::spreadNormalised, "start.spread_normalised", "Spread after normalising", "points",
     "The spread of the starts once normalised, before wonders and the other resources."},
    {&Census::startGap, "start.gap", "Closest starts", "tiles", "The distance between the two closest starts."},
    {&Census::nearestPair, "wonder_to_city_state", "Closest wonder and city-state", "tiles",
     "The shortest distance from any wonder to any city-state."},
    {&Census::meanPair, "wonder_to_city_state.mean", "Wonder to nearest city-state", "tiles",
     "Each wonder's distance to its nearest city-state, averaged over the wonders."},
}};
// clang-format on

void countPlaces(const World& world, Census& census) {
    LowAndHigh now;
    LowAndHigh before;
    LowAndHigh normalised;
    for (const Start& start : world.starts) {
        now.add(prospectsAt(world, start.tile).score);
        before.add(start.before.score);
        normalised.add(world.stage >= Stage::Normalise ? start.normalised.score : noValue);
        if (const auto gap = nearnessAt(world, start.tile).start) {
            census.startGap = std::fmin(census.startGap, *gap);
        }
    }
    census.bestStart = now.highest;
    census.worstStart = now.lowest;
    census.spread = now.spread();
    census.spreadBefore = before.spread();
    census.spreadNormalised = normalised.spread();
    if (!world.wonders.empty() && !world.cityStates.empty()) {
        double sum = 0;
        for (const int tile : world.wonders) {
            const int distance = *nearnessAt(world, tile).cityState;
            census.nearestPair = std::fmin(census.nearestPair, distance);
            sum += distance;
        }
        census.meanPair = sum / census.wonders;
    }
}

class WorldMeter final : public Meter {
public:
    WorldMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last)
        : maker_(maker), metrics_(metrics.begin(), metrics.end()), last_(last), world_(maker.blank()) {}

    void measure(Seed seed, std::span<double> values) override {
        maker_.make(seed, last_, world_);
        measureWorld(world_, all_);
        std::ranges::transform(metrics_, values.begin(),
                               [this](MetricIndex metric) { return all_[static_cast<std::size_t>(metric)]; });
    }

private:
    const WorldMaker& maker_;
    std::vector<MetricIndex> metrics_;
    Stage last_;
    World world_;
    std::vector<double> all_;
};

} // namespace

std::vector<MetricInfo> metricInfos(const Rules& rules) {
    std::vector<MetricInfo> infos;
    infos.reserve(censusMetrics.size() + countedTraits + rules.wonders.size() + rules.resources.size());
    for (const auto& metric : censusMetrics) {
        infos.push_back(metric.info());
    }
    for (const Wonder& wonder : rules.wonders) {
        infos.push_back({"wonder." + wonder.id, wonder.name, "wonders",
                         "1 if the map has this wonder, and otherwise 0."});
    }
    for (std::size_t trait = 0; trait < countedTraits; ++trait) {
        infos.push_back({traitIds[trait], rules.tiles[trait].name, "tiles", "The number of such tiles."});
    }
    for (const Resource& resource : rules.resources) {
        infos.push_back(
            {"resource." + resource.id, resource.name, "tiles", "The number of tiles with this resource."});
    }
    return infos;
}

void measureWorld(const World& world, std::vector<double>& values) {
    const Rules& rules = world.rules;
    const std::size_t firstWonder = censusMetrics.size();
    const std::size_t firstTrait = firstWonder + rules.wonders.size();
    const std::size_t firstResource = firstTrait + countedTraits;
    values.assign(firstResource + rules.resources.size(), 0);
    Census census{.riverEdges = static_cast<double>(world.rivers.size()),
                  .starts = static_cast<double>(world.starts.size()),
                  .wonders = static_cast<double>(world.wonders.size()),
                  .cityStates = static_cast<double>(world.cityStates.size())};
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        for (auto traits = world.traits[tile].bits & (setOf(Trait::River).bits - 1); traits != 0;
             traits &= traits - 1) {
            ++values[firstTrait + std::countr_zero(traits)];
        }
        const Plot& plot = world.plots[tile];
        if (rules.wonderOn(plot) != nullptr) {
            values[firstWonder + plot.wonder] = 1;
        }
        if (const Resource* resource = rules.resourceOn(plot)) {
            constexpr std::array kinds{&Census::luxuries, &Census::strategics, &Census::bonuses};
            ++values[firstResource + plot.resource];
            ++(census.*kinds[static_cast<std::size_t>(resource->kind)]);
        }
    }
    for (const Area& area : world.areas) {
        if (!area.water) {
            ++census.landmasses;
            census.land += area.tiles;
            census.largestLandmass = std::max<double>(census.largestLandmass, area.tiles);
        }
    }
    countPlaces(world, census);
    std::ranges::transform(censusMetrics, values.begin(),
                           [&](const auto& metric) { return census.*metric.value; });
}

std::unique_ptr<Meter> makeMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last) {
    return std::make_unique<WorldMeter>(maker, metrics, last);
}

} // namespace lw::hexworld
