#include "core/kinds/hex/editing/breaches.h"

#include "core/base/ids.h"
#include "core/kinds/hex/editing/world_state.h"
#include "core/kinds/hex/wonders.h"
#include "core/kinds/hex/world_map.h"
#include "core/placement/site_words.h"

#include <fmt/format.h>

#include <set>

namespace lw::hexworld {
namespace {

struct FeatureGround {
    ClassSet terrains;
    /// Traits that the tile may not have, and one that it must.
    ClassSet never;
    std::optional<Trait> also;
    const char* words;
};

/// In the order of Feature.
constexpr std::array<FeatureGround, featureCount> featureGrounds{
    {{setOf(Trait::Grass, Trait::Plains, Trait::Tundra),
      setOf(Trait::Mountain),
      {},
      "grass, plains or tundra"},
     {setOf(Trait::Grass, Trait::Plains), setOf(Trait::Mountain), {}, "grass or plains"},
     {setOf(Trait::Grass), {}, Trait::Flat, "flat grass"},
     {setOf(Trait::Desert), {}, Trait::Flat, "flat desert"},
     {setOf(Trait::Desert), setOf(Trait::Hill, Trait::Mountain), Trait::River, "flat desert beside a river"},
     {setOf(Trait::Coast, Trait::Ocean, Trait::Lake), {}, {}, "water"},
     {setOf(Trait::Coast), {}, {}, "coast"}}};

using Faults = std::vector<std::string>;

/// Says what is wrong with a thing on a tile, whether it is there or not, as the rest of a sentence.
class Umpire {
public:
    Umpire(const Rules& rules, const WorldState& state)
        : rules_(rules), classes_(traitClasses(rules)), saved_(groundOf(rules, state)), mesh_(saved_.grid),
          world_(rules, mesh_) {
        layGround(world_, saved_);
        for (const SavedWorld::City& start : saved_.starts) {
            addStart(world_, start.tile, Plot::none);
            starts_.push_back(start.tile);
        }
        std::ranges::transform(saved_.cityStates, std::back_inserter(cityStates_), &SavedWorld::City::tile);
    }

    const SavedWorld& saved() const { return saved_; }
    const World& world() const { return world_; }

    Faults ofStart(int tile) const {
        const Settings& settings = rules_.generator;
        Faults faults = ofCityGround(tile, setOf(Trait::Mountain));
        keepApart(tile, starts_, settings.startToStart, "another start", faults);
        keepApart(tile, cityStates_, settings.ignoreStarts ? 0 : settings.startToCityState, "a city-state",
                  faults);
        // A wonder's neighbours must be clear of starts too.
        keepApart(tile, saved_.wonders, settings.ignoreStarts ? 0 : settings.startToWonder + 1, "a wonder",
                  faults);
        return faults;
    }

    /// `alone` is for one that is yet to be placed. Otherwise a start answers for being too near.
    Faults ofCityState(int tile, bool alone) const {
        const Settings& settings = rules_.generator;
        Faults faults = ofCityGround(tile, setOf(Trait::Mountain, Trait::Snow));
        keepApart(tile, cityStates_, settings.cityStateToCityState, "another", faults);
        if (alone && !settings.ignoreStarts) {
            keepApart(tile, starts_, settings.startToCityState, "a start", faults);
        }
        for (const int site : saved_.wonders) {
            if (const Wonder* wonder = rules_.wonderOn(world_.plots[site])) {
                keepApart(tile, std::span(&site, 1), wonder->clearance, wonder->name, faults);
            }
        }
        return faults;
    }

    Faults ofWonder(const Wonder& wonder, int tile) const {
        Faults faults;
        keepApart(tile, saved_.wonders, world_.wonderRadius(), "another wonder", faults);
        for (const SiteRule* rule : {&rules_.wonderSite, &wonder.site}) {
            const HexFootprint footprint{tile, rule == &wonder.site ? wonder.secondTile : std::nullopt};
            for (const SiteRule* clause : clausesOf(*rule)) {
                if (auto failure = failingClause(*clause, classes_, [&](const CountClause& count) {
                        return world_.sites().count(count, footprint);
                    })) {
                    faults.push_back(std::move(*failure));
                }
            }
        }
        return faults;
    }

