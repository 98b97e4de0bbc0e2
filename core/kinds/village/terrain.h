#pragma once

#include "core/map/map.h"

#include <array>
#include <string>
#include <vector>

namespace lw::village {

enum class Terrain { Grass, Meadow, Trees, Water, Stone, Iron, Pitch };

inline constexpr std::array allTerrains{Terrain::Grass, Terrain::Meadow, Terrain::Trees, Terrain::Water,
                                        Terrain::Stone, Terrain::Iron,   Terrain::Pitch};
/// Those that a biome has a terrain value for.
inline constexpr std::array tunedTerrains{Terrain::Meadow, Terrain::Trees, Terrain::Water,
                                          Terrain::Stone,  Terrain::Iron,  Terrain::Pitch};
/// In the order in which they are laid.
inline constexpr std::array deposits{Terrain::Stone, Terrain::Iron, Terrain::Pitch};

/// A terrain's position in terrainClasses(), which is its value in a map's terrain layer.
constexpr std::size_t indexOf(Terrain terrain) {
    return static_cast<std::size_t>(terrain);
}

template <class T>
struct PerTerrain {
    std::array<T, allTerrains.size()> values{};

    T& operator[](Terrain terrain) { return values[indexOf(terrain)]; }
    const T& operator[](Terrain terrain) const { return values[indexOf(terrain)]; }
    bool operator==(const PerTerrain&) const = default;
};

const std::vector<TileClass>& terrainClasses();

inline const TileClass& classOf(Terrain terrain) {
    return terrainClasses()[indexOf(terrain)];
}

} // namespace lw::village
