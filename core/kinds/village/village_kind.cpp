#include "core/kinds/village/village_kind.h"

#include "core/kinds/village/explain.h"
#include "core/kinds/village/meter.h"
#include "core/kinds/village/metrics.h"
#include "core/kinds/village/parameters.h"
#include "core/kinds/village/steps/funnel.h"
#include "core/map/game_maps.h"

#include <mutex>

namespace lw::village {
namespace {

/// What the game is sent, and the clearing, which buildings and walks go by. What a value leads to in the
/// game is unknown.
std::vector<Parameter> gameParameters(const Rules& rules, const Biome& biome) {
    std::vector<Parameter> parameters = terrainParameters(rules, biome);
    for (Parameter& parameter : parameters) {
        parameter.help = "Sent to the game's generator as terrain." + parameter.path.lastKey() + '.';
        parameter.ticks.clear();
        parameter.consequence.clear();
    }
    for (Parameter& constant : constantParameters(rulesPath() / "generator")) {
        if (constant.section == mapSection) {
            constant.help =
                constant.path.lastKey() == "size"
                    ? "Tiles along each side of the map. Sent to the game's generator as size."
                    : "Where civic buildings stand and walks begin. It changes none of the game's tiles.";
            parameters.push_back(std::move(constant));
        }
    }
    return parameters;
}

class VillageGenerator final : public Generator {
public:
    VillageGenerator(std::shared_ptr<const Rules> rules, std::size_t biome)
        : rules_(std::move(rules)), biome_(rules_->biomes[biome]), runner_(*rules_, biome_) {}

    Map generate(Seed seed, StageIndex upTo) const override {
        Draft draft(*rules_);
        runner_.run(seed, draft, upTo);
        Map map = terrainMap(*rules_, draft);
        map.kind = kindId;
        map.variant = biome_.id;
        map.seed = seed;
        map.generatorVersion = rules_->generator.game ? gameGeneratorVersion : rules_->generator.version;
        map.warnings = warningsOf(runner_, draft, upTo);
        if (!draft.standIn.empty()) {
            map.generatorVersion = standInVersion;
            map.warnings = {draft.standIn};
        }
        map.ground = biome_.ground;
        map.artSet = biome_.artSet;
        for (const Patch& patch : draft.patches) {
            map.markers.push_back({patchTypeId(patch.type),
                                   patch.type == PatchType::Clump ? rules_->terrains[patch.terrain].id : "",
                                   patch.centre, patch.radius,
                                   rules_->generator.swallows(patch.centre, patch.radius)});
        }
        return map;
    }

    std::vector<TileStep> explain(Seed seed, StageIndex upTo, Tile tile) const override {
        return rules_->generator.game ? std::vector<TileStep>() : explainTile(runner_, seed, upTo, tile);
    }

    std::unique_ptr<Meter> meter(std::span<const MetricIndex> metrics, StageIndex upTo) const override {
        return makeMeter(runner_, metrics, upTo);
    }

    Eligibility eligibility(Seed seed, StageIndex upTo, std::size_t step) const override {
        return stepEligibility(runner_, seed, step, upTo);
    }

    std::optional<std::string> whyNot(Seed seed, StageIndex upTo, std::size_t step,
                                      Tile tile) const override {
        return stepRefusal(runner_, seed, step, tile, upTo);
    }

private:
    std::shared_ptr<const Rules> rules_;
    const Biome& biome_;
    StepRunner runner_;
};

class VillageKind final : public MapKind {
public:
    explicit VillageKind(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    std::string id() const override { return kindId; }
    std::string name() const override { return "Village"; }
    bool hasBiomes() const override { return true; }
    std::vector<StageInfo> stages() const override {
        static const std::vector<StageInfo> fromGame{{"game", "From the game"}};
        return rules_->generator.game ? fromGame : rules_->stages;
    }
    std::vector<MetricInfo> metrics() const override {
        // Every edit reads each check's condition, which asks for them.
        std::call_once(listed_, [this] { metrics_ = metricInfos(*rules_); });
        return metrics_;
    }
    std::vector<double> measure(const Map& map) const override { return measureMap(*rules_, map); }

    std::vector<Variant> variants() const override {
        std::vector<Variant> variants;
        variants.reserve(rules_->biomes.size());
        for (const Biome& biome : rules_->biomes) {
            variants.push_back({biome.id, biome.name, biome.shortName, biome.description, biome.color});
        }
        return variants;
    }

    std::vector<Parameter> parameters(std::size_t variant) const override {
        if (rules_->generator.game) {
            return gameParameters(*rules_, rules_->biomes[variant]);
        }
        std::vector<Parameter> parameters = terrainParameters(*rules_, rules_->biomes[variant]);
        std::ranges::move(constantParameters(rulesPath() / "generator"), std::back_inserter(parameters));
        std::ranges::move(stepParameters(*rules_, rules_->biomes[variant]), std::back_inserter(parameters));
        return parameters;
    }

    std::vector<Placeable> placeables() const override {
        std::vector<Placeable> steps;
        if (rules_->generator.game) {
            return steps;
        }
        steps.reserve(rules_->steps.size());
        for (const Step& step : rules_->steps) {
            steps.push_back({stepPlaceableType, step.id, step.name, rules_->terrains[step.terrain()].color,
                             step.where.value_or(SiteRule()), stepPath(step) / "where"});
        }
        return steps;
    }

    std::shared_ptr<const Generator> generator(std::size_t variant) const override {
        return std::make_shared<VillageGenerator>(rules_, variant);
    }

private:
    std::shared_ptr<const Rules> rules_;
    mutable std::once_flag listed_;
    mutable std::vector<MetricInfo> metrics_;
};

} // namespace

std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules) {
    return std::make_shared<VillageKind>(std::move(rules));
}

} // namespace lw::village
