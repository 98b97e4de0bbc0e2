#include "core/kinds/classic/classic_kind.h"

#include "core/kinds/classic/comparisons.h"
#include "core/kinds/classic/dice.h"
#include "core/kinds/classic/explain.h"
#include "core/kinds/classic/metrics.h"
#include "core/kinds/classic/saved_world.h"
#include "core/kinds/classic/world_map.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

Stage worldStageAt(StageIndex index) {
    return std::min(static_cast<Stage>(index), Stage::Starts);
}

/// Says where the game's random numbers still don't give the game's world.
void warnOfOtherWorlds(const World& world, std::vector<std::string>& warnings) {
    if (world.seed >= gameSeeds) {
        warnings.push_back(fmt::format("The game's seeds end at {}, so this is its seed {}.", gameSeeds - 1,
                                       world.seed % gameSeeds));
    }
    if (world.size != standardSize) {
        warnings.emplace_back("The game's worlds are all 80×50, so it never makes this one.");
    }
}

class WorldGenerator final : public Generator {
public:
    WorldGenerator(WorldMaker maker, const Assumed& assumed)
        : maker_(std::move(maker)), harvest_(*maker_.rules, maker_.saved.get(), assumed) {}

    Map generate(Seed seed, StageIndex upTo) const override {
        const World world = maker_.made(seed, worldStageAt(upTo));
        Map map = worldMap(harvest_, world);
        if (maker_.saved && maker_.saved->starts) {
            // An edited world has as many starts as it was given.
            map.warnings.clear();
        } else if (maker_.saved && world.isScored()) {
            if (const auto [stored, matched] = agreementOf(*maker_.saved, world); matched < stored) {
                map.warnings.push_back(
                    fmt::format("With this seed and these tables, {} of the file's {} land values differ.",
                                stored - matched, stored));
            }
        } else if (!maker_.saved && world.stage >= Stage::Rivers && world.springs.empty() &&
                   maker_.rules->generator.riverTarget() > 0) {
            map.warnings.emplace_back(
                "No rivers: none that starts in hills is long enough when it reaches water.");
        }
        if (!maker_.saved && maker_.rules->generator.randomness == Randomness::Game) {
            warnOfOtherWorlds(world, map.warnings);
        }
        return map;
    }

    std::vector<TileStep> explain(Seed seed, StageIndex upTo, Tile tile) const override {
        return explainTile(maker_, harvest_, maker_.made(seed, worldStageAt(upTo)), tile);
    }

    std::unique_ptr<Meter> meter(std::span<const MetricIndex> metrics, StageIndex upTo) const override {
        return makeMeter(maker_, metrics, worldStageAt(upTo));
    }

    std::vector<Assumption> assumptions() const override {
        return yieldAssumptions(*maker_.rules, maker_.saved != nullptr);
    }

    std::vector<Comparison> comparisons(Seed seed, StageIndex upTo) const override {
        return worldComparisons(harvest_, maker_.made(seed, worldStageAt(upTo)));
    }

private:
    WorldMaker maker_;
    Harvest harvest_;
};

/// Specials change land values, so those in the file tell which of the 16 patterns it has.
Seed likeliestSeed(const WorldMaker& maker) {
    std::array<int, specialSeeds> matched{};
    for (Seed seed = 0; seed < matched.size(); ++seed) {
        matched[seed] = agreementOf(*maker.saved, maker.made(seed, Stage::Regions)).matched;
    }
    return std::ranges::max_element(matched) - matched.begin();
}

class ClassicKind final : public MapKind {
public:
    explicit ClassicKind(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    std::string id() const override { return kindId; }
    std::string name() const override { return "Classic"; }
    std::vector<StageInfo> stages() const override { return stageInfos(); }
    std::vector<MetricInfo> metrics() const override { return metricInfos(*rules_); }
    std::vector<double> measure(const Map& map) const override {
        return measureWorld(*rules_, worldOf(*rules_, map));
    }

    std::vector<Variant> variants() const override {
        const GridSize size = rules_->generator.size();
        return {{"world", "Classic world", "Classic",
                 fmt::format("{}×{} tiles of twelve terrains, wrapping from east to west.", size.width,
                             size.height),
                 rules_->terrains[Terrain::Ocean].color}};
    }

    std::vector<Parameter> parameters(std::size_t /*variant*/) const override {
        return settingParameters(rules_->generator, rulesPath() / "generator");
    }

    std::shared_ptr<const Generator> generator(std::size_t variant) const override {
        return generatorFor({variant});
    }

    std::shared_ptr<const Generator> generatorFor(const MapSubject& subject) const override {
        return std::make_shared<WorldGenerator>(WorldMaker{rules_, savedWorldIn(subject.file.get())},
                                                subject.assumed);
    }

    std::optional<MapFileType> fileType() const override {
        return MapFileType{"Classic maps", {"map", "pic"}, "sve"};
    }

    Result<MapFile> readFile(const NamedBytes& file,
                             const std::optional<NamedBytes>& companion) const override {
        auto world = readSavedWorld(*rules_, file.bytes);
        if (!world) {
            return failWithin(file.name, world.error());
        }
        const WorldMaker maker{rules_, std::make_shared<const SavedWorld>(std::move(*world))};
        if (!companion) {
            return MapFile{file.name, likeliestSeed(maker),
                           "There is no .SVE file beside it, so the seed is guessed from its land values. "
                           "The huts may be those of the seed 16 higher.",
                           maker.saved};
        }
        const auto seed = readSavedSeed(companion->bytes);
        if (!seed) {
            return failWithin(companion->name, seed.error());
        }
        return MapFile{file.name, *seed, "", maker.saved};
    }

private:
    std::shared_ptr<const Rules> rules_;
};

} // namespace

std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules) {
    return std::make_shared<ClassicKind>(std::move(rules));
}

} // namespace lw::classic
