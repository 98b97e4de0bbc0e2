#pragma once

#include "core/kinds/village/steps/draft.h"

#include <memory>

namespace lw::village {

/// What a brush is made from. The brush may keep the references.
struct BrushSetup {
    const Step& step;
    const GeneratorConstants& constants;
    const Terrains& terrains;

    StreamName stream() const { return StreamName(std::string_view("village." + step.stream)); }
};

/// One step of one biome, with all worked out that doesn't depend on the seed. Immutable.
class Brush {
public:
    virtual ~Brush() = default;

    /// Overwrites the stroke's coats. What the step's rule forbids is taken out afterwards.
    virtual void paint(Draft& draft, Stroke& stroke) const = 0;

    /// Why it covered the tile, in words, once it has painted.
    virtual std::string whyCovered(const Draft& draft, const Stroke& stroke, Tile tile) const = 0;
    /// Why it didn't; empty where that goes without saying.
    virtual std::string whyMissed(const Draft& /*draft*/, Tile /*tile*/) const { return {}; }
};

std::unique_ptr<Brush> makeNoiseBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makeWoodlandBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makeWaterBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makeClumpsBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makeStartersBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makeEdgeBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makeRimBrush(const BrushSetup& setup);
std::unique_ptr<Brush> makePathBrush(const BrushSetup& setup);

BitPlane tilesOutside(TileRect hole, GridSize size);

} // namespace lw::village
