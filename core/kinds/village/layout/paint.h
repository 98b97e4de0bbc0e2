#pragma once

#include "core/base/reader.h"
#include "core/kinds/village/terrain.h"

#include <optional>

namespace lw::village {

/// Terrain set by hand on some tiles. It has no size of its own, so resizing the map loses none of it.
class Paint {
public:
    static constexpr int maxSide = 256;

    /// Reads a list of rows, each a series of runs: an optional count and a terrain's symbol, or "_" for
    /// unpainted tiles. "3_2T~" is three unpainted tiles, two of trees and one of water.
    static Paint read(const Reader& in, const Terrains& terrains);
    std::vector<std::string> rows(const Terrains& terrains) const;

    std::optional<Terrain> at(Tile tile) const;
    void set(Tile tile, std::optional<Terrain> terrain);

    /// Moves it south-east. Moved north-west, it keeps what then lies off the map, and its rows stay the
    /// same.
    void shift(int tiles);

    /// From the map's corner to the farthest painted tiles.
    GridSize extent() const;
    int count() const;

private:
    std::vector<std::vector<std::optional<Terrain>>> rows_;
    /// How many rows and columns lie before the map's corner.
    int margin_ = 0;
};

} // namespace lw::village
