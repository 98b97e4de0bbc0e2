#pragma once

#include "app/kinds/village/art/terrain_looks.h"
#include "core/grid/bit_plane.h"
#include "core/map/map.h"

namespace lw::app {

/// A map's tiles by terrain, and what their arts make of each other. It must not outlive the map.
struct VillageScene {
    explicit VillageScene(const Map& map);

    BitPlane withArt(std::string_view art) const;
    /// The tiles of that stratum and all above it.
    BitPlane from(Stratum lowest) const;
    BitPlane deposits() const;

    const std::vector<TileClass>& terrains;
    std::vector<BitPlane> planes;
    /// Roads and bridges.
    BitPlane ways;
    /// Bridges, and roads that cross water.
    BitPlane decks;
    /// With what flows under the decks.
    BitPlane water;
    BitPlane nearSnow;
    Surroundings surroundings;
};

BitPlane eitherTiles(BitPlane a, const BitPlane& b);
BitPlane commonTiles(BitPlane a, const BitPlane& b);
BitPlane tilesWithout(BitPlane a, const BitPlane& b);
/// The tiles that have the set on all four sides, if it is taken to go on beyond the map.
BitPlane innerTiles(const BitPlane& tiles);
/// Those outside the set that share a side with it.
BitPlane besideTiles(const BitPlane& tiles);

} // namespace lw::app
