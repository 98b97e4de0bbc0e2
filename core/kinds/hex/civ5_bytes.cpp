#include "core/kinds/hex/civ5_file.h"

namespace lw::hexworld {
namespace {

/// The game's own editor gives the world size this much room.
constexpr std::size_t civ5WorldSizeBytes = 64;

void appendCiv5Number(std::string& bytes, std::size_t value, int size = 4) {
    for (int byte = 0; byte < size; ++byte, value >>= 8U) {
        bytes += static_cast<char>(value & 0xFFU);
    }
}

std::string civ5ListBytes(const std::vector<std::string>& names) {
    std::string bytes;
    for (const std::string& name : names) {
        bytes += name + '\0';
    }
    return bytes;
}

void appendCiv5Tile(std::string& bytes, const Civ5Tile& tile) {
    unsigned flags = 0;
    for (const bool set : {tile.cityStateStart, tile.start, tile.flowsNorthWest, tile.flowsNorthEast,
                           tile.flowsSouth, tile.riverSouthWest, tile.riverSouthEast, tile.riverEast}) {
        flags = flags << 1U | (set ? 1U : 0U);
    }
    for (const std::uint8_t byte :
         {tile.terrain, tile.resource, tile.feature, static_cast<std::uint8_t>(flags),
          static_cast<std::uint8_t>(tile.elevation), tile.art, tile.wonder, tile.quantity}) {
        bytes += static_cast<char>(byte);
    }
}

} // namespace

std::string civ5FileBytes(const Civ5File& file) {
    std::string bytes;
    appendCiv5Number(bytes, file.version + (file.scenario.empty() ? 0 : 0x80), 1);
    appendCiv5Number(bytes, file.size.width);
    appendCiv5Number(bytes, file.size.height);
    appendCiv5Number(bytes, file.playerCount, 1);
    appendCiv5Number(bytes, file.options | (file.wraps ? 1U : 0U));
    std::string blocks;
    for (const std::string& block :
         {civ5ListBytes(file.terrains), civ5ListBytes(file.features), civ5ListBytes(file.wonders),
          civ5ListBytes(file.resources), file.modData, file.name + '\0', file.description + '\0'}) {
        appendCiv5Number(bytes, block.size());
        blocks += block;
    }
    bytes += blocks;
    if (file.version >= civ5LaterVersion) {
        std::string worldSize = file.worldSize;
        worldSize.resize(std::max(worldSize.size() + 1, civ5WorldSizeBytes));
        appendCiv5Number(bytes, worldSize.size());
        bytes += worldSize;
    }
    forEachTile(file.size, [&](Tile stored) {
        appendCiv5Tile(bytes, file.tiles[file.size.indexOf({stored.x, file.size.height - 1 - stored.y})]);
    });
    return bytes + file.scenario;
}

} // namespace lw::hexworld
