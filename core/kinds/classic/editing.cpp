#include "core/kinds/classic/editing.h"

#include "core/base/text.h"
#include "core/kinds/classic/city_spots.h"
#include "core/kinds/classic/saved_world.h"
#include "core/kinds/classic/world_maker.h"
#include "core/kinds/classic/world_map.h"
#include "core/map/strokes.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

constexpr const char* yesWord = "yes";

/// What is wrong with a start there, as the rest of a sentence. The generator asks this at its first attempt.
std::vector<std::string> startFaults(const Settings& settings, const World& world, Tile tile) {
    if (world.at(tile) == Terrain::Ocean || isPolar(tile, world.size)) {
        return {world.at(tile) == Terrain::Ocean ? "is at sea" : "is on a pole"};
    }
    std::vector<std::string> faults;
    const std::size_t index = world.size.indexOf(tile);
    if (world.landValues[index] < settings.startValue) {
        faults.push_back(fmt::format("has a land value of {}, but should have {} or more",
                                     world.landValues[index], settings.startValue));
    }
    if (const int spots = world.regions[world.regionOf[index]].spots; spots < settings.startSpots) {
        faults.push_back(fmt::format("has {} on its land mass, but should have {} or more",
                                     counted(spots, "city site"), settings.startSpots));
    }
    if (world.hasHut(tile)) {
        faults.emplace_back("is on a hut");
    }
    int nearest = settings.startDistance;
    for (const std::vector<Tile>* others : {&world.starts, &world.cities}) {
        for (const Tile other : *others) {
            if (other != tile || others == &world.cities) {
                nearest = std::min(nearest, distanceBetween(tile, other, world.size));
            }
        }
    }
    if (nearest < settings.startDistance) {
        faults.push_back(fmt::format("is {} from a rival, but should be {} or more", counted(nearest, "tile"),
                                     settings.startDistance));
    }
    return faults;
}

void addStrandedRivers(const World& world, std::vector<Breach>& breaches) {
    std::vector<bool> seen(world.size.area());
    const auto isRiver = [&](Tile tile) { return world.at(tile) == Terrain::River; };
    const auto isMouth = [&](Tile tile) {
        return std::ranges::any_of(sideSteps,
                                   [&](Tile step) { return world.is(tile + step, Terrain::Ocean); });
    };
    forEachTile(world.size, [&](Tile first) {
        if (!isRiver(first) || seen[world.size.indexOf(first)]) {
            return;
        }
        const std::vector<Tile> river = tilesJoined({world.size, GridShape::Square, true}, first, isRiver);
        const bool drains = std::ranges::any_of(river, isMouth);
        for (const Tile tile : river) {
            seen[world.size.indexOf(tile)] = true;
            if (!drains) {
                breaches.push_back({"A river doesn't reach the sea", tile});
            }
        }
    });
}

class ClassicEditing final : public WorldEditing {
public:
    explicit ClassicEditing(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    WorldSchema schema() const override {
        WorldSchema made{{32, 256},
                         {20, 200},
                         {{"terrain", terrainIds, true}, {cityMarker, {yesWord}}, {springMarker, {yesWord}}},
                         {startMarker}};
        for (const auto& layer : improvementLayers) {
            made.layers.push_back({layer.first, {yesWord}});
        }
        return made;
    }

    WorldState stateOf(const Map& map, const MapFile* source) const override {
        WorldState state{map.size, map.wraps};
        state.take(map.terrain());
        for (const Marker& marker : map.markers) {
            if (marker.type == startMarker) {
                state.places.push_back({marker.type, marker.tile});
            } else if (marker.type == cityMarker || marker.type == springMarker) {
                state.set(marker.type, marker.tile, yesWord);
            }
        }
        if (const auto saved = savedWorldIn(source)) {
            forEachTile(map.size, [&](Tile tile) {
                for (const auto& [id, done] : improvementLayers) {
                    state.set(id, tile, saved->improvements[map.size.indexOf(tile)].*done ? yesWord : "");
                }
            });
        }
        return state;
    }

    std::vector<SwatchGroup> palette() const override {
        SwatchGroup group{"terrain", "Terrain"};
        for (const TileClass& terrain : terrainClasses(*rules_)) {
            group.swatches.push_back({terrain.id, terrain.name, terrain.color});
        }
        return {group};
    }

    void paint(EditedWorld& world, const PaintChoice& choice, const Stroke& stroke) const override {
        for (const Tile tile : stroke.tiles) {
            if (world.now.at("terrain", tile) != choice.swatch) {
                world.now.set("terrain", tile, choice.swatch);
                world.now.set(springMarker, tile, "");
            }
        }
    }

    std::vector<Piece> pieces() const override { return {{startMarker, "", "Start", {0xC2353F}}}; }

    std::optional<std::vector<Tile>> sitesFor(const EditedWorld& world, std::string_view type,
                                              std::string_view /*id*/) const override {
        if (type != startMarker) {
            return std::nullopt;
        }
        const World made = scored(world.now, world.seed);
        std::vector<Tile> tiles;
        forEachTile(made.size, [&](Tile tile) {
            if (std::ranges::count(made.starts, tile) == 0 &&
                startFaults(rules_->generator, made, tile).empty()) {
                tiles.push_back(tile);
            }
        });
        return tiles;
    }

    std::vector<Placement> placements() const override {
        return {{"starts", "Starts", startMarker, {1, 8}, rules_->generator.players}};
    }

    void place(EditedWorld& world, std::string_view /*placement*/, int count, Seed seed) const override {
        Settings settings = rules_->generator;
        settings.players = count;
        // The game's own numbers go on from where its terrain left them, which an edited world doesn't know.
        settings.randomness = Randomness::Own;
        World made = scored(world.now, world.seed);
        made.starts.clear();
        // The huts are the world's own only for seeds that leave its remainder.
        made.seed = seed * hutSeeds + world.seed % hutSeeds;
        placeStarts(settings, made);
        world.now.places.clear();
        for (const Tile start : made.starts) {
            world.now.places.push_back({startMarker, start});
        }
    }

protected:
    std::vector<Breach> breachesOf(const WorldState& state, Seed seed) const override {
        const World world = scored(state, seed);
        std::vector<Breach> breaches;
        for (const Tile start : world.starts) {
            for (const std::string& fault : startFaults(rules_->generator, world, start)) {
                breaches.push_back({"A start " + fault, start});
            }
        }
        addStrandedRivers(world, breaches);
        return breaches;
    }

private:
    World scored(const WorldState& state, Seed seed) const {
        return WorldMaker{rules_, std::make_shared<const SavedWorld>(savedWorldOf(state))}.made(
            seed, Stage::Starts);
    }

    std::shared_ptr<const Rules> rules_;
};

} // namespace

std::unique_ptr<WorldEditing> makeEditing(const KindRules& rules) {
    return std::make_unique<ClassicEditing>(rules.as<Rules>());
}

} // namespace lw::classic
