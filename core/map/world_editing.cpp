#include "core/map/world_editing.h"

#include <fmt/format.h>

#include <set>

namespace lw {
namespace {

bool hasPlaceOn(const WorldState& state, Tile tile) {
    return std::ranges::find(state.places, tile, &Place::tile) != state.places.end();
}

std::vector<Place>::iterator placeShownBy(WorldState& state, const Marker& marker) {
    return std::ranges::find_if(state.places, [&](const Place& place) {
        return place.type == marker.type && place.tile == marker.tile;
    });
}

} // namespace

void WorldEditing::restore(EditedWorld& world, const std::vector<Tile>& tiles) const {
    for (const WorldSchema::LayerRule& layer : schema().layers) {
        for (const Tile tile : tiles) {
            world.now.set(layer.id, tile, world.original.at(layer.id, tile));
        }
    }
}

bool WorldEditing::add(EditedWorld& world, const Piece& piece, Tile tile) const {
    std::vector<Place>& places = world.now.places;
    if (hasPlaceOn(world.now, tile) ||
        std::ranges::count(places, piece.type, &Place::type) >= maxPlacesOfAType) {
        return false;
    }
    places.push_back({piece.type, tile});
    return true;
}

bool WorldEditing::move(EditedWorld& world, const Marker& piece, Tile tile) const {
    const auto place = placeShownBy(world.now, piece);
    if (place == world.now.places.end() || (tile != piece.tile && hasPlaceOn(world.now, tile))) {
        return false;
    }
    place->tile = tile;
    return true;
}

void WorldEditing::remove(EditedWorld& world, const Marker& piece) const {
    if (const auto place = placeShownBy(world.now, piece); place != world.now.places.end()) {
        world.now.places.erase(place);
    }
}

std::vector<Flag> WorldEditing::flags(const EditedWorld& world) const {
    std::set<std::pair<Tile, std::string>> old;
    for (Breach& breach : breachesOf(world.original, world.seed)) {
        old.emplace(breach.tile, std::move(breach.text));
    }
    std::vector<Flag> found;
    for (const Breach& breach : breachesOf(world.now, world.seed)) {
        if (!old.contains({breach.tile, breach.text})) {
            const auto alike = std::ranges::find(found, breach.text, &Flag::text);
            (alike != found.end() ? *alike : found.emplace_back(Flag{breach.text}))
                .tiles.push_back(breach.tile);
        }
    }
    return found;
}

std::string flagInWords(const Flag& flag) {
    const Tile first = flag.tiles.front();
    return flag.tiles.size() == 1 ? fmt::format("{} (at {}, {}).", flag.text, first.x, first.y)
                                  : fmt::format("{} (at {}, {} and {} more).", flag.text, first.x, first.y,
                                                flag.tiles.size() - 1);
}

} // namespace lw
