#include "core/kinds/village/metrics.h"

#include "core/base/no_value.h"
#include "core/grid/reach.h"
#include "core/kinds/village/explain.h"
#include "core/kinds/village/sites.h"

namespace lw::village {
namespace {

enum class Measure { Tiles, Distance, Clipped, Reachable, CutOff, Sites, Capacity };

struct Metric {
    Measure measure;
    Terrain terrain = Terrain::Grass;
    std::size_t building = 0;
};

/// In the order of metricInfos().
std::vector<Metric> villageMetrics(const Rules& rules) {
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
    for (const Measure measure : {Measure::Sites, Measure::Capacity}) {
        for (std::size_t building = 0; building < rules.buildings.size(); ++building) {
            metrics.push_back({.measure = measure, .building = building});
        }
    }
    return metrics;
}

MetricInfo buildingInfo(Measure measure, const Building& building) {
    if (measure == Measure::Sites) {
        return {"sites." + building.id, building.name + " sites", "sites",
                "The positions at which it may stand; they may overlap."};
    }
    return {"capacity." + building.id, building.name + " capacity", "buildings",
            "How many fit at once without overlap: a lower bound, from packing them row by row."};
}

MetricInfo infoOf(const Rules& rules, Metric metric) {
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
    case Measure::Sites:
    case Measure::Capacity:
        return buildingInfo(metric.measure, rules.buildings[metric.building]);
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

/// Reads metrics off one village's terrain after another, doing only the work that they need.
class Gauge {
public:
    Gauge(const Rules& rules, GridSize size, TileRect clearing, std::vector<Metric> metrics)
        : metrics_(std::move(metrics)), clearing_(clearing), clearingTiles_(size), open_(size),
          reached_(size) {
        clearingTiles_.setRect(clearing);
        for (const Metric& metric : metrics_) {
            floods_ |= metric.measure == Measure::Reachable || metric.measure == Measure::CutOff;
            if (metric.measure == Measure::Clipped) {
                losses_[metric.terrain].emplace(rules.generator, metric.terrain);
            } else if (metric.measure >= Measure::Sites && !sites_) {
                sites_.emplace(rules, size, clearing);
            }
        }
    }

    /// `patches` is null for a village that wasn't generated here.
    void read(const TerrainPlanes& terrain, const std::vector<Patch>* patches, std::span<double> values) {
        if (floods_) {
            open_ = terrain[Terrain::Grass];
            combine(open_, WordOp::Or, terrain[Terrain::Meadow]);
            reached_ = clearingTiles_;
            combine(reached_, WordOp::And, open_);
            floodFill(reached_, open_);
        }
        if (sites_) {
            sites_->setTerrain(terrain);
        }
        for (std::size_t i = 0; i < metrics_.size(); ++i) {
            values[i] = valueOf(metrics_[i], terrain[metrics_[i].terrain], patches);
        }
    }

private:
    double valueOf(const Metric& metric, const BitPlane& tiles, const std::vector<Patch>* patches) {
        switch (metric.measure) {
        case Measure::Tiles:
            return tiles.count();
        case Measure::Distance: {
            const auto distance = nearestDistance(tiles, clearing_);
            return distance ? *distance : noValue;
        }
        case Measure::Clipped:
            return patches != nullptr ? clippedTiles(metric.terrain, *patches) : noValue;
        case Measure::Reachable:
            return reached_.count();
        case Measure::Sites:
            return sites_->sites(metric.building).count();
        case Measure::Capacity:
            return sites_->capacity(metric.building);
        case Measure::CutOff:
            break;
        }
        return open_.count() - reached_.count();
    }

    int clippedTiles(Terrain deposit, const std::vector<Patch>& patches) {
        int tiles = 0;
        for (const Patch& patch : patches) {
            if (patch.type == PatchType::Clump && patch.terrain == deposit) {
                tiles += losses_[deposit]->at(patch.centre);
            }
        }
        return tiles;
    }

    std::vector<Metric> metrics_;
    TileRect clearing_;
    bool floods_ = false;
    BitPlane clearingTiles_;
    BitPlane open_;
    BitPlane reached_;
    PerTerrain<std::optional<ClumpLosses>> losses_;
    std::optional<SiteScanner> sites_;
};

class VillageMeter final : public Meter {
public:
    VillageMeter(const Rules& rules, const Stages& stages, const std::vector<Metric>& metrics, Stage last)
        : stages_(stages), last_(last), draft_(rules.generator.grid()),
          gauge_(rules, rules.generator.grid(), rules.generator.clearing(), metrics) {
        for (const Metric& metric : metrics) {
            lowest_ = std::min(lowest_, metric.terrain);
        }
    }

    void measure(Seed seed, std::span<double> values) override {
        stages_.run(seed, last_, draft_, lowest_);
        gauge_.read(draft_.terrain, &draft_.patches, values);
    }

private:
    const Stages& stages_;
    Stage last_;
    Terrain lowest_ = allTerrains.back();
    Draft draft_;
    Gauge gauge_;
};

} // namespace

std::vector<MetricInfo> metricInfos(const Rules& rules) {
    std::vector<MetricInfo> infos;
    std::ranges::transform(villageMetrics(rules), std::back_inserter(infos),
                           [&rules](Metric metric) { return infoOf(rules, metric); });
    return infos;
}

std::unique_ptr<Meter> makeMeter(const Rules& rules, const Stages& stages,
                                 std::span<const MetricIndex> metrics, Stage last) {
    const std::vector<Metric> all = villageMetrics(rules);
    std::vector<Metric> chosen;
    for (const MetricIndex index : metrics) {
        chosen.push_back(all[static_cast<std::size_t>(index)]);
    }
    return std::make_unique<VillageMeter>(rules, stages, chosen, last);
}

std::vector<double> measureMap(const Rules& rules, const Map& map) {
    std::vector<Patch> clumps;
    for (const Marker& marker : map.markers) {
        for (const Terrain deposit : deposits) {
            if (marker.type == patchTypeId(PatchType::Clump) && marker.id == classOf(deposit).id) {
                clumps.push_back({PatchType::Clump, deposit, marker.tile, marker.radius});
            }
        }
    }
    const bool generated =
        std::ranges::count(map.markers, patchTypeId(PatchType::Outcrop), &Marker::type) > 0;
    const std::vector<Metric> metrics = villageMetrics(rules);
    std::vector<double> values(metrics.size());
    Gauge(rules, map.size, clearingOf(map), metrics)
        .read(terrainPlanesOf(map), generated ? &clumps : nullptr, values);
    return values;
}

} // namespace lw::village
