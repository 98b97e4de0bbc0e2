#pragma once

#include "core/grid/disc.h"
#include "core/kinds/village/blueprint.h"
#include "core/kinds/village/draft.h"
#include "core/kinds/village/starters.h"

namespace lw::village {

/// The village generator for one biome: four stages on bit planes, in integers. Immutable.
class Stages {
public:
    Stages(const GeneratorConstants& constants, const TerrainValues& values);

    /// Starts the draft afresh and runs every stage up to `last`. Terrains are painted in the order of their
    /// enum, each over those before, so the ones before `lowest` are skipped and their planes mean nothing.
    void run(Seed seed, Stage last, Draft& draft, Terrain lowest = Terrain::Grass) const;

    /// The same in steps: begin, then paint each stage in order, and resolve whenever the terrain is wanted.
    static void begin(Seed seed, Draft& draft);
    void paint(Stage stage, Draft& draft, Terrain lowest = Terrain::Grass) const;
    void resolve(Draft& draft) const;

    const GeneratorConstants& constants() const { return constants_; }
    const Blueprint& blueprint() const { return blueprint_; }
    const BitPlane& clearing() const { return clearing_; }
    bool inEdgeBand(Tile tile) const { return edgeBand_.test(tile); }
    double meadowNoiseAt(Seed seed, Tile tile) const;
    double treesNoiseAt(Seed seed, Tile tile) const;
    /// Whether all of the patch lies in the clearing.
    bool vanishes(const Patch& patch) const;

private:
    void paintMeadow(Draft& draft) const;
    void paintTrees(Draft& draft) const;
    void paintWater(Draft& draft) const;
    void paintDeposits(Draft& draft, Terrain lowest) const;
    void paintStarters(Draft& draft) const;
    void scatter(PatchType type, Terrain terrain, const Disc& disc, RandomStream& stream, Draft& draft) const;

    GeneratorConstants constants_;
    Blueprint blueprint_;
    NoiseField meadowNoise_;
    NoiseField treesNoise_;
    BitPlane edgeBand_;
    BitPlane outsideClearing_;
    BitPlane clearing_;
    RiverPlan river_;
    Disc pond_;
    std::array<Disc, deposits.size()> clumps_;
    Disc grove_;
    Disc outcrop_;
    StarterRing starters_;
};

} // namespace lw::village
