#include "core/kinds/hex/hex_kind.h"

#include "core/kinds/hex/comparisons.h"
#include "core/kinds/hex/explain.h"
#include "core/kinds/hex/metrics.h"
#include "core/kinds/hex/warnings.h"
#include "core/kinds/hex/wonders.h"
#include "core/kinds/hex/world_map.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

Stage stageAt(StageIndex index) {
    return std::min(static_cast<Stage>(index), Stage::TopUp);
}

class HexGenerator final : public Generator {
public:
    explicit HexGenerator(WorldMaker maker) : maker_(std::move(maker)) {}

    Map generate(Seed seed, StageIndex upTo) const override {
        return worldMap(maker_.made(seed, stageAt(upTo)), maker_.saved());
    }

    std::vector<TileStep> explain(Seed seed, StageIndex upTo, Tile tile) const override {
        return explainTile(maker_, seed, stageAt(upTo), tile);
    }

    std::unique_ptr<Meter> meter(std::span<const MetricIndex> metrics, StageIndex upTo) const override {
        return makeMeter(maker_, metrics, stageAt(upTo));
    }

    std::vector<Comparison> comparisons(Seed seed, StageIndex upTo) const override {
        return fairnessComparisons(maker_.made(seed, stageAt(upTo)), maker_.saved() != nullptr);
    }

    Eligibility eligibility(Seed seed, StageIndex upTo, std::size_t placeable) const override {
        World world = beforeWonders(seed, upTo);
        Eligibility result = eligibilityOf(world, maker_.rules().wonders.at(placeable));
        maker_.advance(world, std::min(stageAt(upTo), Stage::Wonders));
        result.outcome = outcomeOf(world, placeable, maker_.saved() != nullptr);
        return result;
    }

    std::optional<std::string> whyNot(Seed seed, StageIndex upTo, std::size_t placeable,
                                      Tile tile) const override {
        const World world = beforeWonders(seed, upTo);
        return refusalOf(world, maker_.rules().wonders.at(placeable), world.mesh.indexOf(tile));
    }

private:
    World beforeWonders(Seed seed, StageIndex upTo) const {
        return maker_.made(seed, std::min(stageAt(upTo), Stage::Normalise));
    }

    WorldMaker maker_;
};

class HexKind final : public MapKind {
public:
    explicit HexKind(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    std::string id() const override { return kindId; }
    std::string name() const override { return "Hex"; }
    std::vector<StageInfo> stages() const override { return stageInfos(); }
    std::vector<MetricInfo> metrics() const override { return metricInfos(*rules_); }
    std::vector<Placeable> placeables() const override { return wonderPlaceables(*rules_); }
    std::vector<TileClass> siteClasses() const override { return traitClasses(*rules_); }

    std::vector<double> measure(const Map& map) const override {
        const HexMesh mesh(map.hexGrid());
        World world(*rules_, mesh);
        readMap(map, world);
        std::vector<double> values;
        measureWorld(world, values);
        return values;
    }

    std::vector<Variant> variants() const override {
        const GridSize size = rules_->generator.gridSize();
        return {{"world", "Hex world", "Hex",
                 fmt::format("{}×{} hexes, wrapping from east to west.", size.width, size.height),
                 rules_->of(Trait::Coast).color}};
    }

    std::vector<Parameter> parameters(std::size_t /*variant*/) const override {
        std::vector<Parameter> parameters = settingParameters(rules_->generator, rulesPath() / "generator");
        for (const Wonder& wonder : rules_->wonders) {
            if (!wonder.variants.empty()) {
                parameters.push_back({.path = rulesPath() / "wonders" / wonder.id / "variant",
                                      .name = wonder.name,
                                      .help = "Which of this wonder's rules is in force.",
                                      .section = "Wonder rules",
                                      .type = ParameterType::Choice,
                                      .choices = wonder.variants,
                                      .chosen = wonder.variant});
            }
        }
        return parameters;
    }

    std::shared_ptr<const Generator> generator(std::size_t variant) const override {
        return generatorFor({variant});
    }

    std::shared_ptr<const Generator> generatorFor(const MapSubject& subject) const override {
        std::optional<SavedWorld> saved;
        if (subject.file) {
            saved = savedWorldIn(*rules_, *subject.file);
        }
        return std::make_shared<HexGenerator>(WorldMaker(rules_, std::move(saved)));
    }

    std::optional<MapFileType> fileType() const override {
        return MapFileType{"Civilization V maps", {"civ5map"}};
    }

    Result<MapFile> readFile(const NamedBytes& file,
                             const std::optional<NamedBytes>& /*companion*/) const override {
        auto read = readCiv5File(file.bytes);
        if (!read) {
            return failWithin(file.name, read.error());
        }
        return MapFile{file.name, 0, "", std::move(*read)};
    }

private:
    std::shared_ptr<const Rules> rules_;
};

} // namespace

std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules) {
    return std::make_shared<HexKind>(std::move(rules));
}

} // namespace lw::hexworld
