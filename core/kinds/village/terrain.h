#pragma once

#include "core/map/map.h"
#include "core/placement/site_rule.h"

#include <array>
#include <string>
#include <vector>

namespace lw::village {

/// A position among the project's terrains, which is its value in a map's terrain layer.
enum class Terrain : std::uint8_t {};

constexpr std::size_t indexOf(Terrain terrain) {
    return static_cast<std::size_t>(terrain);
}

constexpr Terrain terrainAt(std::size_t index) {
    return static_cast<Terrain>(index);
}

template <class T>
struct PerTerrain {
    std::vector<T> values;

    T& operator[](Terrain terrain) { return values[indexOf(terrain)]; }
    const T& operator[](Terrain terrain) const { return values[indexOf(terrain)]; }
    bool operator==(const PerTerrain&) const = default;
};

/// A finished village: each tile is in exactly one plane.
using TerrainPlanes = PerTerrain<BitPlane>;

constexpr int maxTerrains = 64;
/// In a layout's paint, a tile that has no terrain's symbol.
constexpr char unpaintedSymbol = '_';

struct Terrains {
    std::vector<TileClass> classes;
    /// Where its slider ends. Every biome must give a value for a terrain that has one.
    PerTerrain<std::optional<double>> sliders;
    /// The other words by which a map file may know it.
    PerTerrain<std::vector<std::string>> aliases;
    /// Those whose symbol the project leaves to be chosen.
    ClassSet withoutSymbol;
    /// What the clearing is, and all that no step paints.
    Terrain ground{};
    /// What farms gain from.
    std::optional<Terrain> fertile;

    const TileClass& operator[](Terrain terrain) const { return classes[indexOf(terrain)]; }
    std::size_t size() const { return classes.size(); }
    std::vector<Terrain> all() const;
    std::optional<Terrain> find(std::string_view id) const;
    std::vector<std::string> ids(std::span<const Terrain> terrains) const;
    /// Its name inside a sentence.
    std::string word(Terrain terrain) const;
    /// "iron and clay".
    std::string words(ClassSet terrains, std::string_view lastWord = "and") const;
    /// One that suits the id and that no terrain has.
    char freeSymbol(std::string_view id) const;
};

/// What a terrain's "art" may be.
const std::vector<std::string>& artIds();

/// Reads "terrains" and "terrain_roles". Gives at least one, whatever is wrong.
Terrains readTerrains(const Reader& village);

} // namespace lw::village
