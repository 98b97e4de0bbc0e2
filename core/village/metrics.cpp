#include "core/village/metrics.h"

#include "core/grid/plane_kernels.h"
#include "core/grid/reach.h"

#include <limits>

namespace lw::village {
namespace {

enum class Measure { Tiles, Distance, Clipped, Reachable, CutOff };

struct Metric {
    Measure measure;
    Terrain terrain = Terrain::Grass;
};

/// In the order of metricInfos().
std::vector<Metric> villageMetrics() {
    std::vector<Metric> metrics;
    const auto add = [&metrics](Measure measure, std::span<const Terrain> terrains) {
        for (const Terrain terrain : terrains) {
            metrics.push_back({measure, terrain});
        }
    };
    add(Measure::Tiles, allTerrains);
    add(Measure::Distance, tunedTerrains);
    add(Measure::Clipped, deposits);
    metrics.insert(metrics.end(), {{Measure::Reachable}, {Measure::CutOff}});
    return metrics;
}

MetricInfo infoOf(Metric metric) {
    const TileClass& terrain = classOf(metric.terrain);
    switch (metric.measure) {
    case Measure::Tiles:
        return {terrain.id, terrain.name, "tiles", "The number of " + terrain.id + " tiles."};
    case Measure::Distance:
        return {"distance." + terrain.id, "Distance to " + terrain.id, "tiles",
                "From the clearing's edge to the nearest " + terrain.id +
                    " tile, a diagonal step counting as one. No value on a map without any."};
    case Measure::Clipped:
        return {"clipped." + terrain.id, terrain.name + " lost to clipping", "tiles",
                "The tiles of " + terrain.id + " clumps that fell off the map or in the clearing."};
    case Measure::Reachable:
        return {"reachable", "Reachable open ground", "tiles",
                "Grass and meadow joined to the clearing without a diagonal step, the clearing included."};
    case Measure::CutOff:
        break;
    }
    return {"cut_off", "Cut-off open ground", "tiles",
            "Grass and meadow that can't be reached from the clearing."};
}

/// What a clump loses to the border and the clearing, remembered for each centre.
class ClumpLosses {
public:
    ClumpLosses(const GeneratorConstants& constants, Terrain deposit)
        : disc_(constants.clumpRadius(deposit)), grid_(constants.grid()), clearing_(constants.clearing()),
          losses_(grid_.area(), unknown) {}

    int at(Tile centre) {
        std::int16_t& loss = losses_[grid_.indexOf(centre)];
        if (loss == unknown) {
            loss =
                static_cast<std::int16_t>(disc_.area() - disc_.tilesWithin(centre, TileRect::at({}, grid_)) +
                                          disc_.tilesWithin(centre, clearing_));
        }
        return loss;
    }

private:
    static constexpr std::int16_t unknown = -1;

    Disc disc_;
    GridSize grid_;
    TileRect clearing_;
    std::vector<std::int16_t> losses_;
};

class VillageMeter final : public Meter {
public:
    VillageMeter(const Stages& stages, std::span<const MetricIndex> metrics, Stage last)
        : stages_(stages), last_(last), draft_(stages.constants().grid()), open_(stages.constants().grid()),
          reached_(open_) {
        const std::vector<Metric> all = villageMetrics();
        for (const MetricIndex index : metrics) {
            const Metric metric = metrics_.emplace_back(all[static_cast<std::size_t>(index)]);
            lowest_ = std::min(lowest_, metric.terrain);
            floods_ |= metric.measure == Measure::Reachable || metric.measure == Measure::CutOff;
            if (metric.measure == Measure::Clipped) {
                losses_[metric.terrain].emplace(stages.constants(), metric.terrain);
            }
        }
    }

    void measure(Seed seed, std::span<double> values) override {
        stages_.run(seed, last_, draft_, lowest_);
        if (floods_) {
            open_ = draft_.terrain[Terrain::Grass];
            addWhere(open_, draft_.terrain[Terrain::Meadow], draft_.terrain[Terrain::Meadow]);
            reached_ = stages_.clearing();
            floodFill(reached_, open_);
        }
        for (std::size_t i = 0; i < metrics_.size(); ++i) {
            values[i] = valueOf(metrics_[i]);
        }
    }

private:
    double valueOf(Metric metric) {
        switch (metric.measure) {
        case Measure::Tiles:
            return draft_.terrain[metric.terrain].count();
        case Measure::Distance: {
            const auto distance =
                nearestDistance(draft_.terrain[metric.terrain], stages_.constants().clearing());
            return distance ? *distance : std::numeric_limits<double>::quiet_NaN();
        }
        case Measure::Clipped:
            return clippedTiles(metric.terrain);
        case Measure::Reachable:
            return reached_.count();
        case Measure::CutOff:
            break;
        }
        return open_.count() - reached_.count();
    }

    int clippedTiles(Terrain deposit) {
        int tiles = 0;
        for (const Patch& patch : draft_.patches) {
            if (patch.type == PatchType::Clump && patch.terrain == deposit) {
                tiles += losses_[deposit]->at(patch.centre);
            }
        }
        return tiles;
    }

    const Stages& stages_;
    std::vector<Metric> metrics_;
    Stage last_;
    Terrain lowest_ = allTerrains.back();
    bool floods_ = false;
    Draft draft_;
    BitPlane open_;
    BitPlane reached_;
    PerTerrain<std::optional<ClumpLosses>> losses_;
};

} // namespace

std::vector<MetricInfo> metricInfos() {
    std::vector<MetricInfo> infos;
    std::ranges::transform(villageMetrics(), std::back_inserter(infos), infoOf);
    return infos;
}

std::unique_ptr<Meter> makeMeter(const Stages& stages, std::span<const MetricIndex> metrics, Stage last) {
    return std::make_unique<VillageMeter>(stages, metrics, last);
}

} // namespace lw::village
