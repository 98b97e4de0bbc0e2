#pragma once

#include "core/base/result.h"
#include "core/grid/tile.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a .Civ5Map file holds, under the file's own names.
namespace lw::hexworld {

/// One tile. Its indices are positions in the file's lists, and are within them.
struct Civ5Tile {
    static constexpr std::uint8_t none = 255;
    enum class Elevation : std::uint8_t { Flat, Hill, Mountain };

    std::uint8_t terrain = 0;
    std::uint8_t resource = none;
    std::uint8_t feature = none;
    std::uint8_t wonder = none;
    std::uint8_t quantity = 0;
    Elevation elevation = Elevation::Flat;
    bool riverEast = false;
    bool riverSouthEast = false;
    bool riverSouthWest = false;
    /// The way that each of those three flows; if not set, the opposite way.
    bool flowsSouth = false;
    bool flowsNorthEast = false;
    bool flowsNorthWest = false;
    /// Marked as a place for any civilisation, or any city-state.
    bool start = false;
    bool cityStateStart = false;
    /// Which continent's art draws it, from 1 to 4; 0 for none.
    std::uint8_t art = 0;

    bool operator==(const Civ5Tile&) const = default;
};

/// A player of the scenario part.
struct Civ5Player {
    /// Such as CIVILIZATION_ROME; may be empty.
    std::string type;
    bool cityState = false;
    /// Nothing if it has no place on the map.
    std::optional<Tile> start;

    bool operator==(const Civ5Player&) const = default;
};

struct Civ5City {
    /// Plain, or a key such as TXT_KEY_CITY_NAME_PARIS.
    std::string name;
    Tile tile;
    /// A position in the players; nothing for the barbarians.
    std::optional<std::size_t> owner;
    bool hasPalace = false;

    bool operator==(const Civ5City&) const = default;
};

/// All text is valid UTF-8. Rows are turned to run north first, as every map's do.
struct Civ5File {
    int version = 12;
    GridSize size;
    bool wraps = false;
    /// Often 0.
    int playerCount = 0;
    std::string name;
    std::string description;
    /// Such as WORLDSIZE_HUGE; often empty.
    std::string worldSize;
    /// Such as TERRAIN_GRASS, FEATURE_FOREST, FEATURE_FUJI and RESOURCE_IRON.
    std::vector<std::string> terrains;
    std::vector<std::string> features;
    std::vector<std::string> wonders;
    std::vector<std::string> resources;
    std::vector<Civ5Tile> tiles;
    /// Civilisations, then city-states; none without a scenario part.
    std::vector<Civ5Player> players;
    /// In the order in which they were made.
    std::vector<Civ5City> cities;
    /// How many tiles have a city that the file has no record of.
    int lostCities = 0;
    /// The header's flags other than that for wrapping.
    std::uint32_t options = randomRuins;
    /// These two are kept as they are, to be written again. The players and cities are read from the second.
    std::string modData;
    std::string scenario;

    static constexpr std::uint32_t randomRuins = 4;

    bool operator==(const Civ5File&) const = default;
};

constexpr int mostCiv5Tiles = 32'768;
/// From this version on there is a world size, a player has names, and the scenario has two more blocks.
constexpr int civ5LaterVersion = 11;

/// Reads versions 7, 11 and 12. Time and memory are bounded by the number of bytes given.
Result<Civ5File> readCiv5File(std::string_view bytes);

/// What readCiv5File reads. The file must be within its limits.
std::string civ5FileBytes(const Civ5File& file);

} // namespace lw::hexworld
