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
                                    static_cast<int>(tile.elevation), 4, tile.wonder, tile.quantity}) {
        bytes += static_cast<char>(value);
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
    const std::string block = terminated({"SOMETHING"});
    std::string blocks;
    for (int i = 0; i < (file.version >= 11 ? 11 : 9); ++i) {
        bytes += littleEndian(block.size());
        blocks += block;
    }
    const std::size_t pairs = teams * (teams - 1) / 2;
    bytes += blocks + std::string(5 * ((pairs + 7) / 8) + 256 * (teams - cityStates) +
                                      (area * teams + 7) / 8 + 64 * teams,
                                  '\0');
    for (const Civ5Player& player : file.players) {
        std::string record(436, '\0');
        record.replace(160, player.type.size(), player.type);
        record.replace(424, 8,
                       player.start ? littleEndian(player.start->x) +
                                          littleEndian(file.size.height - 1 - player.start->y)
                                    : std::string(8, '\xFF'));
        bytes += record;
    }
    return bytes + std::string(8 * area, '\xFF');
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

} // namespace lw::test
