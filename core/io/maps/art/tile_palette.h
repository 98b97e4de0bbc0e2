#pragma once

#include "core/io/maps/art/art_settings.h"
#include "core/io/maps/tileset.h"

#include <bitset>

namespace lw::io {

/// Tiled's flags, in its order: a tile is first mirrored on its diagonal, then flipped.
enum TileFlip : std::uint8_t { FlipDiagonally = 1, FlipVertically = 2, FlipHorizontally = 4 };

struct TileVariant {
    int id = 0;
    double probability = 1;
    /// Of TileFlip.
    std::uint8_t flips = 0;
};

/// Whether a tile hides all that lies beneath it.
enum class Cover { Whole, Part };

/// What a tileset offers a map: its terrain sets joined into one, in which terrains of one name are one
/// colour, and its tiles by name.
class TilePalette {
public:
    /// Counts from 1; 0 is none.
    using Colour = std::uint8_t;
    enum class Joins { Corners, Edges, Both };

    /// A tile on which colours meet. Where it has none, what lies beneath shows.
    struct Transition {
        TileVariant tile;
        TerrainSet::Places places;
        Joins joins = Joins::Corners;
    };

    /// `covers` has the tiles that have a picture. Of sets with the same terrains, such as a summer's and a
    /// winter's, only one is used: one that the choices name, or else the first.
    TilePalette(const Tileset& tileset, const std::map<int, Cover>& covers, const TileChoices& choices);

    const Tileset& tileset() const { return tileset_; }
    const std::map<int, Cover>& covers() const { return covers_; }
    const std::vector<Transition>& transitions() const { return transitions_; }
    int colourCount() const { return static_cast<int>(words_.size()); }
    /// "Water", or "Winter/Water".
    Colour colourNamed(const std::string& name) const;
    /// The colour that covers all of a tile, if one does.
    Colour colourOf(int tile) const;
    std::vector<TileVariant> tilesOf(Colour colour) const;
    /// By class or property, or else by the name of its picture's file.
    std::vector<TileVariant> tilesNamed(const std::string& name) const;
    TileVariant variantOf(int tile) const;

    static bool uses(Joins joins, std::size_t place) {
        return joins == Joins::Both || (place % 2 == 0) == (joins == Joins::Edges);
    }

private:
    void addSet(const TerrainSet& set);
    void addTransition(const Transition& transition);

    const Tileset& tileset_;
    const std::map<int, Cover>& covers_;
    std::vector<std::string> words_;
    std::map<std::string, Colour> qualified_;
    std::vector<std::bitset<256>> sets_;
    std::vector<Transition> transitions_;
    std::map<int, Colour> wholeTiles_;
    /// From the first set that has any.
    std::map<Colour, std::vector<int>> tilesByColour_;
    std::map<std::string, std::vector<int>> tilesByClass_;
    std::map<std::string, std::vector<int>> tilesByFile_;
};

} // namespace lw::io
