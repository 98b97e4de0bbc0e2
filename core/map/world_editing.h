#pragma once

#include "core/base/reader.h"
#include "core/grid/hex_corners.h"
#include "core/map/edited_world.h"

// How a kind's worlds are changed by hand. The editor's tools are built from these descriptions.
namespace lw {

/// What a project may hold of one of the kind's worlds.
struct WorldSchema {
    struct LayerRule {
        std::string id;
        /// Empty if any word will do.
        std::vector<std::string> words;
        /// Whether every tile must have one.
        bool full = false;
    };

    NumberRange widths;
    NumberRange heights;
    std::vector<LayerRule> layers;
    std::vector<std::string> placeTypes;
};

/// Something to paint with.
struct Swatch {
    /// Empty for one that takes away.
    std::string id;
    std::string name;
    Color color;
    /// How much of it a tile gets at first; 0 if it isn't counted.
    int amount = 0;
    /// It is drawn from corner to corner, between the tiles.
    bool onEdges = false;
    /// As TileClass::group, which its art may show.
    std::string sort;

    bool operator==(const Swatch&) const = default;
};

struct SwatchGroup {
    /// That of the map's layer which it changes.
    std::string id;
    std::string name;
    std::vector<Swatch> swatches;
    /// That of the brush at first.
    int radius = 1;

    bool operator==(const SwatchGroup&) const = default;
};

struct PaintChoice {
    std::string group;
    std::string swatch;
    int amount = 0;
};

/// A swatch that is drawn on edges takes the corners, and any other the tiles.
struct Stroke {
    std::vector<Tile> tiles;
    std::vector<HexCorner> corners;
};

/// Something that is added, dragged and removed. Its markers have its type, and its id unless that is empty.
struct Piece {
    std::string type;
    std::string id;
    std::string name;
    Color color;
};

/// A rule that is broken on a tile, as a sentence without its full stop.
struct Breach {
    std::string text;
    Tile tile;

    bool operator==(const Breach&) const = default;
};

/// All the breaches that read alike.
struct Flag {
    std::string text;
    std::vector<Tile> tiles;

    bool operator==(const Flag&) const = default;
};

/// One of the generator's stages that can be run again on any terrain.
struct Placement {
    std::string id;
    /// What it places, in the plural.
    std::string name;
    /// The type of the markers that it makes a chosen number of; empty if there is none to choose.
    std::string counted;
    NumberRange counts;
    /// The project's number.
    int usualCount = 0;
};

class WorldEditing {
public:
    virtual ~WorldEditing() = default;

    virtual WorldSchema schema() const = 0;
    /// Of a finished map. `source` is the file that it was read from, or null.
    virtual WorldState stateOf(const Map& map, const MapFile* source) const = 0;

    virtual std::vector<SwatchGroup> palette() const = 0;
    virtual void paint(EditedWorld& world, const PaintChoice& choice, const Stroke& stroke) const = 0;
    /// Gives the tiles what they had before the first edit. Pieces stay where they are.
    virtual void restore(EditedWorld& world, const std::vector<Tile>& tiles) const;

    virtual std::vector<Piece> pieces() const = 0;
    /// These two do nothing and give false only if there is no room: no rule refuses a tile.
    virtual bool add(EditedWorld& world, const Piece& piece, Tile tile) const;
    virtual bool move(EditedWorld& world, const Marker& piece, Tile tile) const;
    virtual void remove(EditedWorld& world, const Marker& piece) const;

    /// Where one more of a piece or a swatch, by its type or group and its id, would break no rule. Nothing
    /// if it has none worth showing.
    virtual std::optional<std::vector<Tile>> sitesFor(const EditedWorld& world, std::string_view type,
                                                      std::string_view id) const = 0;
    /// The rules that the world breaks and its original didn't.
    std::vector<Flag> flags(const EditedWorld& world) const;

    virtual std::vector<Placement> placements() const = 0;
    /// Replaces all that the world has of that sort.
    virtual void place(EditedWorld& world, std::string_view placement, int count, Seed seed) const = 0;

protected:
    /// Every broken rule.
    virtual std::vector<Breach> breachesOf(const WorldState& state, Seed seed) const = 0;
};

/// Of one type. Distances between them cost the square of their number.
constexpr int maxPlacesOfAType = 200;

/// The sentence, with where it holds.
std::string flagInWords(const Flag& flag);

} // namespace lw
