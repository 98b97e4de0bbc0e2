#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace lw::classic {

/// In the order of the game's table. The generator's stages give each its part; all else about it is data.
enum class Terrain : std::uint8_t {
    Desert,
    Plains,
    Grassland,
    Forest,
    Hills,
    Mountains,
    Tundra,
    Arctic,
    Swamp,
    Jungle,
    Ocean,
    River
};

constexpr std::size_t terrainCount = 12;

inline const std::vector<std::string> terrainIds{"desert", "plains",    "grassland", "forest",
                                                 "hills",  "mountains", "tundra",    "arctic",
                                                 "swamp",  "jungle",    "ocean",     "river"};

template <class T>
struct PerTerrain {
    std::array<T, terrainCount> values{};

    T& operator[](Terrain terrain) { return values[static_cast<std::size_t>(terrain)]; }
    const T& operator[](Terrain terrain) const { return values[static_cast<std::size_t>(terrain)]; }
};

constexpr std::array<Terrain, terrainCount> allTerrains = [] {
    std::array<Terrain, terrainCount> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Terrain>(i);
    }
    return all;
}();

/// Whether its shields come on only half of its tiles.
constexpr bool hasShieldPattern(Terrain terrain) {
    return terrain == Terrain::Grassland || terrain == Terrain::River;
}

} // namespace lw::classic
