#include "core/kinds/village/stages.h"

#include "core/grid/plane_kernels.h"

namespace lw::village {
namespace {

// One stream for each thing placed, so that moving one slider moves nothing else.
constexpr StreamName meadowStream = "village.meadow";
constexpr StreamName treesStream = "village.trees";
constexpr StreamName riverStream = "village.river";
constexpr StreamName pondStream = "village.pond";
constexpr std::array<StreamName, deposits.size()> depositStreams{"village.stone", "village.iron",
                                                                 "village.pitch"};
constexpr StreamName starterStream = "village.starters";
constexpr StreamName redrawStream = "village.redraw";

constexpr int maxRedraws = 64;

NoiseField noiseField(const GeneratorConstants& constants, int patchScale) {
    return {constants.grid(), {patchScale, constants.detailScale, constants.detailShare, constants.contrast}};
}

BitPlane tilesOutside(TileRect hole, GridSize size) {
    BitPlane plane(size);
    for (int y = 0; y < size.height; ++y) {
        const bool besideHole = !hole.empty() && y >= hole.first.y && y <= hole.last.y;
        plane.setSpan(y, 0, besideHole ? hole.first.x - 1 : size.width - 1);
        plane.setSpan(y, hole.last.x + 1, size.width - 1);
    }
    return plane;
}

Tile randomTile(RandomStream& stream, int size) {
    const int x = stream.below(size);
    return {x, stream.below(size)};
}

} // namespace

Draft::Draft(GridSize size) : edgeWoods(size), grove(size), outcrop(size) {
    coats.values.fill(BitPlane(size));
    terrain.values.fill(BitPlane(size));
}

Stages::Stages(const GeneratorConstants& constants, const TerrainValues& values)
    : constants_(constants), blueprint_(blueprintFor(constants, values)),
      meadowNoise_(noiseField(constants, constants.meadowScale)),
      treesNoise_(noiseField(constants, constants.treesScale)),
      edgeBand_(
          tilesOutside(TileRect::at({}, constants.grid()).grown(-blueprint_.bandRows()), constants.grid())),
      outsideClearing_(tilesOutside(constants.clearing(), constants.grid())), clearing_(constants.grid()),
      river_(constants, blueprint_.riverHalfWidth), pond_(blueprint_.pondRadius),
      clumps_{Disc(constants.stoneRadius), Disc(constants.ironRadius), Disc(constants.pitchRadius)},
      grove_(constants.groveRadius), outcrop_(constants.outcropRadius), starters_(constants) {
    clearing_.setRect(constants.clearing());
}

void Stages::run(Seed seed, Stage last, Draft& draft, Terrain lowest) const {
    begin(seed, draft);
    for (const Stage stage : {Stage::Vegetation, Stage::Water, Stage::Deposits, Stage::Starters}) {
        if (stage <= last) {
            paint(stage, draft, lowest);
        }
    }
    resolve(draft);
}

void Stages::begin(Seed seed, Draft& draft) {
    draft.seed = seed;
    draft.patches.clear();
    draft.river.reset();
    // Vegetation overwrites its own coats whole.
    for (const Terrain terrain : {Terrain::Water, Terrain::Stone, Terrain::Iron, Terrain::Pitch}) {
        draft.coats[terrain].clear();
    }
    draft.grove.clear();
    draft.outcrop.clear();
}

void Stages::paint(Stage stage, Draft& draft, Terrain lowest) const {
    switch (stage) {
    case Stage::Vegetation:
        if (lowest <= Terrain::Meadow) {
            paintMeadow(draft);
        }
        return lowest <= Terrain::Trees ? paintTrees(draft) : void();
    case Stage::Water:
        return lowest <= Terrain::Water ? paintWater(draft) : void();
    case Stage::Deposits:
        return paintDeposits(draft, lowest);
    case Stage::Starters:
        return paintStarters(draft);
    }
}

void Stages::resolve(Draft& draft) const {
    TerrainPlanes& terrain = draft.terrain;
    const auto coatOf = [&](Terrain painted) { return Coat{&draft.coats[painted], &terrain[painted]}; };
    // Last painted first.
    const std::array coats{Coat{&draft.outcrop, &terrain[Terrain::Stone]},
                           Coat{&draft.grove, &terrain[Terrain::Trees]},
                           coatOf(Terrain::Pitch),
                           coatOf(Terrain::Iron),
                           coatOf(Terrain::Stone),
                           coatOf(Terrain::Water),
                           coatOf(Terrain::Trees),
                           coatOf(Terrain::Meadow)};
    for (const Terrain painted : tunedTerrains) {
        terrain[painted].clear();
    }
    resolveCoats(coats, outsideClearing_, terrain[Terrain::Grass]);
    addWhere(terrain[Terrain::Grass], clearing_, clearing_);
}

double Stages::meadowNoiseAt(Seed seed, Tile tile) const {
    return meadowNoise_.valueOf(meadowNoise_.levelAt(meadowNoise_.draw({seed, meadowStream}), tile));
}

double Stages::treesNoiseAt(Seed seed, Tile tile) const {
    return treesNoise_.valueOf(treesNoise_.levelAt(treesNoise_.draw({seed, treesStream}), tile));
}

bool Stages::vanishes(const Patch& patch) const {
    return constants_.clearing().grown(-patch.radius).contains(patch.centre);
}

void Stages::paintMeadow(Draft& draft) const {
    const std::array meadow{
        NoiseCut{meadowNoise_.levelFor(blueprint_.meadowThreshold), &draft.coats[Terrain::Meadow]}};
    meadowNoise_.cut(meadowNoise_.draw({draft.seed, meadowStream}), meadow, draft.noise);
}

void Stages::paintTrees(Draft& draft) const {
    // The inner threshold holds in the band too, so that a deeper band never costs a tree.
    const std::array trees{
        NoiseCut{treesNoise_.levelFor(blueprint_.innerThreshold), &draft.coats[Terrain::Trees]},
        NoiseCut{treesNoise_.levelFor(blueprint_.edgeThreshold), &draft.edgeWoods}};
    treesNoise_.cut(treesNoise_.draw({draft.seed, treesStream}), trees, draft.noise);
    addWhere(draft.coats[Terrain::Trees], draft.edgeWoods, edgeBand_);
}

void Stages::paintWater(Draft& draft) const {
    if (blueprint_.river) {
        draft.river = river_.paint({draft.seed, riverStream}, draft.coats[Terrain::Water]);
    } else {
        RandomStream stream(draft.seed, pondStream);
        scatter(PatchType::Pond, Terrain::Water, pond_, stream, draft);
    }
}

void Stages::paintDeposits(Draft& draft, Terrain lowest) const {
    for (std::size_t i = 0; i < deposits.size(); ++i) {
        RandomStream stream(draft.seed, depositStreams[i]);
        const int clumps = deposits[i] >= lowest ? blueprint_.clumps[deposits[i]] : 0;
        for (int clump = 0; clump < clumps; ++clump) {
            scatter(PatchType::Clump, deposits[i], clumps_[i], stream, draft);
        }
    }
}

void Stages::paintStarters(Draft& draft) const {
    const StarterCentres centres = starters_.draw({draft.seed, starterStream});
    for (const Tile centre : centres.grove) {
        grove_.stamp(draft.grove, centre);
        draft.patches.push_back({PatchType::Grove, Terrain::Trees, centre, grove_.radius()});
    }
    outcrop_.stamp(draft.outcrop, centres.outcrop);
    draft.patches.push_back({PatchType::Outcrop, Terrain::Stone, centres.outcrop, outcrop_.radius()});
}

void Stages::scatter(PatchType type, Terrain terrain, const Disc& disc, RandomStream& stream,
                     Draft& draft) const {
    Patch patch{type, terrain, randomTile(stream, constants_.size), disc.radius()};
    if (constants_.redrawVanished) {
        for (RandomStream retries = stream.fork(redrawStream); vanishes(patch) && patch.redraws < maxRedraws;
             ++patch.redraws) {
            patch.centre = randomTile(retries, constants_.size);
        }
    }
    disc.stamp(draft.coats[terrain], patch.centre);
    draft.patches.push_back(patch);
}

} // namespace lw::village
