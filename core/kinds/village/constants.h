#pragma once

#include "core/grid/tile.h"
#include "core/map/parameter.h"

#include <memory>

namespace lw::village {

class GameGenerator;

/// The newest generator. A change to any seed's map needs a new version, with the old one kept.
constexpr int latestGeneratorVersion = 1;

/// What holds for every step. The generator's other constants reach the steps that name them.
struct GeneratorConstants {
    int version = latestGeneratorVersion;
    int size = 0;
    int clearRadius = 0;
    bool redrawVanished = false;
    /// If set, it makes the maps in place of the steps. No file can set it: only Project::withGame().
    std::shared_ptr<const GameGenerator> game;

    GridSize grid() const { return {size, size}; }
    Tile centre() const { return {size / 2, size / 2}; }
    TileRect clearing() const { return TileRect{centre(), centre()}.grown(clearRadius - 1); }
    /// Whether a disc lies wholly in the clearing.
    bool swallows(Tile middle, int radius) const { return clearing().grown(-radius).contains(middle); }

    bool operator==(const GeneratorConstants&) const = default;
};

GeneratorConstants readConstants(const Reader& in);

/// The section of the constants that belong to no step.
constexpr const char* mapSection = "Map";

/// A slider for each constant of the object at `path`.
std::vector<Parameter> constantParameters(const JsonPath& path);

} // namespace lw::village
