#include "core/kinds/village/meter.h"

#include "core/base/ids.h"
#include "core/base/no_value.h"
#include "core/grid/reach.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/metrics.h"
#include "core/kinds/village/sites.h"
#include "core/kinds/village/steps/patch_shape.h"
#include "core/map/game_maps.h"

namespace lw::village {
namespace {

/// Reads metrics off one village's terrain after another, doing only the work that they need.
class Gauge {
public:
    /// `runner` is null for villages that weren't generated here.
    Gauge(const Rules& rules, const StepRunner* runner, GridSize size, TileRect clearing,
          std::vector<Metric> metrics)
        : runner_(runner), metrics_(std::move(metrics)), clearing_(clearing), spare_(size),
          walks_{std::vector<double>(rules.terrains.size())} {
        for (const Metric& metric : metrics_) {
            if (metric.measure >= Measure::Sites && !sites_) {
                sites_.emplace(rules, size, clearing);
            } else if (metric.measure >= Measure::Reachable && metric.measure < Measure::Sites && !walk_) {
                walk_.emplace(size, clearing, rules.terrains.classes);
            }
            if (metric.measure == Measure::Walk) {
                walkedTo_.add(indexOf(*metric.terrain));
            } else if (metric.measure == Measure::Capacity) {
                packed_.push_back(metric.building);
            }
        }
        if (walkedTo_.bits != 0) {
            wave_.emplace(size);
        }
        for (std::size_t step = 0; runner != nullptr && step < rules.steps.size(); ++step) {
            clumps_.emplace_back(runner->steps()[step].whole(Setting::Radius));
        }
    }

    /// `draft` is null if the runner is.
    void read(const TerrainPlanes& terrain, const Draft* draft, std::span<double> values) {
        if (walk_) {
            walk_->explore(terrain.values);
        }
        if (wave_) {
            measureWalks(terrain);
        }
        if (sites_) {
            sites_->setTerrain(terrain);
            sites_->prepareCapacities(packed_);
        }
        for (std::size_t i = 0; i < metrics_.size(); ++i) {
            values[i] = valueOf(metrics_[i], terrain[metrics_[i].terrain.value_or(Terrain())], draft);
        }
    }

private:
    double valueOf(const Metric& metric, const BitPlane& tiles, const Draft* draft) {
        switch (metric.measure) {
        case Measure::Tiles:
            return tiles.count();
        case Measure::Distance: {
            const auto distance = nearestDistance(tiles, clearing_);
            return distance ? *distance : noValue;
        }
        case Measure::Clipped:
            return draft != nullptr ? clipped(*metric.terrain, *draft) : noValue;
        case Measure::Covered:
            return draft != nullptr ? covered(*metric.terrain, tiles, *draft) : noValue;
        case Measure::Reachable:
            return walk_->walked().count();
        case Measure::OpenCutOff:
            return walk_->open().count() - walk_->walked().count();
        case Measure::Walk:
            return walks_[*metric.terrain];
        case Measure::CutOff:
            return cutOff(*metric.terrain, tiles);
        case Measure::Sites:
            return sites_->sites(metric.building).count();
        case Measure::Capacity:
            break;
        }
        return sites_->capacity(metric.building);
    }

    void measureWalks(const TerrainPlanes& terrain) {
        ClassSet ahead;
        walkedTo_.forEach([&](std::size_t index) {
            const bool underfoot = overlap(terrain.values[index], walk_->start());
            walks_.values[index] = underfoot ? 0 : noValue;
            if (!underfoot && overlap(terrain.values[index], walk_->reachable())) {
                ahead.add(index);
            }
        });
        wave_->start(walk_->start(), walk_->open());
        while (ahead.bits != 0 && wave_->advance()) {
            ahead.forEach([&](std::size_t index) {
                if (overlap(terrain.values[index], wave_->touched())) {
                    walks_.values[index] = wave_->steps();
                    ahead.bits ^= std::uint64_t{1} << index;
                }
            });
        }
    }

    int cutOff(Terrain terrain, const BitPlane& tiles) {
        spare_ = tiles;
        combine(spare_, WordOp::And, walk_->reachable());
        // A walk that touches a walkable patch covers all of it.
        if (!walk_->walkable().contains(indexOf(terrain)) && overlap(spare_, spare_)) {
            floodFill(spare_, tiles);
        }
        return tiles.count() - spare_.count();
    }

