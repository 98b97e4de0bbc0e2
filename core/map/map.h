#pragma once

#include "core/base/color.h"
#include "core/base/seed.h"
#include "core/grid/tile.h"

#include <cstdint>
#include <string>
#include <vector>

namespace lw {

/// One thing that a layer's tile can be.
struct TileClass {
    std::string id;
    std::string name;
    Color color;
    /// Stands for it in text output.
    char symbol = '?';

    bool operator==(const TileClass&) const = default;
};

struct Layer {
    /// A position in `classes`.
    using Cell = std::int16_t;

    std::string id;
    std::vector<TileClass> classes;
    /// Row by row, north first.
    std::vector<Cell> cells;

    bool operator==(const Layer&) const = default;
};

/// Something that the generator placed.
struct Marker {
    std::string type;
    /// Which one of its type, such as a clump's deposit; may be empty.
    std::string id;
    Tile tile;
    int radius = 0;
    /// Placed, but with none of it left on the map.
    bool dropped = false;
    /// The tiles that it covers, with `tile` at the north-west corner.
    GridSize footprint{1, 1};
    /// Its name for people, where it has one.
    std::string label;
    /// Why it may not stand where it does.
    std::string problem;

    TileRect area() const { return TileRect::at(tile, footprint); }

    bool operator==(const Marker&) const = default;
};

/// An area that the generator treats specially, drawn as an outline.
struct Zone {
    std::string name;
    TileRect area;

    bool operator==(const Zone&) const = default;
};

/// For pointy-top hexes, which rows, counted from the north, sit half a tile east.
enum class GridShape { Square, HexOddRows, HexEvenRows };

/// A generated map as a plain value.
struct Map {
    std::string kind;
    /// The kind's variant: a village's biome.
    std::string variant;
    Seed seed = 0;
    int generatorVersion = 0;
    GridSize size;
    GridShape shape = GridShape::Square;
    /// The first layer is the terrain.
    std::vector<Layer> layers;
    std::vector<Marker> markers;
    std::vector<Zone> zones;
    /// What a designer should know about this map, such as a deposit that is missing and why.
    std::vector<std::string> warnings;
    /// The colour of open ground in the illustrated style.
    Color ground;

    const Layer& terrain() const { return layers.front(); }
    Layer::Cell terrainAt(Tile tile) const { return terrain().cells[size.indexOf(tile)]; }

    bool operator==(const Map&) const = default;
};

/// How many tiles each of the layer's classes has.
std::vector<int> tileCounts(const Layer& layer);

/// The tiles whose terrain differs; none if the maps differ in size.
std::vector<Tile> changedTiles(const Map& before, const Map& after);

} // namespace lw
