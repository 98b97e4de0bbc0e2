#include "core/io/maps/art/laid_tiles.h"

#include "core/base/random.h"
#include "core/io/maps/art/transitions.h"

#include <algorithm>
#include <set>

namespace lw::io {
namespace {

/// A map of one tile is a key's swatch, which has the likeliest.
Piece pickedVariant(const std::vector<TileVariant>& tiles, const Map& map, Tile tile) {
    double total = 0;
    for (const TileVariant& variant : tiles) {
        total += variant.probability;
    }
    const TileVariant* picked = &*std::ranges::max_element(tiles, {}, &TileVariant::probability);
    const std::uint64_t luck = scramble(static_cast<std::uint64_t>(tile.y) * 65536 + tile.x + 1);
    double left = map.size.area() > 1 ? total * static_cast<double>(luck >> 32U) / 0x1p32 : -1;
    for (auto variant = tiles.begin(); left >= 0 && total > 0 && variant != tiles.end(); ++variant) {
        left -= variant->probability;
        picked = &*variant;
    }
    return {Piece::Source::Game, picked->flips, picked->id};
}

Piece plainPiece(const std::vector<TileMatch>& matches, Layer::Cell cell, const Map& map, Tile tile) {
    return cell == Layer::none           ? Piece()
           : matches[cell].tiles.empty() ? Piece{.source = Piece::Source::Landwright, .id = cell}
                                         : pickedVariant(matches[cell].tiles, map, tile);
}

/// The terrain of a map of squares, in up to three layers.
class TerrainLayer {
public:
    TerrainLayer(const Map& map, const TilePalette& palette, const std::vector<TileMatch>& matches,
                 const std::string& ground)
        : map_(map), palette_(palette), matches_(matches),
          groundColour_(static_cast<Colour>(palette.colourCount() + 1)) {
        const std::vector<TileClass>& classes = map.terrain().classes;
        if (const auto found = std::ranges::find(classes, ground, &TileClass::id); found != classes.end()) {
            ground_ = static_cast<Layer::Cell>(found - classes.begin());
            groundColour_ = colourOf(matches[ground_]) != 0 ? colourOf(matches[ground_]) : groundColour_;
        }
        for (int cell = 0; cell < static_cast<int>(matches.size()); ++cell) {
            const TileMatch& match = matches[cell];
            const bool isSpread = match.colour != 0 || (cell == ground_ && !match.tiles.empty());
            const bool hides = std::ranges::all_of(match.tiles, [this](const TileVariant& tile) {
                return palette_.covers().at(tile.id) == Cover::Whole;
            });
            surfaces_.push_back({colourOf(match) != 0 ? colourOf(match) : groundColour_, hides && !isSpread});
            stands_.push_back(!hides && !isSpread);
        }
    }

    std::vector<ArtLayer> lay() const {
        std::vector<Transitions::Surface> surfaces;
        std::ranges::transform(map_.terrain().cells, std::back_inserter(surfaces),
                               [this](Layer::Cell cell) { return surfaces_[cell]; });
        Transitions transitions(palette_, map_, std::move(surfaces), groundColour_);
        const std::vector<Piece> bare(map_.size.area());
        std::vector<ArtLayer> layers{{"Ground", 0, bare}, {"Terrain", 0, bare}, {"Standing", 0, bare}};
        forEachTile(map_.size, [&](Tile tile) {
            const std::size_t index = map_.size.indexOf(tile);
            const Layer::Cell cell = map_.terrain().cells[index];
            Piece& piece = layers[1].pieces[index];
            piece = plainPiece(matches_, cell, map_, tile);
            if (surfaces_[cell].fixed) {
                return;
            }
            if (stands_[cell]) {
                layers[2].pieces[index] = piece;
                piece = pieceOf(surfaces_[cell].colour, tile);
            }
            const Transitions::Fit& fit = transitions.fitAt(tile);
            piece = fit.tiles.empty() ? piece : pickedVariant(fit.tiles, map_, tile);
            if (piece.source == Piece::Source::Game && palette_.covers().at(piece.id) == Cover::Part) {
                const Piece beneath = pieceOf(fit.tiles.empty() ? groundColour_ : fit.beneath, tile);
                layers[0].pieces[index] = beneath != piece ? beneath : Piece();
            }
        });
        std::erase_if(layers, [&bare](const ArtLayer& layer) { return layer.pieces == bare; });
        return layers;
    }

private:
    using Colour = TilePalette::Colour;

    Colour colourOf(const TileMatch& match) const {
        return match.colour != 0 || match.tiles.empty() ? match.colour
                                                        : palette_.colourOf(match.tiles.front().id);
    }

    Piece pieceOf(Colour colour, Tile tile) const {
        if (colour == groundColour_) {
            return plainPiece(matches_, ground_, map_, tile);
        }
        const auto match =
            std::ranges::find(matches_, colour, [this](const TileMatch& each) { return colourOf(each); });
        return pickedVariant(match->tiles, map_, tile);
    }

    const Map& map_;
    const TilePalette& palette_;
    const std::vector<TileMatch>& matches_;
    Layer::Cell ground_ = Layer::none;
    Colour groundColour_;
    /// These two are by class.
    std::vector<Transitions::Surface> surfaces_;
    std::vector<bool> stands_;
};

} // namespace

LaidTiles layTiles(const Map& map, const TilePalette& palette, const TileChoices& choices,
                   const TerrainAliases& aliases, const std::string& ground) {
    LaidTiles laid;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        const std::vector<TileMatch>& matches =
            laid.matches.emplace_back(matchTiles(layer, palette, choices, aliases));
        if (index == 0 && !map.isHex()) {
            laid.layers = TerrainLayer(map, palette, matches, ground).lay();
        } else if (!layer.numbers) {
            ArtLayer& art =
                laid.layers.emplace_back(ArtLayer{layer.name.empty() ? layer.id : layer.name, index});
            forEachTile(map.size, [&](Tile tile) {
                const Layer::Cell cell = layer.cells[map.size.indexOf(tile)];
                art.pieces.push_back(
                    plainPiece(matches, cell < std::ssize(matches) ? cell : Layer::none, map, tile));
            });
        }
    }
    return laid;
}

std::vector<TilesOfClass> tilesOfClasses(const Map& map, const LaidTiles& laid, const TilePalette& palette,
                                         std::size_t layer) {
    const std::vector<TileMatch>& matches = laid.matches[layer];
    std::vector<std::set<int>> shared(matches.size());
    // A see-through border also lies on terrains that its set doesn't have.
    for (std::size_t index = 0; layer == 0 && index < map.terrain().cells.size(); ++index) {
        Piece top;
        for (const ArtLayer& art : laid.layers) {
            top = art.shows == 0 && art.pieces[index] != Piece() ? art.pieces[index] : top;
        }
        if (top.source == Piece::Source::Game) {
            shared[map.terrain().cells[index]].insert(top.id);
        }
    }
    std::vector<TilesOfClass> classes(matches.size());
    for (std::size_t cell = 0; cell < matches.size(); ++cell) {
        for (const TilePalette::Transition& transition : palette.transitions()) {
            if (matches[cell].colour != 0 &&
                std::ranges::count(transition.places, matches[cell].colour) > 0) {
                shared[cell].insert(transition.tile.id);
            }
        }
        for (const TileVariant& tile : matches[cell].tiles) {
            classes[cell].whole.push_back(tile.id);
            shared[cell].erase(tile.id);
        }
        classes[cell].shared.assign(shared[cell].begin(), shared[cell].end());
    }
    return classes;
}

} // namespace lw::io
