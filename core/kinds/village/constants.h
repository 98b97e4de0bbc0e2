#pragma once

#include "core/grid/tile.h"
#include "core/kinds/village/terrain.h"
#include "core/map/parameter.h"

namespace lw::village {

/// The newest generator. A change to any seed's map needs a new version, with the old one kept.
constexpr int latestGeneratorVersion = 1;

/// The generator's inputs that all biomes share. constants.cpp says what each one does.
struct GeneratorConstants {
    int version = latestGeneratorVersion;
    int size = 0;
    int clearRadius = 0;
    bool redrawVanished = false;

    Millionths meadowSlope;
    int meadowScale = 0;

    Millionths bandBase;
    Millionths bandSlope;
    Millionths edgeThreshold;
    Millionths innerThreshold;
    Millionths treesSlope;
    int treesScale = 0;

    int detailScale = 0;
    Millionths detailShare;
    Millionths contrast;

    Millionths riverAbove;
    Millionths riverBase;
    Millionths riverSlope;
    int riverBend = 0;
    int riverSwing = 0;
    int pondBase = 0;
    Millionths pondSlope;

    int stoneRadius = 0;
    int ironRadius = 0;
    int pitchRadius = 0;
    Millionths clumpAreaFactor;

    int starterGap = 0;
    int groveRadius = 0;
    int outcropRadius = 0;

    GridSize grid() const { return {size, size}; }
    Tile centre() const { return {size / 2, size / 2}; }
    TileRect clearing() const { return TileRect{centre(), centre()}.grown(clearRadius - 1); }
    int starterDistance() const { return clearRadius + starterGap; }
    int clumpRadius(Terrain deposit) const;

    bool operator==(const GeneratorConstants&) const = default;
};

GeneratorConstants readConstants(const Reader& in);

/// A slider for each constant of the object at `path`.
std::vector<Parameter> constantParameters(const JsonPath& path);

} // namespace lw::village
