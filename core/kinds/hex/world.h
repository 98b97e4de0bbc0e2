#pragma once

#include "core/grid/hex_noise.h"
#include "core/kinds/hex/rules.h"
#include "core/map/map.h"
#include "core/placement/hex_site_finder.h"

namespace lw::hexworld {

enum class Stage {
    Land,
    Terrain,
    Rivers,
    Features,
    Regions,
    Starts,
    Normalise,
    Wonders,
    CityStates,
    Resources,
    TopUp
};

/// What earlier placements can keep from a tile. Each has an overlay, but for the last: what is given to a
/// city, which only wonders keep away.
enum class Spacing : std::uint8_t { Start, Wonder, CityState, Luxury, Strategic, Bonus, Fish, Gift };
constexpr int spacingCount = 7;

/// A landmass or a body of water.
struct Area {
    bool water = false;
    int tiles = 0;
    int fertility = 0;
    int players = 0;
};

/// Columns from `west` on, round the world if need be, and rows from `north` on.
struct Box {
    int west = 0;
    int north = 0;
    int width = 0;
    int height = 0;
};

enum class RegionType { Tundra, Jungle, Forest, Desert, Hills, Plains, Grass, Hybrid, Undefined };

/// One player's share of the world: the tiles of one landmass, or of all, within a box.
struct Region {
    static constexpr int anyArea = -1;

    Box box;
    int area = anyArea;
    int tiles = 0;
    int fertility = 0;
    RegionType type = RegionType::Undefined;
    int luxury = Plot::none;

    /// By average fertility.
    bool isPoorerThan(const Region& other) const {
        return std::int64_t{fertility} * std::max(other.tiles, 1) <
               std::int64_t{other.fertility} * std::max(tiles, 1);
    }
};

/// What lies within a city's rings.
struct Prospects {
    Yield yield;
    int resources = 0;
    int score = 0;
};

struct Start {
    int tile = 0;
    int region = Plot::none;
    /// As chosen, and straight after normalising.
    Prospects before;
    Prospects normalised;
};

/// What became of one of the project's wonders.
enum class WonderFate { NotDrawn, NoSite, Crowded, Placed };

/// Something wanted that found no place.
struct Shortfall {
    enum class What {
        Start,
        StartHill,
        StartProduction,
        StartFood,
        StartResource,
        StartLuxury,
        StartSecondLuxury,
        StartCoast,
        CityStateLuxury,
        Resource
    };

    What what;
    /// The region, start or city-state that goes without.
    int owner = 0;
    /// For a Resource, none stands for the minor deposits, which may be of any.
    int resource = Plot::none;
    int missing = 1;
};

/// A corner where three hexes meet, as the rivers see it.
struct Corner {
    /// Always above that of the corner it drains to; 0 beside water.
    int level = 0;
    int drainsTo = -1;
    int rain = 0;
    /// The corner that drains into it with the most rain.
    int mainSource = -1;
    int riverFlow = 0;
    /// The next corner of the same level that waits to be flooded from.
    int nextWaiting = -1;
};

/// Tiles side by side in a row that are all land or all water, up to the next run's first.
struct TileRun {
    int first = 0;
    /// An earlier run of the same area, or itself.
    int parent = 0;
    int area = 0;
};

/// A hex world in the making. It keeps its memory from seed to seed. Tiles are positions in row order.
struct World {
    /// Both must outlive it.
    World(const Rules& ownRules, const HexMesh& ownMesh);

    /// Back to open ocean.
    void reset(Seed newSeed);

    bool has(int tile, Trait trait) const { return traits[tile].contains(static_cast<std::size_t>(trait)); }
    bool isBlocked(int tile, Spacing spacing) const {
        return (blocked[tile] >> static_cast<unsigned>(spacing) & 1U) != 0;
    }
    void block(int tile, Spacing spacing, int radius);
    bool hasCity(int tile) const;
    /// The radius that wonders keep from each other.
    int wonderRadius() const { return rules.generator.wonderRadius(mesh.grid().size.height); }
    /// How many of the whole world's `count` are to be placed.
    int shareOf(int count) const { return westOnly ? (count + 1) / 2 : count; }
    HexSites sites() const { return {mesh, traits}; }
    /// Loaded with the traits as they now are.
    HexSiteFinder& findSites();

