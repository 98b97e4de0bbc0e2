#pragma once

#include "core/io/maps/art/tile_palette.h"
#include "core/map/map.h"

namespace lw::io {

/// Finds the tiles for the borders between a map's colours. A map has a terrain for each tile, but a corner
/// set wants one for each corner, so those are voted on, and then moved where the set lacks a tile.
class Transitions {
public:
    using Colour = TilePalette::Colour;

    struct Surface {
        Colour colour = 0;
        /// Its tile is given, and hides all beneath, so only its neighbours can show a border.
        bool fixed = false;
    };

    struct Fit {
        /// They fit equally. None, if the colour's plain tile is best.
        std::vector<TileVariant> tiles;
        /// What should show where they are see-through.
        Colour beneath = 0;
        /// 0 if every side joins up.
        int flaws = 0;
    };

    /// `surfaces` has one for each tile of the map. `ground` lies between colours that never meet.
    Transitions(const TilePalette& palette, const Map& map, std::vector<Surface> surfaces, Colour ground);

    /// Its tiles always show some of the map tile's own colour.
    const Fit& fitAt(Tile tile);

private:
    using Joins = TilePalette::Joins;

    void learnFrom(const TilePalette::Transition& transition);
    int rankOf(Colour colour) const { return colour == ground_ ? 0 : colour; }
    Surface surfaceAt(Tile position) const;
    /// As the corner sets see it.
    Surface corneredAt(Tile position) const;
    /// The one at the tile's north-west.
    Colour& cornerAt(Tile position);
    Colour votedCorner(Tile position) const;
    void showLoneTile(Tile tile);
    int flawsAt(Tile position);
    int flawsAround(Tile corner);
    void mend(Tile tile);
    TerrainSet::Places wantedSides(Tile tile, Colour own) const;
    /// Nothing if the tile doesn't show `own` at all.
    std::optional<int> flawsOf(const TilePalette::Transition& tile, Colour own,
                               const TerrainSet::Places& wanted) const;
    const Fit& fitOf(Colour own, const TerrainSet::Places& wanted);

    const TilePalette& palette_;
    const Map& map_;
    std::vector<Surface> surfaces_;
    Colour ground_;
    std::vector<Joins> joins_;
    /// For each colour, those that it shares a corner tile with. 0 stands for any.
    std::vector<std::bitset<256>> meets_;
    /// For each colour, those whose border with it lies within its own tiles.
    std::vector<std::bitset<256>> liesOn_;
    std::vector<Colour> corners_;
    std::map<std::pair<Colour, TerrainSet::Places>, Fit> fits_;
    Fit plain_;
};

} // namespace lw::io
