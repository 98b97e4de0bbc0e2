#include "core/kinds/hex/wonders.h"

#include "core/kinds/hex/mirror.h"
#include "core/kinds/hex/stages.h"
#include "core/placement/site_words.h"

#include <numeric>

namespace lw::hexworld {
namespace {

void listAllTiles(const World& world, std::vector<int>& tiles) {
    tiles.resize(world.mesh.area());
    std::iota(tiles.begin(), tiles.end(), 0);
}

int secondTileOf(const World& world, const Wonder& wonder, int tile) {
    return wonder.secondTile ? world.mesh.beside(tile, *wonder.secondTile) : tile;
}

/// Whatever the rules say, a wonder is never on a start or another wonder.
bool hasRoomFor(const World& world, const Wonder& wonder, int tile) {
    const int second = secondTileOf(world, wonder, tile);
    const int apart = world.wonderRadius();
    return second != HexMesh::none && !crowdsTwin(world, tile, std::max(apart, 3)) && !world.hasCity(tile) &&
           !world.hasCity(second) && world.plots[tile].wonder == Plot::none &&
           world.plots[second].wonder == Plot::none && std::ranges::all_of(world.wonders, [&](int other) {
               return world.mesh.distance(tile, other) > apart;
           });
}

/// Whether the coast that a wonder makes around it would lead a ship from one shelf to another.
bool bridgesOcean(World& world, const Wonder& wonder, int tile) {
    if (!wonder.coastAround || world.rules.generator.type != MapType::Continents) {
        return false;
    }
    std::vector<int>& seen = world.fields[0];
    std::vector<int>& shallows = world.fields[1];
    std::ranges::fill(seen, 0);
    int count = 0;
    const auto reach = [&](int other) {
        if (world.plots[other].terrain != Terrain::Ocean && seen[other] == 0) {
            seen[other] = 1;
            shallows[count++] = other;
        }
    };
    int shelves = 0;
    for (const int own : {tile, secondTileOf(world, wonder, tile)}) {
        world.mesh.forEachWithin(own, 2, [&](int other) {
            int next = count;
            reach(other);
            for (shelves += count - next; next < count && shelves < 2; ++next) {
                world.mesh.forEachBeside(shallows[next], reach);
            }
        });
    }
    return shelves > 1;
}

/// The same odds as listing every wonder's sites first, but it tests only the wonders that are drawn, and
/// only until a tile suits.
void placeWondersAsDrawn(World& world) {
    const Rules& rules = world.rules;
    const HexSites sites = world.sites();
    world.weights.resize(rules.wondersInPlay);
    std::ranges::transform(std::span(rules.wonders).first(rules.wondersInPlay), world.weights.begin(),
                           &Wonder::weight);
    RandomStream stream(world.seed, "hex wonders");
    std::vector<int>& tiles = world.queue;
    listAllTiles(world, tiles);
    while (std::ssize(world.wonders) < world.shareOf(rules.generator.extent.wonders)) {
        const auto index = drawByWeight(world.weights, stream);
        if (!index) {
            break;
        }
        const Wonder& wonder = rules.wonders[*index];
        WonderFate& fate = world.wonderFates[*index] = WonderFate::NoSite;
        world.weights[*index] = 0;
        // In batches, since a rule is tested much faster on many tiles at once.
        constexpr int batchSize = 128;
        for (int next = 0; next < std::ssize(tiles) && fate != WonderFate::Placed;) {
            world.picks.clear();
            for (; next < std::ssize(tiles) && std::ssize(world.picks) < batchSize; ++next) {
                std::swap(tiles[next], tiles[next + stream.below(static_cast<int>(tiles.size()) - next)]);
                world.picks.push_back(tiles[next]);
            }
            sites.narrow(world.picks, wonder.site, wonder.secondTile);
            sites.narrow(world.picks, rules.wonderSite);
            const auto site = std::ranges::find_if(world.picks, [&](int tile) {
                return hasRoomFor(world, wonder, tile) && !bridgesOcean(world, wonder, tile);
            });
            if (site != world.picks.end()) {
                buildWonder(world, *index, *site);
                fate = WonderFate::Placed;
            } else if (!world.picks.empty()) {
                fate = WonderFate::Crowded;
            }
        }
    }
}

} // namespace

void buildWonder(World& world, int index, int tile) {
    const Wonder& wonder = world.rules.wonders[index];
    const std::array covered{tile, secondTileOf(world, wonder, tile)};
    for (const int own : covered) {
        Plot& plot = world.plots[own];
        plot = {.terrain = wonder.terrain.value_or(plot.terrain),
                .elevation = wonder.elevation.value_or(plot.elevation),
                .river = plot.river,
                .wonder = static_cast<std::int16_t>(index),
                .region = plot.region};
        plot.elevation = plot.isWater() ? Elevation::Flat : plot.elevation;
    }
    bool raised = !wonder.mountainBeside;
    for (const int own : covered) {
        world.mesh.forEachBeside(own, [&](int other) {
            Plot& plot = world.plots[other];
            if (plot.isSea() && wonder.coastAround) {
                plot.terrain = Terrain::Coast;
            } else if (!raised && !plot.isWater() && plot.wonder == Plot::none && !world.hasCity(other)) {
                plot = {.terrain = plot.terrain,
                        .elevation = Elevation::Mountain,
                        .river = plot.river,
                        .region = plot.region};
                raised = true;
            }
        });
    }
    addWonder(world, tile);
}

void placeWonders(World& world) {
    const Rules& rules = world.rules;
    if (rules.generator.isScripted()) {
        return placeWondersAsDrawn(world);
    }
    HexSiteFinder& finder = world.findSites();
    finder.narrow(rules.wonderSite);
    world.weights.assign(rules.wonders.size(), 0);
    for (int index = 0; index < rules.wondersInPlay; ++index) {
        const Wonder& wonder = rules.wonders[index];
        std::vector<int>& tiles = world.wonderSites[index];
        finder.list(tiles, wonder.site, wonder.secondTile);
        world.weights[index] = tiles.empty() ? 0 : wonder.weight;
        world.wonderFates[index] = tiles.empty() ? WonderFate::NoSite : WonderFate::NotDrawn;
    }
    RandomStream draws(world.seed, "hex wonder order");
    RandomStream places(world.seed, "hex wonder sites");
    while (std::ssize(world.wonders) < world.shareOf(rules.generator.extent.wonders)) {
        const auto index = drawByWeight(world.weights, draws);
        if (!index) {
            break;
        }
        world.weights[*index] = 0;
        world.wonderFates[*index] = WonderFate::Crowded;
        for (std::vector<int>& tiles = world.wonderSites[*index]; !tiles.empty();) {
            if (const int tile = takeAtRandom(tiles, places);
                hasRoomFor(world, rules.wonders[*index], tile)) {
                buildWonder(world, *index, tile);
                world.wonderFates[*index] = WonderFate::Placed;
                break;
            }
        }
    }
}

std::vector<Placeable> wonderPlaceables(const Rules& rules) {
    std::vector<Placeable> placeables;
    placeables.reserve(rules.wonders.size());
    for (const Wonder& wonder : rules.wonders) {
        placeables.push_back({wonderMarker, wonder.id, wonder.name, wonder.color, wonder.site,
                              wonder.sitePath, rules.wonderSite, rulesPath() / "wonder_site"});
    }
    return placeables;
}

Eligibility eligibilityOf(const World& world, const Wonder& wonder) {
    const std::vector<TileClass> classes = traitClasses(world.rules);
    Eligibility result{.refusedBy = std::vector<Layer::Cell>(world.mesh.area())};
    std::vector<int> tiles;
    listAllTiles(world, tiles);
    for (const bool shared : {true, false}) {
        for (const SiteRule* clause : clausesOf(shared ? world.rules.wonderSite : wonder.site)) {
            const auto before = std::ssize(tiles);
            for (const int tile : tiles) {
                result.refusedBy[tile] = static_cast<Layer::Cell>(result.funnel.size());
            }
            world.sites().narrow(tiles, *clause, shared ? std::nullopt : wonder.secondTile);
            result.funnel.push_back({describe(*clause, classes), shared,
                                     static_cast<int>(before - std::ssize(tiles)),
                                     static_cast<int>(tiles.size())});
        }
    }
    result.tiles.reserve(tiles.size());
    for (const int tile : tiles) {
        result.refusedBy[tile] = Layer::none;
        result.tiles.push_back(world.mesh.tileOf(tile));
    }
    return result;
}

std::optional<std::string> refusalOf(const World& world, const Wonder& wonder, int tile) {
    const auto failure = [&](const SiteRule& rule, HexFootprint footprint) {
        return failingClause(rule, traitClasses(world.rules), [&](const CountClause& clause) {
            return world.sites().count(clause, footprint);
        });
    };
    const auto shared = failure(world.rules.wonderSite, {tile});
    return shared ? shared : failure(wonder.site, {tile, wonder.secondTile});
}

} // namespace lw::hexworld