    /// Wonders are judged by the ground without their changes, but what lies around one by the coast that it
    /// makes.
    void addWondersCoasts() {
        for (int tile = 0; tile < mesh_.area(); ++tile) {
            if (const Wonder* wonder = rules_.wonderOn(world_.plots[tile]);
                wonder != nullptr && wonder->coastAround) {
                mesh_.forEachBeside(tile, [this](int other) {
                    if (world_.plots[other].terrain == Terrain::Ocean) {
                        world_.plots[other].terrain = Terrain::Coast;
                        updateTraitsAround(world_, other);
                    }
                });
            }
        }
    }

    bool suits(const Resource& resource, int tile) const {
        ClassSet grounds = resource.grounds;
        if (resource.offshore) {
            grounds.add(*resource.offshore);
        }
        for (const std::size_t ground : resource.fallbackGrounds) {
            grounds.add(ground);
        }
        bool found = false;
        grounds.forEach([&](std::size_t ground) {
            found = found || world_.sites().holds(rules_.grounds[ground].site, {tile});
        });
        return found && !world_.has(tile, Trait::Mountain);
    }

private:
    Faults ofCityGround(int tile, ClassSet barred) const {
        const Plot& plot = world_.plots[tile];
        if (plot.wonder != Plot::none) {
            return {"is on a wonder"};
        }
        if (plot.isWater() || world_.traits[tile].overlaps(barred)) {
            return {plot.isWater()                          ? "is on water"
                    : plot.elevation == Elevation::Mountain ? "is on a mountain"
                                                            : "is on snow"};
        }
        return {};
    }

    /// What stands on the tile itself is taken for the thing that is judged.
    void keepApart(int tile, std::span<const int> others, int radius, std::string_view what,
                   Faults& faults) const {
        int nearest = radius + 1;
        for (const int other : others) {
            nearest = other != tile ? std::min(nearest, mesh_.distance(tile, other)) : nearest;
        }
        if (nearest <= radius) {
            faults.push_back(fmt::format("is {} from {}, but should be {} or more", counted(nearest, "tile"),
                                         what, radius + 1));
        }
    }

    const Rules& rules_;
    std::vector<TileClass> classes_;
    SavedWorld saved_;
    HexMesh mesh_;
    World world_;
    std::vector<int> starts_;
    std::vector<int> cityStates_;
};

std::string groundsInWords(const Rules& rules, const Resource& resource) {
    std::vector<std::string> names;
    resource.grounds.forEach(
        [&](std::size_t ground) { names.push_back(lowerAscii(rules.grounds[ground].name)); });
    return names.empty() ? "a ground of its own" : listInWords(names, "or");
}

void addTileBreaches(const Rules& rules, const Umpire& umpire, std::vector<Breach>& breaches) {
    const World& world = umpire.world();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        const Plot& plot = world.plots[tile];
        if (plot.wonder != Plot::none) {
            continue;
        }
        if (plot.hasKnownFeature()) {
            const FeatureGround& ground = featureGrounds[static_cast<std::size_t>(plot.feature)];
            if (!world.traits[tile].overlaps(ground.terrains) || world.traits[tile].overlaps(ground.never) ||
                (ground.also && !world.has(tile, *ground.also))) {
                breaches.push_back(
                    {fmt::format("{} needs {}", rules.of(traitOf(plot.feature)).name, ground.words),
                     world.mesh.tileOf(tile)});
            }
        }
        if (const Resource* resource = rules.resourceOn(plot);
            resource != nullptr && !umpire.suits(*resource, tile)) {
            breaches.push_back({fmt::format("{} needs {}", resource->name, groundsInWords(rules, *resource)),
                                world.mesh.tileOf(tile)});
        }
    }
}

void addRiverBreaches(const SavedWorld& saved, std::vector<Breach>& breaches) {
    std::set<HexCorner> drained;
    for (const RiverEdge& river : saved.rivers) {
        drained.insert(endsOf(saved.grid, edgeOf(river)).first);
    }
    const auto takesWater = [&](Tile position) {
        const auto tile = saved.grid.tileAt(position);
        return !tile || saved.plots[saved.grid.size.indexOf(*tile)].isWater();
    };
    for (const RiverEdge& river : saved.rivers) {
        if (const HexCorner end = endsOf(saved.grid, edgeOf(river)).second;
            !drained.contains(end) && std::ranges::none_of(positionsAround(saved.grid, end), takesWater)) {
            breaches.push_back({"A river ends on dry land", river.tile});
        }
    }
}

} // namespace

