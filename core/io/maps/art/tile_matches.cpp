#include "core/io/maps/art/tile_matches.h"

#include <set>

namespace lw::io {
namespace {

TileMatch matchOfChoice(const TileChoice& choice, const TilePalette& palette) {
    if (const int* id = std::get_if<int>(&choice)) {
        return palette.covers().contains(*id) ? TileMatch{choice, {{*id}}} : TileMatch();
    }
    const auto& name = std::get<std::string>(choice);
    if (name.empty()) {
        return {choice};
    }
    const TilePalette::Colour colour = palette.colourNamed(name);
    if (std::vector<TileVariant> tiles = palette.tilesOf(colour); !tiles.empty()) {
        return {choice, std::move(tiles), colour};
    }
    std::vector<TileVariant> tiles = palette.tilesNamed(name);
    return tiles.empty() ? TileMatch() : TileMatch{choice, std::move(tiles)};
}

/// A cactus that stands for trees mustn't also dot the sand, where it would be taken for them.
void dropVariantsWithMeanings(std::vector<TileMatch>& matches) {
    std::set<int> meant;
    for (const TileMatch& match : matches) {
        for (const TileVariant& tile : match.colour == 0 ? match.tiles : std::vector<TileVariant>()) {
            meant.insert(tile.id);
        }
    }
    for (TileMatch& match : matches) {
        if (match.colour != 0) {
            const int likeliest = std::ranges::max(match.tiles, {}, &TileVariant::probability).id;
            std::erase_if(match.tiles, [&](const TileVariant& tile) {
                return tile.id != likeliest && meant.contains(tile.id);
            });
        }
    }
}

} // namespace

std::vector<TileMatch> matchTiles(const Layer& layer, const TilePalette& palette, const TileChoices& choices,
                                  const TerrainAliases& aliases) {
    std::vector<TileMatch> matches;
    for (const TileClass& tileClass : layer.classes) {
        const TileChoice* chosen = choices.find(layer.id, tileClass.id);
        TileMatch& match =
            matches.emplace_back(chosen != nullptr ? matchOfChoice(*chosen, palette) : TileMatch());
        if (match.choice) {
            continue;
        }
        std::vector<std::string> names{tileClass.id, tileClass.name};
        if (const auto others = aliases.find(tileClass.id); others != aliases.end()) {
            std::ranges::copy(others->second, std::back_inserter(names));
        }
        for (const std::string& name : names) {
            if (!match.choice && !name.empty()) {
                match = matchOfChoice(name, palette);
            }
        }
        if (chosen != nullptr) {
            match.lost = *chosen;
        }
    }
    dropVariantsWithMeanings(matches);
    return matches;
}

} // namespace lw::io
