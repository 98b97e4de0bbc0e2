#include "tests/support/civ5_files.h"

namespace lw::test {
namespace {

using hexworld::Civ5File;
using hexworld::Civ5Player;
using hexworld::Civ5Tile;

std::string littleEndian(std::size_t value, int size = 4) {
    std::string bytes;
    for (int i = 0; i < size; ++i, value >>= 8U) {
        bytes += static_cast<char>(value & 0xFFU);
    }
    return bytes;
}

std::string terminated(const std::vector<std::string>& names) {
    std::string bytes;
    for (const std::string& name : names) {
        bytes += name + '\0';
    }
    return bytes;
}

std::string civ5TileRecord(const Civ5Tile& tile) {
    int flags = 0;
    for (const bool set : {tile.cityStateStart, tile.start, tile.flowsNorthWest, tile.flowsNorthEast,
                           tile.flowsSouth, tile.riverSouthWest, tile.riverSouthEast, tile.riverEast}) {
        flags = 2 * flags + (set ? 1 : 0);
    }
    std::string bytes;
    for (const int value :
         std::initializer_list<int>{tile.terrain, tile.resource, tile.feature, flags,
                                    static_cast<int>(tile.elevation), tile.art, tile.wonder, tile.quantity}) {
        bytes += static_cast<char>(value);
    }
    return bytes;
}

/// With a deleted city's record first, and the palace as the tenth building.
std::string civ5CityRecords(const Civ5File& file, std::size_t civilisations) {
    const std::size_t size = file.version == 7 ? 100 : file.version == 11 ? 104 : 136;
    std::string bytes(4 + 16 * size, '\0');
    bytes.replace(4, 4, "Gone");
    std::size_t record = 4;
    for (const hexworld::Civ5City& city : file.cities) {
        record += size;
        bytes.replace(record, city.name.size(), city.name);
        bytes[record + 64] =
            static_cast<char>(!city.owner                   ? 96
                              : *city.owner < civilisations ? *city.owner
                                                            : 32 + *city.owner - civilisations);
        bytes[record + (file.version == 7 ? 68 : 72) + 1] = city.hasPalace ? 2 : 5;
    }
    return bytes;
}

std::string civ5Scenario(const Civ5File& file) {
    const std::size_t teams = file.players.size();
    const auto cityStates =
        static_cast<std::size_t>(std::ranges::count(file.players, true, &Civ5Player::cityState));
    const std::size_t area = file.size.area();
    std::string bytes = std::string(80, '\0') + littleEndian(teams - cityStates, 1) +
                        littleEndian(cityStates, 1) + littleEndian(teams, 2);
    std::string blocks;
    for (int i = 0; i < (file.version >= 11 ? 11 : 9); ++i) {
        const std::string block =
            i == 4   ? terminated(std::vector<std::string>(9, "B")) + terminated({"BUILDING_PALACE"})
            : i == 8 ? civ5CityRecords(file, teams - cityStates)
                     : terminated({"SOMETHING"});
        bytes += littleEndian(block.size());
        blocks += block;
    }
    const std::size_t pairs = teams * (teams - 1) / 2;
    bytes += blocks + std::string(5 * ((pairs + 7) / 8) + 256 * (teams - cityStates) +
                                      (area * teams + 7) / 8 + 64 * teams,
                                  '\0');
    for (const Civ5Player& player : file.players) {
        std::string record(file.version == 7 ? 304 : 436, '\0');
        record.replace(file.version == 7 ? 32 : 160, player.type.size(), player.type);
        record.replace(record.size() - 12, 8,
                       player.start ? littleEndian(player.start->x) +
                                          littleEndian(file.size.height - 1 - player.start->y)
                                    : std::string(8, '\xFF'));
        bytes += record;
    }
    std::string tiles(8 * area, '\xFF');
    for (std::size_t city = 0; city < file.cities.size(); ++city) {
        const Tile tile = file.cities[city].tile;
        tiles.replace(8 * file.size.indexOf({tile.x, file.size.height - 1 - tile.y}), 2,
                      littleEndian(city + 1, 2));
    }
    return bytes + tiles;
}

} // namespace

std::string civ5Bytes(const Civ5File& file) {
    std::string bytes = littleEndian(file.version + (file.players.empty() ? 0 : 0x80), 1) +
                        littleEndian(file.size.width) + littleEndian(file.size.height) +
                        littleEndian(file.playerCount, 1) + littleEndian(file.wraps ? 5 : 4);
    std::string blocks;
    for (const std::string& block : {terminated(file.terrains), terminated(file.features),
                                     terminated(file.wonders), terminated(file.resources), std::string(),
                                     terminated({file.name}), terminated({file.description})}) {
        bytes += littleEndian(block.size());
        blocks += block;
    }
    bytes += blocks;
    if (file.version >= 11) {
        bytes += littleEndian(file.worldSize.size()) + file.worldSize;
    }
    forEachTile(file.size, [&](Tile tile) {
        bytes += civ5TileRecord(file.tiles[file.size.indexOf({tile.x, file.size.height - 1 - tile.y})]);
    });
    return file.players.empty() ? bytes : bytes + civ5Scenario(file);
}

Civ5File civ5Island() {
    Civ5File file{.size = {24, 16},
                  .wraps = true,
                  .name = "Isle <b>",
                  .description = "For tests",
                  .worldSize = "WORLDSIZE_DUEL",
                  .terrains = {"TERRAIN_OCEAN", "TERRAIN_COAST", "TERRAIN_GRASS", "TERRAIN_DESERT"},
                  .features = {"FEATURE_FOREST", "FEATURE_FALLOUT"},
                  .wonders = {"FEATURE_FUJI", "FEATURE_ULURU"},
                  .resources = {"RESOURCE_IRON", "RESOURCE_COFFEE"},
                  .players = {{"CIVILIZATION_ROME", false, Tile{4, 4}},
                              {"CIVILIZATION_CHINA", false, Tile{4, 12}},
                              {"MINOR_CIV_GENEVA", true, Tile{19, 12}}}};
    constexpr TileRect land{{2, 2}, {21, 13}};
    forEachTile(file.size, [&](Tile tile) {
        file.tiles.push_back({.terrain = static_cast<std::uint8_t>(std::max(2 - land.distanceTo(tile), 0))});
    });
    const auto at = [&file](int x, int y) -> Civ5Tile& { return file.tiles[file.size.indexOf({x, y})]; };
    at(14, 4).wonder = 0;
    at(14, 4).elevation = Civ5Tile::Elevation::Mountain;
    at(18, 8) = {.terrain = 3, .wonder = 1};
    at(5, 4) = {.terrain = 2, .resource = 0, .quantity = 6, .elevation = Civ5Tile::Elevation::Hill};
    at(5, 12).resource = 1;
    at(6, 5).feature = 0;
    at(9, 9).feature = 1;
    at(7, 13) = {.terrain = 2, .riverEast = true, .flowsSouth = true};
    at(7, 12).riverSouthWest = true;
    return file;
}

Civ5File civ5Empires() {
    Civ5File file = civ5Island();
    file.players[0].start = file.players[2].start = std::nullopt;
    file.cities = {{"Antium", {8, 4}, 0},     {"TXT_KEY_CITY_NAME_NEW_ROME", {11, 6}, 0},
                   {"Roma", {3, 7}, 0, true}, {"Camp 100%", {12, 12}, std::nullopt},
                   {"Geneva", {20, 3}, 2},    {"Annecy", {20, 6}, 2}};
    return file;
}

} // namespace lw::test
