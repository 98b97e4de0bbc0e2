#pragma once

// Landwright for games: load a project, generate a map, get a rate.
//
//     find_package(Landwright REQUIRED)
//     target_link_libraries(game PRIVATE landwright::core)
//
// Code written against this header keeps compiling and working with later releases. Structs may gain members
// at their ends, so rebuild after an upgrade.

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#if defined(_WIN32) && defined(LANDWRIGHT_EXPORTS)
#define LANDWRIGHT_API __declspec(dllexport)
#elif defined(_WIN32)
#define LANDWRIGHT_API __declspec(dllimport)
#elif defined(__GNUC__)
#define LANDWRIGHT_API __attribute__((visibility("default")))
#else
#define LANDWRIGHT_API
#endif

namespace landwright {

/// Thrown for all bad input. what() has a line for each problem, with its place and what is allowed.
class LANDWRIGHT_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One fact about every tile, such as its terrain.
struct Layer {
    /// A cell with nothing in it.
    static constexpr int none = -1;

    /// The ids that cells stand for. Empty in a layer of numbers.
    std::vector<std::string> classes;
    /// Row by row, north first: a position in `classes`, a number, or `none`.
    std::vector<int> cells;
};

/// Something that the generator placed, such as a "clump" with the id "iron".
struct Marker {
    std::string type;
    std::string id;
    int x = 0;
    int y = 0;
    /// Of a world's "site": the biome of its village, and that village's seed.
    std::string biome;
    std::uint64_t seed = 0;
};

/// Hexes have pointed tops. Either the odd or the even rows, counted from 0 in the north, sit half a tile
/// east.
enum class Grid { Square, HexOddRows, HexEvenRows };

/// The layers and markers that `landwright-cli map --format json` lists.
struct LANDWRIGHT_API Map {
    int width = 0;
    int height = 0;
    Grid grid = Grid::Square;
    /// Whether the east edge joins the west.
    bool wraps = false;
    /// By id. Every map has "terrain".
    std::map<std::string, Layer, std::less<>> layers;
    std::vector<Marker> markers;

    /// The id of what a layer of classes has on a tile, such as "meadow"; empty if it has nothing there.
    std::string at(int x, int y, std::string_view layer = "terrain") const;
};

/// All that a rate depends on besides the building and the biome.
struct Conditions {
    /// Tiles to the stockpile.
    double haul = 2;
    /// The share of the footprint that is on meadow, from 0 to 1.
    double meadow = 0;
    /// Whether the building is supplied with its boost.
    bool boost = false;
    // Each multiplies the rate.
    double research = 1;
    double cards = 1;
    double weather = 1;
    double fear = 1;
    /// Further factors, each for one good only, by its id.
    std::map<std::string, double> goods = {};
};

struct Factor {
    std::string name;
    double value = 1;
};

/// Amounts are for an hour, by the good's id.
struct Rate {
    /// If false, `reason` says why, and there is no output and no input.
    bool buildable = false;
    std::string reason;
    /// The product and any by-products; none for a house.
    std::map<std::string, double> output;
    std::map<std::string, double> input;
    /// What the product's base rate was multiplied by.
    std::vector<Factor> factors;
    /// Used however much the building works.
    std::map<std::string, double> upkeep = {};
    // These three are the same in every biome, buildable or not.
    int workers = 0;
    /// Paid once.
    std::map<std::string, double> buildCost = {};
    double buildSeconds = 0;
};

/// A project's rules. It never changes, is cheap to copy, and may be used from several threads at once.
class LANDWRIGHT_API Project {
public:
    /// The project that a new editor window has.
    static Project defaults();
    /// Reads a file in UTF-8, as the editor saves it.
    static Project load(const std::filesystem::path& file);
    /// Reads the text of such a file.
    static Project parse(std::string_view text);

    std::vector<std::string> biomes() const;
    std::vector<std::string> buildings() const;

    /// `kind` is "village", "classic" or "hex". Only villages have a biome, by default the first.
    /// A project and a seed give the same map on every machine and in every release.
    Map generate(std::string_view kind, std::uint64_t seed, std::string_view biome = {}) const;

    /// The biome may be "neutral", where every multiplier is 1.
    Rate rate(std::string_view building, std::string_view biome, const Conditions& conditions = {}) const;

private:
    struct Rules;

    explicit Project(std::shared_ptr<const Rules> rules);

    std::shared_ptr<const Rules> rules_;
};

/// The seed of the village with this id, which is in UTF-8.
LANDWRIGHT_API std::uint64_t villageSeed(std::string_view villageId);

} // namespace landwright