    int clipped(Terrain deposit, const Draft& draft) const {
        int tiles = 0;
        draft.ran.forEach([&](std::size_t index) {
            const Step& step = runner_->steps()[index];
            if (step.type == StepType::Clumps && step.terrain() == deposit) {
                for (const Patch& clump : draft.patchesOf(draft.strokes[index])) {
                    tiles += clippedTiles(clump, clumps_[index], runner_->rules().generator);
                }
            }
        });
        return tiles;
    }

    int covered(Terrain terrain, const BitPlane& tiles, const Draft& draft) {
        spare_.clear();
        draft.ran.forEach([&](std::size_t index) {
            const Step& step = runner_->steps()[index];
            if (step.terrain() == terrain) {
                addWhere(spare_, draft.strokes[index].coat, runner_->outsideClearing());
            }
            if (step.terrainIn(Slot::Second) == terrain) {
                addWhere(spare_, draft.strokes[index].secondCoat, runner_->outsideClearing());
            }
        });
        combine(spare_, WordOp::AndNot, tiles);
        return spare_.count();
    }

    const StepRunner* runner_;
    std::vector<Metric> metrics_;
    TileRect clearing_;
    BitPlane spare_;
    ClassSet walkedTo_;
    /// The buildings whose capacity is asked for.
    std::vector<std::size_t> packed_;
    PerTerrain<double> walks_;
    /// For each step.
    std::vector<Disc> clumps_;
    std::optional<Walk> walk_;
    std::optional<Wavefront> wave_;
    std::optional<SiteScanner> sites_;
};

class VillageMeter final : public Meter {
public:
    VillageMeter(const StepRunner& runner, const std::vector<Metric>& metrics, StageIndex upTo)
        : runner_(runner), upTo_(upTo), draft_(runner.rules()),
          gauge_(runner.rules(), &runner, runner.rules().generator.grid(),
                 runner.rules().generator.clearing(), metrics) {
        ClassSet needed;
        for (const Metric& metric : metrics) {
            needed.add(indexOf(metric.measure < Measure::Reachable ? *metric.terrain
                                                                   : runner.rules().terrains.ground));
        }
        firstStep_ = runner.firstStepFor(needed);
    }

    void measure(Seed seed, std::span<double> values) override {
        runner_.run(seed, draft_, upTo_, firstStep_);
        if (draft_.standIn.empty()) {
            gauge_.read(draft_.terrain, &draft_, values);
        } else {
            std::ranges::fill(values, noValue);
        }
    }

private:
    const StepRunner& runner_;
    StageIndex upTo_;
    std::size_t firstStep_ = 0;
    Draft draft_;
    Gauge gauge_;
};

} // namespace

std::unique_ptr<Meter> makeMeter(const StepRunner& runner, std::span<const MetricIndex> metrics,
                                 StageIndex upTo) {
    const std::vector<Metric> all = metricsOf(runner.rules());
    std::vector<Metric> chosen;
    for (const MetricIndex index : metrics) {
        chosen.push_back(all[static_cast<std::size_t>(index)]);
    }
    return std::make_unique<VillageMeter>(runner, chosen, upTo);
}

std::vector<double> measureMap(const Rules& rules, const Map& map) {
    // What was clipped or covered isn't on the map, so its steps are run again, if they are what made it.
    std::optional<StepRunner> runner;
    Draft draft(rules);
    if (const Biome* biome = findById(rules.biomes, map.variant);
        biome != nullptr && !rules.generator.game && map.size == rules.generator.grid()) {
        runner.emplace(rules, *biome).run(map.seed, draft);
        if (!std::ranges::equal(draft.patches,
                                std::span(map.markers).first(map.markers.size() - buildingsOn(map).size()),
                                {}, &Patch::centre, &Marker::tile)) {
            runner.reset();
        }
    }
    const std::vector<Metric> metrics = metricsOf(rules);
    std::vector<double> values(metrics.size(), noValue);
    if (isStandIn(map)) {
        return values;
    }
    Gauge(rules, runner ? &*runner : nullptr, map.size, clearingOf(map), metrics)
        .read(terrainPlanesOf(map), runner ? &draft : nullptr, values);
    return values;
}

} // namespace lw::village