bool featureGrowsOn(const std::string& feature, const std::string& terrain) {
    const auto position = [](const std::string& id) {
        return std::ranges::find(traitIds, id) - traitIds.begin();
    };
    const auto own = position(feature) - static_cast<int>(Trait::Forest);
    return own < 0 || own >= featureCount || featureGrounds[own].terrains.contains(position(terrain));
}

std::vector<Breach> hexBreaches(const Rules& rules, const WorldState& state) {
    Umpire umpire(rules, state);
    const World& world = umpire.world();
    std::vector<Breach> breaches;
    const auto add = [&](const std::string& subject, int tile, const Faults& faults) {
        for (const std::string& fault : faults) {
            breaches.push_back({fmt::format("{} {}", subject, fault), world.mesh.tileOf(tile)});
        }
    };
    for (const SavedWorld::City& start : umpire.saved().starts) {
        add("A start", start.tile, umpire.ofStart(start.tile));
    }
    for (const SavedWorld::City& cityState : umpire.saved().cityStates) {
        add("A city-state", cityState.tile, umpire.ofCityState(cityState.tile, false));
    }
    for (const int tile : umpire.saved().wonders) {
        if (const Wonder* wonder = rules.wonderOn(world.plots[tile])) {
            add(wonder->name, tile, umpire.ofWonder(*wonder, tile));
        }
    }
    umpire.addWondersCoasts();
    addTileBreaches(rules, umpire, breaches);
    addRiverBreaches(umpire.saved(), breaches);
    return breaches;
}

std::optional<std::vector<Tile>> hexSitesFor(const Rules& rules, const WorldState& state,
                                             std::string_view type, std::string_view id) {
    const Wonder* wonder = type == wonderMarker ? findById(rules.wonders, id) : nullptr;
    const Resource* resource = type == resourceLayer ? findById(rules.resources, id) : nullptr;
    if (wonder == nullptr && resource == nullptr && type != startMarker && type != cityStateMarker) {
        return std::nullopt;
    }
    Umpire umpire(rules, state);
    if (resource != nullptr) {
        umpire.addWondersCoasts();
    }
    const World& world = umpire.world();
    const auto isSite = [&](int tile) {
        if (resource != nullptr) {
            return umpire.suits(*resource, tile);
        }
        if (wonder != nullptr) {
            return world.sites().holds(rules.wonderSite, {tile}) &&
                   world.sites().holds(wonder->site, {tile, wonder->secondTile}) &&
                   umpire.ofWonder(*wonder, tile).empty();
        }
        return !world.plots[tile].isWater() &&
               (type == startMarker ? umpire.ofStart(tile) : umpire.ofCityState(tile, true)).empty();
    };
    std::vector<Tile> tiles;
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.plots[tile].wonder == Plot::none && isSite(tile) &&
            std::ranges::count(state.places, world.mesh.tileOf(tile), &Place::tile) == 0) {
            tiles.push_back(world.mesh.tileOf(tile));
        }
    }
    return tiles;
}

} // namespace lw::hexworld
