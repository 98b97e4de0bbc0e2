#include "core/kinds/hex/metrics.h"

#include "core/kinds/hex/likeness.h"
#include "core/kinds/hex/world_map.h"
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

template <class Entry>
std::size_t countBeforeExpansions(const std::vector<Entry>& entries) {
    return std::ranges::find_if(entries, &Entry::expansion) - entries.begin();
}

/// Where each metric is. Those of the expansions follow all that the first release had.
struct MetricPlaces {
    explicit MetricPlaces(const Rules& rules)
        : baseWonders(countBeforeExpansions(rules.wonders)),
          baseResources(countBeforeExpansions(rules.resources)),
          firstTrait(censusMetrics.size() + baseWonders),
          firstNew(firstTrait + countedTraits + baseResources),
          firstNewResource(firstNew + rules.wonders.size() - baseWonders),
          end(firstNewResource + rules.resources.size() - baseResources) {}

    std::size_t wonder(std::size_t index) const {
        return index < baseWonders ? censusMetrics.size() + index : firstNew + index - baseWonders;
    }
    std::size_t resource(std::size_t index) const {
        return index < baseResources ? firstTrait + countedTraits + index
                                     : firstNewResource + index - baseResources;
    }

    std::size_t baseWonders;
    std::size_t baseResources;
    std::size_t firstTrait;
    std::size_t firstNew;
    std::size_t firstNewResource;
    std::size_t end;
};

void countWorld(const World& world, std::vector<double>& values) {
    const Rules& rules = world.rules;
    const MetricPlaces places(rules);
    values.assign(places.end, 0);
    Census census{.riverEdges = static_cast<double>(world.rivers.size()),
                  .starts = static_cast<double>(world.starts.size()),
                  .wonders = static_cast<double>(world.wonders.size()),
                  .cityStates = static_cast<double>(world.cityStates.size())};
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        for (auto traits = world.traits[tile].bits & (setOf(Trait::River).bits - 1); traits != 0;
             traits &= traits - 1) {
            ++values[places.firstTrait + std::countr_zero(traits)];
        }
        const Plot& plot = world.plots[tile];
        if (rules.wonderOn(plot) != nullptr) {
            values[places.wonder(plot.wonder)] = 1;
        }
        if (const Resource* resource = rules.resourceOn(plot)) {
            constexpr std::array kinds{&Census::luxuries, &Census::strategics, &Census::bonuses};
            ++values[places.resource(plot.resource)];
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

class WorldMeter final : public Meter {
public:
    WorldMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last)
        : maker_(maker), metrics_(metrics.begin(), metrics.end()), last_(last), world_(maker.blank()),
          needsLikeness_(
              std::ranges::any_of(metrics, [end = MetricPlaces(maker.rules()).end](MetricIndex metric) {
                  return static_cast<std::size_t>(metric) >= end;
              })) {}

    void measure(Seed seed, std::span<double> values) override {
        maker_.make(seed, last_, world_);
        countWorld(world_, all_);
        if (needsLikeness_) {
            likeness_.append(world_, all_);
        }
        std::ranges::transform(metrics_, values.begin(),
                               [this](MetricIndex metric) { return all_[static_cast<std::size_t>(metric)]; });
    }

    std::optional<Map> ground() const override { return groundMap(world_, maker_.saved()); }

private:
    const WorldMaker& maker_;
    std::vector<MetricIndex> metrics_;
    Stage last_;
    World world_;
    bool needsLikeness_;
    LikenessMeter likeness_;
    std::vector<double> all_;
};

} // namespace

std::vector<MetricInfo> metricInfos(const Rules& rules) {
    const MetricPlaces places(rules);
    std::vector<MetricInfo> infos(places.end);
    std::ranges::transform(censusMetrics, infos.begin(), &CensusMetric<Census>::info);
    for (std::size_t index = 0; index < rules.wonders.size(); ++index) {
        const Wonder& wonder = rules.wonders[index];
        infos[places.wonder(index)] = {"wonder." + wonder.id, wonder.name, "wonders",
                                       "1 if the map has this wonder, and otherwise 0."};
    }
    for (std::size_t trait = 0; trait < countedTraits; ++trait) {
        infos[places.firstTrait + trait] = {traitIds[trait], rules.tiles[trait].name, "tiles",
                                            "The number of such tiles."};
    }
    for (std::size_t index = 0; index < rules.resources.size(); ++index) {
        const Resource& resource = rules.resources[index];
        infos[places.resource(index)] = {"resource." + resource.id, resource.name, "tiles",
                                         "The number of tiles with this resource."};
    }
    appendLikenessInfos(rules, infos);
    return infos;
}

bool isNewMetric(const Rules& rules, std::string_view id) {
    const std::vector<MetricInfo> infos = metricInfos(rules);
    return std::ranges::count(std::span(infos).subspan(MetricPlaces(rules).firstNew), id, &MetricInfo::id) >
           0;
}

void measureWorld(const World& world, std::vector<double>& values) {
    countWorld(world, values);
    LikenessMeter().append(world, values);
}

std::unique_ptr<Meter> makeMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last) {
    return std::make_unique<WorldMeter>(maker, metrics, last);
}

} // namespace lw::hexworld
