#include "core/kinds/hex/editing/editing.h"

#include "core/kinds/hex/editing/breaches.h"
#include "core/kinds/hex/editing/painting.h"
#include "core/kinds/hex/editing/placing.h"
#include "core/kinds/hex/editing/world_state.h"
#include "core/kinds/hex/wonders.h"
#include "core/kinds/hex/world_map.h"

namespace lw::hexworld {
namespace {

std::vector<std::string> numberWords(int most) {
    std::vector<std::string> words(most);
    std::ranges::generate(words, [number = 0]() mutable { return std::to_string(++number); });
    return words;
}

class HexEditing final : public WorldEditing {
public:
    explicit HexEditing(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    WorldSchema schema() const override {
        WorldSchema made{{1, mostCiv5Tiles},
                         {1, mostCiv5Tiles},
                         {{terrainLayer, {}, true},
                          {elevationLayer, traitIdsFrom(Trait::Flat, elevationCount), true},
                          {featureLayer},
                          {resourceLayer},
                          {quantityLayer, numberWords(255)},
                          {wonderLayer},
                          {cityLayer},
                          {artLayer, numberWords(mostArt)}},
                         {startMarker, cityStateMarker}};
        for (const RiverLayer& layer : riverLayers) {
            made.layers.push_back({layer.id, {layer.clockwise, layer.anticlockwise}});
        }
        return made;
    }

    WorldState stateOf(const Map& map, const MapFile* source) const override {
        WorldState state = worldStateOf(map);
        if (const auto* file = source != nullptr ? std::any_cast<Civ5File>(&source->contents) : nullptr) {
            forEachTile(map.size, [&](Tile tile) {
                if (const int art = file->tiles[map.size.indexOf(tile)].art; art > 0 && art <= mostArt) {
                    state.set(artLayer, tile, std::to_string(art));
                }
            });
        }
        return state;
    }

    std::vector<SwatchGroup> palette() const override { return hexPalette(*rules_); }

    void paint(EditedWorld& world, const PaintChoice& choice, const Stroke& stroke) const override {
        paintHexes(*rules_, world.now, choice, stroke);
    }

    void restore(EditedWorld& world, const std::vector<Tile>& tiles) const override {
        restoreHexes(*rules_, world, tiles);
    }

    std::vector<Piece> pieces() const override {
        std::vector<Piece> all{{startMarker, "", "Start", {0xC2353F}},
                               {cityStateMarker, "", "City-state", {0x30363F}}};
        for (const Wonder& wonder : rules_->wonders) {
            all.push_back({wonderMarker, wonder.id, wonder.name, wonder.color});
        }
        return all;
    }

    bool add(EditedWorld& world, const Piece& piece, Tile tile) const override {
        return piece.type == wonderMarker ? putWonder(*rules_, world, piece.id, tile)
                                          : WorldEditing::add(world, piece, tile);
    }

    bool move(EditedWorld& world, const Marker& piece, Tile tile) const override {
        if (piece.type != wonderMarker) {
            return WorldEditing::move(world, piece, tile);
        }
        if (tile == piece.tile) {
            return true;
        }
        EditedWorld moved = world;
        liftWonder(*rules_, moved, piece.tile);
        if (!putWonder(*rules_, moved, world.now.at(wonderLayer, piece.tile), tile)) {
            return false;
        }
        world = std::move(moved);
        return true;
    }

    void remove(EditedWorld& world, const Marker& piece) const override {
        if (piece.type == wonderMarker) {
            liftWonder(*rules_, world, piece.tile);
        } else {
            WorldEditing::remove(world, piece);
        }
    }

    std::optional<std::vector<Tile>> sitesFor(const EditedWorld& world, std::string_view type,
                                              std::string_view id) const override {
        return hexSitesFor(*rules_, world.now, type, id);
    }

    std::vector<Placement> placements() const override { return hexPlacements(*rules_); }

    void place(EditedWorld& world, std::string_view placement, int count, Seed seed) const override {
        placeOnHexes(*rules_, world, placement, count, seed);
    }

protected:
    std::vector<Breach> breachesOf(const WorldState& state, Seed /*seed*/) const override {
        return hexBreaches(*rules_, state);
    }

private:
    static constexpr int mostArt = 4;

    std::shared_ptr<const Rules> rules_;
};

} // namespace

std::unique_ptr<WorldEditing> makeEditing(const KindRules& rules) {
    return std::make_unique<HexEditing>(rules.as<Rules>());
}

} // namespace lw::hexworld
