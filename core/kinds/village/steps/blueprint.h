#pragma once

#include "core/kinds/village/constants.h"
#include "core/kinds/village/steps/step.h"

// What a step's settings make of its biome's terrain value, before any seed is drawn.
namespace lw::village {

/// Whether the biome's terrain value has a say in it.
bool followsValue(const Step& step);

Millionths noiseThreshold(const Step& step);

struct WoodlandBlueprint {
    WoodlandBlueprint(const Step& step, const GeneratorConstants& constants);

    Millionths edgeThreshold;
    Millionths innerThreshold;
    /// A tile is in the edge band if it is nearer to an edge than this.
    Millionths bandDepth;

    /// How many rows of tiles the edge band covers.
    int bandRows() const {
        return static_cast<int>((bandDepth.count + Millionths::one - 1) / Millionths::one);
    }
};

struct WaterBlueprint {
    explicit WaterBlueprint(const Step& step);

    bool river;
    Millionths riverHalfWidth;
    int pondRadius;
};

int clumpCount(const Step& step, const GeneratorConstants& constants);

/// How many clumps of a terrain a biome's steps lay.
int clumpsOf(Terrain terrain, std::span<const Step> steps, const GeneratorConstants& constants);

/// The terrains that some seed's map may have.
ClassSet possibleTerrains(std::span<const Step> steps, const GeneratorConstants& constants, Terrain ground);

} // namespace lw::village
