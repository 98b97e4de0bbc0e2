#include "core/kinds/classic/metrics.h"

#include "core/kinds/classic/city_spots.h"
#include "core/kinds/classic/world_map.h"
#include "core/kinds/classic/yields.h"
#include "core/map/census.h"

#include <cmath>

namespace lw::classic {
namespace {

/// All that is counted on one world.
struct Census {
    PerTerrain<int> tiles;
    double land = 0;
    double continents = noValue;
    double islands = noValue;
    double largestContinent = noValue;
    double rivers = 0;
    double food = 0;
    double shields = 0;
    double trade = 0;
    double landFood = 0;
    double landShields = 0;
    double landTrade = 0;
    double huts = 0;
    double citySpots = noValue;
    double starts = 0;
    double bestStart = noValue;
    double worstStart = noValue;
    double startSpread = noValue;
    double startGap = noValue;
};

// clang-format off
constexpr std::array<CensusMetric<Census>, 18> censusMetrics{{
    {&Census::land, "land", "Land", "tiles", "Every tile but the ocean's, the poles included."},
    {&Census::continents, "continents", "Continents", "continents",
     "Land masses at least as large as the smallest continent. The poles don't count."},
    {&Census::islands, "islands", "Islands", "islands", "Land masses smaller than the smallest continent."},
    {&Census::largestContinent, "largest_continent", "Largest land mass", "tiles", "The size of the largest land mass."},
    {&Census::rivers, "rivers", "Rivers laid", "rivers", "Rivers that the generator kept. A map from a file has none."},
    {&Census::food, "food", "Food", "food", "Of every tile, unimproved and under no government."},
    {&Census::shields, "shields", "Shields", "shields", "Of every tile, unimproved and under no government."},
    {&Census::trade, "trade", "Trade", "trade", "Of every tile, unimproved and under no government."},
    {&Census::landFood, "land.food", "Food on land", "food", "Of every land tile, unimproved."},
    {&Census::landShields, "land.shields", "Shields on land", "shields", "Of every land tile, unimproved."},
    {&Census::landTrade, "land.trade", "Trade on land", "trade", "Of every land tile, unimproved."},
    {&Census::huts, "huts", "Huts", "huts", "Places of the hut pattern that are on land."},
    {&Census::citySpots, "city_sites", "City sites", "tiles", "Tiles that have a land value."},
    {&Census::starts, "starts", "Starts", "starts", "Players who found a start."},
    {&Census::bestStart, "start.best", "Best start", "points", "The highest site score of any start."},
    {&Census::worstStart, "start.worst", "Worst start", "points", "The lowest site score of any start."},
    {&Census::startSpread, "start.spread", "Spread of starts", "points",
     "The best start's site score less the worst one's. Lower is fairer."},
    {&Census::startGap, "start.gap", "Closest starts", "tiles", "The distance between the two closest starts."},
}};
// clang-format on

void countRegions(const Settings& settings, const World& world, Census& census) {
    census.continents = census.islands = census.largestContinent = census.citySpots = 0;
    for (const Region& region : world.regions) {
        if (region.land) {
            ++(region.tiles >= settings.continentSize ? census.continents : census.islands);
            census.largestContinent = std::max<double>(census.largestContinent, region.tiles);
            census.citySpots += region.spots;
        }
    }
}

void countStarts(const World& world, Census& census) {
    LowAndHigh scores;
    for (std::size_t i = 0; i < world.starts.size(); ++i) {
        scores.add(spotScore(world, world.starts[i]));
        ++census.starts;
        for (std::size_t j = 0; j < i; ++j) {
            census.startGap =
                std::fmin(census.startGap, distanceBetween(world.starts[i], world.starts[j], world.size));
        }
    }
    census.bestStart = scores.highest;
    census.worstStart = scores.lowest;
    census.startSpread = scores.spread();
}

void countTiles(const Rules& rules, const World& world, Census& census) {
    // By special and by the shield pattern, which is all that an unimproved yield depends on.
    PerTerrain<std::array<int, 4>> cases;
    forEachTile(world.size, [&](Tile tile) {
        ++cases[world.at(tile)][(world.hasSpecial(tile) ? 2 : 0) + (isShieldPlace(tile) ? 1 : 0)];
        if (world.hasHut(tile)) {
            ++census.huts;
        }
    });
    for (const Terrain terrain : allTerrains) {
        for (int which = 0; which < 4; ++which) {
            const int count = cases[terrain][which];
            const int onLand = terrain == Terrain::Ocean ? 0 : count;
            const Yield yield = yieldOf(rules, {terrain, which >= 2, which % 2 == 1});
            census.tiles[terrain] += count;
            census.land += onLand;
            census.food += count * yield.food;
            census.shields += count * yield.shields;
            census.trade += count * yield.trade;
            census.landFood += onLand * yield.food;
            census.landShields += onLand * yield.shields;
            census.landTrade += onLand * yield.trade;
        }
    }
}

Census censusOf(const Rules& rules, const World& world) {
    Census census{.rivers = static_cast<double>(world.springs.size())};
    countTiles(rules, world, census);
    if (world.isScored()) {
        countRegions(rules.generator, world, census);
    }
    countStarts(world, census);
    return census;
}

double metricIn(const Census& census, std::size_t metric) {
    return metric < terrainCount ? census.tiles.values[metric]
                                 : census.*censusMetrics[metric - terrainCount].value;
}

class WorldMeter final : public Meter {
public:
    WorldMeter(WorldMaker maker, std::span<const MetricIndex> metrics, Stage last)
        : maker_(std::move(maker)), metrics_(metrics.begin(), metrics.end()), last_(last),
          world_(maker_.size()) {}

    void measure(Seed seed, std::span<double> values) override {
        maker_.make(seed, last_, world_);
        const Census census = censusOf(*maker_.rules, world_);
        for (std::size_t i = 0; i < metrics_.size(); ++i) {
            values[i] = metricIn(census, static_cast<std::size_t>(metrics_[i]));
        }
    }

    std::optional<Map> ground() const override { return groundMap(*maker_.rules, world_); }

private:
    WorldMaker maker_;
    std::vector<MetricIndex> metrics_;
    Stage last_;
    World world_;
};

} // namespace

std::vector<MetricInfo> metricInfos(const Rules& rules) {
    std::vector<MetricInfo> infos;
    infos.reserve(terrainCount + censusMetrics.size());
    for (std::size_t i = 0; i < terrainCount; ++i) {
        infos.push_back({terrainIds[i], rules.terrains.values[i].plain.name, "tiles",
                         "The number of " + terrainIds[i] + " tiles."});
    }
    for (const auto& metric : censusMetrics) {
        infos.push_back(metric.info());
    }
    return infos;
}

std::vector<double> measureWorld(const Rules& rules, const World& world) {
    const Census census = censusOf(rules, world);
    std::vector<double> values(terrainCount + censusMetrics.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = metricIn(census, i);
    }
    return values;
}

std::unique_ptr<Meter> makeMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last) {
    return std::make_unique<WorldMeter>(maker, metrics, last);
}

} // namespace lw::classic
