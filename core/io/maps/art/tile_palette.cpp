#include "core/io/maps/art/tile_palette.h"

#include <QFileInfo>

#include <algorithm>

namespace lw::io {
namespace {

/// One is kept for a ground that is in no set.
constexpr std::size_t maxPaletteColours = 254;

/// Edges that only repeat a corner beside them say nothing, so many a "mixed" set is one of corners.
TilePalette::Joins joinsOf(const TerrainSet& set) {
    bool hasEdges = false;
    bool hasCorners = false;
    for (const auto& [id, places] : set.tiles) {
        for (std::size_t edge = 0; edge < places.size(); edge += 2) {
            const std::uint8_t before = places[(edge + places.size() - 1) % places.size()];
            hasEdges =
                hasEdges || (places[edge] != 0 && places[edge] != before && places[edge] != places[edge + 1]);
            hasCorners = hasCorners || before != 0;
        }
    }
    return !hasEdges    ? TilePalette::Joins::Corners
           : hasCorners ? TilePalette::Joins::Both
                        : TilePalette::Joins::Edges;
}

TerrainSet::Places flippedPlaces(TerrainSet::Places places, unsigned flips) {
    // Each is a mirror, which takes place p to (axis - p).
    for (const auto& [flip, axis] :
         {std::pair{FlipDiagonally, 14U}, {FlipHorizontally, 8U}, {FlipVertically, 12U}}) {
        const TerrainSet::Places before = places;
        for (std::size_t place = 0; (flips & flip) != 0 && place < places.size(); ++place) {
            places[(axis - place) % places.size()] = before[place];
        }
    }
    return places;
}

bool allowsFlips(const Tileset::Transformations& allowed, unsigned flips) {
    const bool isMirrored = std::bitset<3>(flips).count() % 2 == 1;
    if (allowed.rotate) {
        return !isMirrored || allowed.flipHorizontally || allowed.flipVertically;
    }
    return (flips & FlipDiagonally) == 0 && ((flips & FlipHorizontally) == 0 || allowed.flipHorizontally) &&
           ((flips & FlipVertically) == 0 || allowed.flipVertically);
}

bool namesSet(const TileChoices& choices, const TerrainSet& set) {
    for (const auto& [layer, classes] : choices.tiles) {
        for (const auto& [id, choice] : classes) {
            if (const auto* name = std::get_if<std::string>(&choice);
                name != nullptr && looseWord(*name).starts_with(looseWord(set.name) + '/')) {
                return true;
            }
        }
    }
    return false;
}

/// "Grass_02.png" is grass.
std::string wordOfFile(const std::string& path) {
    std::string word = looseWord(QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString());
    return word.erase(word.find_last_not_of("0123456789") + 1);
}

} // namespace

TilePalette::TilePalette(const Tileset& tileset, const std::map<int, Cover>& covers,
                         const TileChoices& choices)
    : tileset_(tileset), covers_(covers) {
    for (const bool named : {true, false}) {
        for (const TerrainSet& set : tileset.terrainSets) {
            if (namesSet(choices, set) == named) {
                addSet(set);
            }
        }
    }
    for (const auto& [id, entry] : tileset.entries) {
        if (!covers.contains(id)) {
            continue;
        }
        const std::string type = looseWord(entry.type);
        tilesByClass_[type].push_back(id);
        if (const std::string terrain = looseWord(loose::valueOf(entry.properties, "terrain"));
            terrain != type) {
            tilesByClass_[terrain].push_back(id);
        }
        if (entry.picture) {
            tilesByFile_[wordOfFile(entry.picture->image->path)].push_back(id);
        }
    }
}

void TilePalette::addSet(const TerrainSet& set) {
    std::vector<Colour> colours{0};
    std::bitset<256> members;
    for (const std::string& name : set.terrains) {
        const std::size_t index = std::ranges::find(words_, looseWord(name)) - words_.begin();
        if (index == maxPaletteColours) {
            return;
        }
        if (index == words_.size()) {
            words_.push_back(looseWord(name));
        }
        colours.push_back(static_cast<Colour>(index + 1));
        members.set(index + 1);
        qualified_.emplace(looseWord(set.name + '/' + name), colours.back());
    }
    if (std::ranges::count(sets_, members) > 0) {
        return;
    }
    sets_.push_back(members);
    const Joins joins = joinsOf(set);
    std::map<Colour, std::vector<int>> whole;
    for (const auto& [id, own] : set.tiles) {
        if (!covers_.contains(id)) {
            continue;
        }
        Transition transition{variantOf(id), {}, joins};
        for (std::size_t place = 0; place < own.size(); ++place) {
            transition.places[place] = uses(joins, place) ? colours[own[place]] : 0;
        }
        const Colour first = transition.places[joins == Joins::Corners ? 1 : 0];
        if (first != 0 && std::ranges::count(transition.places, first) == (joins == Joins::Both ? 8 : 4)) {
            wholeTiles_.emplace(id, first);
            whole[first].push_back(id);
        } else {
            addTransition(transition);
        }
    }
    tilesByColour_.merge(whole);
}

void TilePalette::addTransition(const Transition& transition) {
    for (unsigned flips = 0; flips < 8; ++flips) {
        if (allowsFlips(tileset_.transformations, flips)) {
            Transition& added = transitions_.emplace_back(transition);
            added.tile.flips = static_cast<std::uint8_t>(flips);
            added.places = flippedPlaces(transition.places, flips);
        }
    }
}

TilePalette::Colour TilePalette::colourNamed(const std::string& name) const {
    const std::string word = looseWord(name);
    if (const auto found = std::ranges::find(words_, word); found != words_.end()) {
        return static_cast<Colour>(found - words_.begin() + 1);
    }
    return qualified_.contains(word) ? qualified_.at(word) : 0;
}

TilePalette::Colour TilePalette::colourOf(int tile) const {
    const auto found = wholeTiles_.find(tile);
    return found != wholeTiles_.end() ? found->second : 0;
}

TileVariant TilePalette::variantOf(int tile) const {
    const auto entry = tileset_.entries.find(tile);
    return {tile, entry != tileset_.entries.end() ? std::max(entry->second.probability, 0.0) : 1};
}

std::vector<TileVariant> TilePalette::tilesOf(Colour colour) const {
    std::vector<TileVariant> tiles;
    if (const auto found = tilesByColour_.find(colour); found != tilesByColour_.end()) {
        std::ranges::transform(found->second, std::back_inserter(tiles),
                               [this](int id) { return variantOf(id); });
        return tiles;
    }
    // A fence may have no crossing.
    std::ptrdiff_t most = 1;
    for (const Transition& transition : transitions_) {
        if (const auto count = std::ranges::count(transition.places, colour); colour != 0 && count >= most) {
            most = count + 1;
            tiles = {transition.tile};
        }
    }
    return tiles;
}

std::vector<TileVariant> TilePalette::tilesNamed(const std::string& name) const {
    const std::string word = looseWord(name);
    const auto& named = tilesByClass_.contains(word) ? tilesByClass_ : tilesByFile_;
    std::vector<TileVariant> tiles;
    if (word.empty() || !named.contains(word)) {
        return tiles;
    }
    std::ranges::transform(named.at(word), std::back_inserter(tiles),
                           [this](int id) { return variantOf(id); });
    // Shores often have the class of their water.
    std::vector<TileVariant> whole = tiles;
    std::erase_if(whole, [this](const TileVariant& tile) {
        return colourOf(tile.id) == 0 && !tileset_.terrainOf(tile.id).empty();
    });
    return whole.empty() ? tiles : whole;
}

} // namespace lw::io