    /// Calls `visit(int tile, Tile placeInBox)` for each of the box's tiles.
    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        const int width = mesh.grid().size.width;
        for (int y = 0; y < box.height; ++y) {
            for (int x = 0; x < box.width; ++x) {
                const int column = box.west + x;
                visit((box.north + y) * width + (column < width ? column : column - width), Tile{x, y});
            }
        }
    }

    /// Overwrites `tiles` with those that `keep(int)` wants. It doesn't branch on the answer, which is slow.
    template <class Keep>
    void listTiles(std::vector<int>& tiles, Keep keep) const {
        const int area = mesh.area();
        tiles.resize(area);
        std::size_t count = 0;
        for (int tile = 0; tile < area; ++tile) {
            tiles[count] = tile;
            count += static_cast<std::size_t>(keep(tile));
        }
        tiles.resize(count);
    }

    const Rules& rules;
    const HexMesh& mesh;
    Seed seed = 0;
    /// The last one that has run.
    Stage stage = Stage::Land;
    /// Set while the western half of a mirrored world is being made, and the east is empty sea.
    bool westOnly = false;

    std::vector<Plot> plots;
    std::vector<ClassSet> traits;
    std::vector<int> areaOf;
    std::vector<Area> areas;
    /// The biggest landmass, if the biggest ocean covers over a quarter of the world.
    int mainland = Region::anyArea;
    std::vector<RiverEdge> rivers;
    std::vector<Region> regions;
    std::vector<Start> starts;
    /// The first tile of each.
    std::vector<int> wonders;
    std::vector<WonderFate> wonderFates;
    std::vector<int> cityStates;
    std::vector<int> cityStateLuxuries;
    /// On the scripted types, the luxuries that are scattered. Any without a role are left out.
    std::vector<int> randomLuxuries;
    std::vector<Shortfall> shortfalls;
    /// A bit for each Spacing.
    std::vector<std::uint8_t> blocked;

    // What one stage leaves for later ones, a value for each tile. Heights and climate are in thousandths.
    std::vector<int> height;
    std::vector<int> stepsFromWater;
    std::vector<int> warmth;
    std::vector<int> moisture;
    std::vector<int> fertility;
    /// Two for each tile: its northern and its southern.
    std::vector<Corner> corners;

    // Scratch.
    HexNoise noise;
    /// Made when first needed.
    std::optional<HexSiteFinder> siteFinder;
    std::vector<TileRun> runs;
    std::array<std::vector<int>, 3> fields;
    std::vector<int> queue;
    std::vector<int> picks;
    std::vector<int> weights;
    std::vector<std::int64_t> ranks;
    /// The tiles that suit each wonder, and those of each ground.
    std::vector<std::vector<int>> wonderSites;
    std::vector<std::vector<int>> groundTiles;
    /// The grounds of each tile.
    std::vector<ClassSet> grounds;
};

/// Finds the landmasses and bodies of water.
void findAreas(World& world);

/// Works out every tile's traits, from its plot, its neighbours and the areas.
void findTraits(World& world);

/// The same for a tile whose plot has changed, and its neighbours. The areas are left as they were.
void updateTraitsAround(World& world, int tile);

/// Block what each of these keeps from its surroundings.
void addStart(World& world, int tile, int region);
void addCityState(World& world, int tile);
void addWonder(World& world, int tile);

/// Removes one of `items`, which mustn't be empty, at random. Their order isn't kept.
int takeAtRandom(std::vector<int>& items, RandomStream& stream);

/// A position in `weights`, by weight; nothing if all are 0.
std::optional<int> drawByWeight(std::span<const int> weights, RandomStream& stream);

} // namespace lw::hexworld
