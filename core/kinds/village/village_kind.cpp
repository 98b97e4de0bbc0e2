#include "core/kinds/village/village_kind.h"

#include "core/kinds/village/explain.h"
#include "core/kinds/village/metrics.h"
#include "core/kinds/village/terrain_parameters.h"

namespace lw::village {
namespace {

Stage stageAt(StageIndex index) {
    return std::min(static_cast<Stage>(index), Stage::Starters);
}

Layer terrainLayer(const TerrainPlanes& planes, GridSize size) {
    Layer layer{"terrain", terrainClasses(), std::vector<Layer::Cell>(size.area())};
    for (const Terrain terrain : tunedTerrains) {
        planes[terrain].forEachSetTile(
            [&](Tile tile) { layer.cells[size.indexOf(tile)] = static_cast<Layer::Cell>(terrain); });
    }
    return layer;
}

Marker markerOf(const Patch& patch, bool dropped) {
    return {patchTypeId(patch.type), patch.type == PatchType::Clump ? classOf(patch.terrain).id : "",
            patch.centre, patch.radius, dropped};
}

class VillageGenerator final : public Generator {
public:
    VillageGenerator(std::shared_ptr<const Rules> rules, std::size_t biome)
        : rules_(std::move(rules)), biome_(rules_->biomes[biome]),
          stages_(rules_->generator, biome_.terrain) {}

    Map generate(Seed seed, StageIndex upTo) const override {
        const GeneratorConstants& constants = stages_.constants();
        const Draft draft = drafted(seed, upTo);
        Map map{.kind = kindId,
                .variant = biome_.id,
                .seed = seed,
                .generatorVersion = constants.version,
                .size = constants.grid(),
                .layers = {terrainLayer(draft.terrain, constants.grid())},
                .zones = {{"Clearing", constants.clearing()}},
                .warnings = missingTerrainWarnings(stages_, draft),
                .ground = biome_.ground};
        for (const Patch& patch : draft.patches) {
            map.markers.push_back(markerOf(patch, stages_.vanishes(patch)));
        }
        return map;
    }

    std::vector<TileStep> explain(Seed seed, StageIndex upTo, Tile tile) const override {
        return explainTile(stages_, drafted(seed, upTo), tile);
    }

    std::unique_ptr<Meter> meter(std::span<const MetricIndex> metrics, StageIndex upTo) const override {
        return makeMeter(*rules_, stages_, metrics, stageAt(upTo));
    }

private:
    Draft drafted(Seed seed, StageIndex upTo) const {
        Draft draft(stages_.constants().grid());
        stages_.run(seed, stageAt(upTo), draft);
        return draft;
    }

    std::shared_ptr<const Rules> rules_;
    const Biome& biome_;
    Stages stages_;
};

class VillageKind final : public MapKind {
public:
    explicit VillageKind(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    std::string id() const override { return kindId; }
    std::string name() const override { return "Village"; }
    std::vector<StageInfo> stages() const override { return stageInfos(); }
    std::vector<MetricInfo> metrics() const override { return metricInfos(*rules_); }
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
        std::vector<Parameter> parameters = terrainParameters(rules_->generator, rules_->biomes[variant]);
        std::ranges::move(constantParameters(rulesPath() / "generator"), std::back_inserter(parameters));
        return parameters;
    }

    std::shared_ptr<const Generator> generator(std::size_t variant) const override {
        return std::make_shared<VillageGenerator>(rules_, variant);
    }

private:
    std::shared_ptr<const Rules> rules_;
};

} // namespace

std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules) {
    return std::make_shared<VillageKind>(std::move(rules));
}

} // namespace lw::village
