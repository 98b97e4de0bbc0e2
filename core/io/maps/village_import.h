#pragma once

#include "core/io/maps/tile_grid.h"
#include "core/kinds/village/layout/paint.h"

#include <QString>

// The step from another program's tile ids to terrain.
namespace lw::io {

/// Whatever the map refers to is looked for beside it.
Result<TileGrid> loadTileGrid(const QString& path, TileGridOptions options = {});

struct TileMeaning {
    std::string id;
    /// The file's name for it, if any.
    std::string name;
    int count = 0;
    Tile firstSeen;
    /// Known at once only if the id or its name is a terrain's own word or symbol; a number is never guessed.
    std::optional<village::Terrain> terrain;
    IdOwner owner = IdOwner::File;
    TileOrigin origin;

    /// Its name, or else its terrain's in a terrain set.
    const std::string& sharedName() const { return name.empty() ? origin.terrain : name; }
    std::optional<village::Terrain> recognised(const village::Terrains& terrains) const;
    /// For messages: whose id it is, and what else it goes by.
    std::string label() const;
};

/// Each id that the grid uses, the commonest first.
std::vector<TileMeaning> tileMeanings(const TileGrid& grid, const village::Terrains& terrains);

/// Takes assignments of the form ID=TERRAIN, where ID may also be a tile's name, a range such as 1..15, a
/// tileset's own id or range such as Desert:29, or * for every id that is left. Gives a sentence for each
/// that matches nothing; that is no error, so that one list serves all of a game's maps.
Result<std::vector<std::string>> assignMeanings(std::vector<TileMeaning>& meanings,
                                                const std::vector<std::string>& assignments,
                                                const village::Terrains& terrains);

/// An error lists the commonest ids that still have no terrain.
Result<village::Paint> terrainOf(const TileGrid& grid, const std::vector<TileMeaning>& meanings,
                                 const village::Terrains& terrains);

} // namespace lw::io
