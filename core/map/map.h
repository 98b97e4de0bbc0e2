#pragma once

#include "core/base/color.h"
#include "core/base/seed.h"
#include "core/grid/bit_plane.h"
#include "core/grid/hex.h"
#include "core/grid/tile_class.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lw {

/// How a layer of numbers is shown.
struct NumberStyle {
    /// Of the highest.
    Color color;
    /// Numbers that have a shade even on a map without them, so that shades mean the same from map to map.
    std::vector<std::int16_t> scale;
    /// People read a cell divided by this, after the prefix: 3 halves as "×1.5".
    int divisor = 1;
    std::string prefix;
    /// Set for a layer of yes and no, whose cells are 1 or empty: what 1 means, such as "Blocked".
    std::string yes;
    /// The numbers are only labels, so each gets a hue of its own.
    bool labels = false;

    bool operator==(const NumberStyle&) const = default;
};

struct Layer {
    /// A position in `classes` or, in a layer of numbers, the number.
    using Cell = std::int16_t;
    /// An empty cell. The terrain has none.
    static constexpr Cell none = -1;

    std::string id;
    std::vector<TileClass> classes;
    /// Row by row, north first.
    std::vector<Cell> cells;
    std::string name;
    /// Set for a layer of numbers, which has no classes and can be shown as an overlay.
    std::optional<NumberStyle> numbers;

    bool operator==(const Layer&) const = default;
};

/// A number that a marker's place is judged by.
struct MarkerStat {
    std::string id;
    std::string name;
    int value = 0;

    bool operator==(const MarkerStat&) const = default;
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
    /// A character or two to be drawn at its place.
    std::string badge;
    /// Markers that have values are listed beside the map.
    std::vector<MarkerStat> stats;
    /// The village that a realm site stands for.
    std::string biome;
    std::optional<Seed> seed;
    /// That biome's.
    Color color;

    TileRect area() const { return TileRect::at(tile, footprint); }

    bool operator==(const Marker&) const = default;
};

/// An area that the generator treats specially, drawn as an outline.
struct Zone {
    std::string name;
    TileRect area;

    bool operator==(const Zone&) const = default;
};

/// A stretch of river between two hexes.
struct RiverEdge {
    Tile tile;
    /// East, SouthEast or SouthWest, so that an edge has one name.
    HexSide side = HexSide::East;
    /// Whether it flows clockwise round `tile`: south along the east edge.
    bool clockwise = false;
    /// How many edges drain through it, itself included.
    int flow = 1;

    bool operator==(const RiverEdge&) const = default;
};

/// What a layout asks of walking on its map.
struct WalkRules {
    /// A building must be reachable from the clearing.
    bool reachable = false;
    /// A haul is the steps of the shortest walk, not the distance.
    bool haul = false;

    bool operator==(const WalkRules&) const = default;
};

/// A generated map as a plain value.
struct Map {
    std::string kind;
    /// The kind's variant: a village's biome. Empty for a kind without biomes.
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
    /// The plants and rocks that a village has in that style.
    std::string artSet;
    /// Whether the east edge joins the west.
    bool wraps = false;
    /// The steps to the tiles that a settlement works, where the kind has such a thing.
    std::vector<Tile> catchment;
    /// The same on hexes, where steps depend on the row: every tile within this many.
    int catchmentRings = 0;
    std::vector<RiverEdge> rivers;
    WalkRules walk;

    bool isHex() const { return shape != GridShape::Square; }
    HexGrid hexGrid() const { return {size, shape, wraps}; }
    /// The positions that a settlement on this tile works. Some may be off the map or round the world.
    std::vector<Tile> catchmentOf(Tile tile) const;
    const Layer& terrain() const { return layers.front(); }
    Layer::Cell terrainAt(Tile tile) const { return terrain().cells[size.indexOf(tile)]; }
    /// The tile that a position stands for, round the world if it wraps; nothing if it is off the map.
    std::optional<Tile> tileAt(Tile position) const;

    bool operator==(const Map&) const = default;
};

/// How many tiles each of the layer's classes has.
std::vector<int> tileCounts(const Layer& layer);

/// The tiles of each class of a layer that has no empty cell.
std::vector<BitPlane> planesOf(const Layer& layer, GridSize size);

/// The tiles whose terrain differs; none if the maps differ in size.
std::vector<Tile> changedTiles(const Map& before, const Map& after);

} // namespace lw
