#include "core/io/maps/art/transitions.h"

#include <algorithm>

namespace lw::io {
namespace {

/// In the order of TerrainSet::Places.
constexpr std::array<Tile, 8> placeSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
/// From a tile to its corners, in that order too.
constexpr std::array<Tile, 4> cornerSteps{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
constexpr int mendingRounds = 3;

/// A border in the wrong place is worse than one with the wrong neighbour.
constexpr int wrongShape = 4;
constexpr int wrongNeighbour = 2;
/// Of tiles with as many flaws, a whole one is better than one laid over another, and then one as it was
/// drawn.
constexpr int flawCost = 4;
constexpr int seeThroughCost = 2;
constexpr int flipCost = 1;

/// The first colour that is wanted where the tile has none, and that it doesn't show itself; or 0.
TilePalette::Colour colourBeneath(const TerrainSet::Places& places, const TerrainSet::Places& wanted) {
    for (std::size_t place = 0; place < wanted.size(); ++place) {
        if (places[place] == 0 && std::ranges::count(places, wanted[place]) == 0) {
            return wanted[place];
        }
    }
    return 0;
}

} // namespace

Transitions::Transitions(const TilePalette& palette, const Map& map, std::vector<Surface> surfaces,
                         Colour ground)
    : palette_(palette), map_(map), surfaces_(std::move(surfaces)), ground_(ground),
      joins_(256, Joins::Corners), meets_(256), liesOn_(256),
      corners_(GridSize{map.size.width + 1, map.size.height + 1}.area()) {
    for (const TilePalette::Transition& transition : palette.transitions()) {
        learnFrom(transition);
    }
    for (std::size_t colour = 0; colour < joins_.size(); ++colour) {
        joins_[colour] = meets_[colour].any() ? Joins::Corners : joins_[colour];
    }
    forEachTile(GridSize{map.size.width + 1, map.size.height + 1},
                [this](Tile corner) { cornerAt(corner) = votedCorner(corner); });
    forEachTile(map.size, [this](Tile tile) { showLoneTile(tile); });
    for (int round = 0; round < mendingRounds; ++round) {
        forEachTile(map.size, [this](Tile tile) { mend(tile); });
    }
}

void Transitions::learnFrom(const TilePalette::Transition& transition) {
    const TerrainSet::Places& places = transition.places;
    for (std::size_t place = 0; place < places.size(); ++place) {
        const Colour colour = places[place];
        for (std::size_t next = 0; colour != 0 && next < places.size(); ++next) {
            const Colour other = places[next];
            if (other == colour || !TilePalette::uses(transition.joins, next)) {
                continue;
            }
            // Of a blob's two colours, only the inner has an edge beside a corner of the other.
            const bool isBeside = place % 2 == 0 && ((place + 1) % 8 == next || (next + 1) % 8 == place);
            if (transition.joins == Joins::Corners) {
                meets_[colour].set(other);
            } else if (transition.joins == Joins::Both ? isBeside
                                                       : other == 0 || rankOf(colour) > rankOf(other)) {
                liesOn_[colour].set(other);
                joins_[colour] = transition.joins;
            }
        }
    }
}

Transitions::Surface Transitions::surfaceAt(Tile position) const {
    const GridSize size = map_.size;
    const int x =
        map_.wraps ? (position.x + size.width) % size.width : std::clamp(position.x, 0, size.width - 1);
    return surfaces_[size.indexOf({x, std::clamp(position.y, 0, size.height - 1)})];
}

Transitions::Surface Transitions::corneredAt(Tile position) const {
    const Surface surface = surfaceAt(position);
    return surface.colour == ground_ || meets_[surface.colour].any() ? surface : Surface{ground_, true};
}

Transitions::Colour& Transitions::cornerAt(Tile position) {
    const int width = map_.size.width;
    return corners_[GridSize{width + 1, map_.size.height + 1}.indexOf(
        {map_.wraps ? (position.x + width) % width : position.x, position.y})];
}

Transitions::Colour Transitions::votedCorner(Tile position) const {
    std::array<Colour, 4> around{};
    for (std::size_t index = 0; index < around.size(); ++index) {
        const Surface surface = corneredAt(position - cornerSteps[index]);
        if (surface.fixed) {
            return surface.colour;
        }
        around[index] = surface.colour;
    }
    for (const Colour first : around) {
        for (const Colour second : around) {
            if (first != second && !meets_[first][second] && !meets_[first][0] && !meets_[second][0]) {
                return ground_;
            }
        }
    }
    return std::ranges::max(around, {}, [&](Colour colour) {
        return std::pair{std::ranges::count(around, colour), rankOf(colour)};
    });
}

/// It has lost every vote.
void Transitions::showLoneTile(Tile tile) {
    const Colour own = corneredAt(tile).colour;
    if (std::ranges::all_of(cornerSteps,
                            [&](Tile step) { return rankOf(cornerAt(tile + step)) < rankOf(own); })) {
        for (const Tile step : cornerSteps) {
            cornerAt(tile + step) = own;
        }
    }
}

int Transitions::flawsAt(Tile position) {
    const std::optional<Tile> tile = map_.tileAt(position);
    if (!tile) {
        return 0;
    }
    const Surface surface = corneredAt(*tile);
    const auto others = std::ranges::count_if(
        cornerSteps, [&](Tile step) { return cornerAt(*tile + step) != surface.colour; });
    return surface.fixed || others == 0 ? static_cast<int>(others) * wrongShape : fitAt(*tile).flaws;
}

int Transitions::flawsAround(Tile corner) {
    int flaws = 0;
    for (const Tile step : cornerSteps) {
        flaws += flawsAt(corner - step);
    }
    return flaws;
}

/// Changes the one corner that helps most, if any does.
void Transitions::mend(Tile tile) {
    if (flawsAt(tile) == 0) {
        return;
    }
    int bestGain = 0;
    std::pair<Tile, Colour> best;
    for (const Tile step : cornerSteps) {
        const Tile corner = tile + step;
        const Colour before = cornerAt(corner);
        const int flaws = flawsAround(corner);
        for (const Colour colour :
             {ground_, corneredAt(corner).colour, corneredAt(corner - Tile{1, 0}).colour,
              corneredAt(corner - Tile{0, 1}).colour, corneredAt(corner - Tile{1, 1}).colour}) {
            cornerAt(corner) = colour;
            if (const int gain = colour == before ? 0 : flaws - flawsAround(corner); gain > bestGain) {
                bestGain = gain;
                best = {corner, colour};
            }
        }
        cornerAt(corner) = before;
    }
    if (bestGain > 0) {
        cornerAt(best.first) = best.second;
    }
}

TerrainSet::Places Transitions::wantedSides(Tile tile, Colour own) const {
    TerrainSet::Places wanted{};
    for (std::size_t place = 0; place < wanted.size(); ++place) {
        const Colour other = surfaceAt(tile + placeSteps[place]).colour;
        const bool liesOnOwn = liesOn_[other][own] && (!liesOn_[own][other] || rankOf(other) > rankOf(own));
        wanted[place] = other == own || liesOnOwn ? own : liesOn_[own][other] ? other : ground_;
    }
    for (std::size_t corner = 1; corner < wanted.size(); corner += 2) {
        for (const Colour edge : {wanted[corner - 1], wanted[(corner + 1) % wanted.size()]}) {
            wanted[corner] = edge != own ? edge : wanted[corner];
        }
        wanted[corner] = joins_[own] == Joins::Edges ? 0 : wanted[corner];
    }
    return wanted;
}

const Transitions::Fit& Transitions::fitAt(Tile tile) {
    const Colour own = surfaceAt(tile).colour;
    if (joins_[own] != Joins::Corners) {
        return fitOf(own, wantedSides(tile, own));
    }
    if (corneredAt(tile).fixed) {
        return plain_;
    }
    TerrainSet::Places wanted{};
    for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner) {
        wanted[2 * corner + 1] = cornerAt(tile + cornerSteps[corner]);
    }
    return std::ranges::count(wanted, own) == std::ssize(cornerSteps) ? plain_ : fitOf(own, wanted);
}

std::optional<int> Transitions::flawsOf(const TilePalette::Transition& tile, Colour own,
                                        const TerrainSet::Places& wanted) const {
    const Colour beneath = colourBeneath(tile.places, wanted);
    // Where both could lie on top, all of their border must agree.
    const bool isUpsideDown = tile.joins == Joins::Corners && beneath != 0 && meets_[beneath][0] &&
                              rankOf(beneath) > rankOf(std::ranges::max(tile.places));
    int flaws = isUpsideDown ? 1 : 0;
    bool showsOwn = false;
    for (std::size_t place = 0; place < wanted.size(); ++place) {
        if (!TilePalette::uses(tile.joins, place)) {
            continue;
        }
        const Colour shown = tile.places[place] != 0 ? tile.places[place] : beneath;
        showsOwn = showsOwn || shown == own;
        if (shown != wanted[place]) {
            flaws += shown == own || wanted[place] == own ? wrongShape : wrongNeighbour;
            // A colour that isn't near at all would mislead.
            flaws += shown != 0 && std::ranges::count(wanted, shown) == 0 ? wrongShape : 0;
        }
    }
    return showsOwn ? std::optional(flaws) : std::nullopt;
}

const Transitions::Fit& Transitions::fitOf(Colour own, const TerrainSet::Places& wanted) {
    const auto [entry, isNew] = fits_.try_emplace({own, wanted});
    Fit& fit = entry->second;
    if (!isNew) {
        return fit;
    }
    const auto isOther = [own](Colour colour) { return colour != 0 && colour != own; };
    fit = {.beneath = ground_,
           .flaws = wrongShape * static_cast<int>(std::ranges::count_if(wanted, isOther))};
    if (joins_[own] == Joins::Corners && std::ranges::count(wanted, own) == 0) {
        return fit;
    }
    int least = flawCost * fit.flaws;
    for (const TilePalette::Transition& transition : palette_.transitions()) {
        const auto flaws = transition.joins == joins_[own] ? flawsOf(transition, own, wanted) : std::nullopt;
        if (!flaws) {
            continue;
        }
        const Colour beneath = colourBeneath(transition.places, wanted);
        const int cost = flawCost * *flaws + (beneath != 0 ? seeThroughCost : 0) +
                         (transition.tile.flips != 0 ? flipCost : 0);
        if (cost < least) {
            least = cost;
            fit = {{transition.tile}, beneath != 0 ? beneath : ground_, *flaws};
        } else if (cost == least && !fit.tiles.empty() && (beneath == 0 || beneath == fit.beneath)) {
            fit.tiles.push_back(transition.tile);
        }
    }
    return fit;
}

} // namespace lw::io
