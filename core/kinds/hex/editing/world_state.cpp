#include "core/kinds/hex/editing/world_state.h"

#include "core/base/ids.h"
#include "core/kinds/hex/wonders.h"
#include "core/kinds/hex/world_map.h"
#include "core/map/world_editing.h"

namespace lw::hexworld {
namespace {

/// Sets one member of every plot to what its word means. Each word is looked up once, and only if it is used.
template <class Value, class Meaning>
void decodeLayer(const WordLayer& layer, std::vector<Plot>& plots, Value Plot::*member, Meaning meaningOf) {
    std::vector<std::optional<Value>> meanings(layer.words().size());
    for (std::size_t tile = 0; tile < plots.size(); ++tile) {
        if (const std::size_t code = layer.codeAt(tile); code > 0) {
            if (!meanings[code]) {
                meanings[code] = static_cast<Value>(meaningOf(layer.words()[code]));
            }
            plots[tile].*member = *meanings[code];
        }
    }
}

/// By its id or, if the project has learnt of it since the file was opened, by the file's name for it.
template <class Entry>
std::int16_t entryCalled(const std::string& word, const std::vector<Entry>& entries,
                         std::vector<std::string>& foreign) {
    const auto byFileId = std::ranges::find(entries, lowerAscii(word),
                                            [](const Entry& entry) { return lowerAscii(entry.fileId); });
    const bool translated = findById(entries, word) == nullptr && byFileId != entries.end();
    return positionOfName(translated ? byFileId->id : word, idsOf(entries), foreign);
}

void decodePlots(const Rules& rules, const WorldState& state, SavedWorld& saved) {
    std::vector<Plot>& plots = saved.plots;
    ForeignNames& foreign = saved.foreign;
    const auto among = [](Trait first, int count, std::vector<std::string>& others) {
        return [ids = traitIdsFrom(first, count), &others](const std::string& word) {
            return positionOfName(word, ids, others);
        };
    };
    std::vector<std::string> noElevations;
    plots.resize(state.size.area());
    decodeLayer(state.layer(terrainLayer), plots, &Plot::terrain,
                among(Trait::Grass, terrainCount, foreign.terrains));
    decodeLayer(state.layer(elevationLayer), plots, &Plot::elevation,
                among(Trait::Flat, elevationCount, noElevations));
    decodeLayer(state.layer(featureLayer), plots, &Plot::feature,
                among(Trait::Forest, featureCount, foreign.features));
    decodeLayer(state.layer(resourceLayer), plots, &Plot::resource, [&](const std::string& word) {
        return entryCalled(word, rules.resources, foreign.resources);
    });
    decodeLayer(state.layer(wonderLayer), plots, &Plot::wonder,
                [&](const std::string& word) { return entryCalled(word, rules.wonders, foreign.wonders); });
    decodeLayer(state.layer(quantityLayer), plots, &Plot::quantity,
                [](const std::string& word) { return static_cast<int>(parseNumber(word).value_or(0)); });
    for (Plot& plot : plots) {
        plot.elevation = plot.isWater() ? Elevation::Flat : plot.elevation;
    }
}

/// From the springs down. Edges in a loop stay as thin as a spring.
void measureFlows(const HexGrid& grid, std::vector<RiverEdge>& rivers) {
    // Rivers that part and meet again would double it each time.
    constexpr int mostFlow = 10'000;
    struct Confluence {
        int unmeasured = 0;
        int flow = 0;
        std::vector<std::size_t> outlets;
    };
    std::map<HexCorner, Confluence> corners;
    for (std::size_t index = 0; index < rivers.size(); ++index) {
        const auto [from, to] = endsOf(grid, edgeOf(rivers[index]));
        corners[from].outlets.push_back(index);
        ++corners[to].unmeasured;
    }
    std::vector<const Confluence*> ready;
    for (const auto& [corner, confluence] : corners) {
        if (confluence.unmeasured == 0) {
            ready.push_back(&confluence);
        }
    }
    while (!ready.empty()) {
        const Confluence& above = *ready.back();
        ready.pop_back();
        for (const std::size_t index : above.outlets) {
            rivers[index].flow = std::min(above.flow + 1, mostFlow);
            Confluence& below = corners[endsOf(grid, edgeOf(rivers[index])).second];
            below.flow += rivers[index].flow;
            if (--below.unmeasured == 0) {
                ready.push_back(&below);
            }
        }
    }
}

void decodeRivers(const WorldState& state, const HexMesh& mesh, SavedWorld& saved) {
    for (std::size_t side = 0; side < riverLayers.size(); ++side) {
        const WordLayer& layer = state.layer(riverLayers[side].id);
        for (int tile = 0; tile < mesh.area(); ++tile) {
            if (layer.codeAt(tile) == 0) {
                continue;
            }
            saved.rivers.push_back(
                {mesh.tileOf(tile), hexSides[side], layer.at(tile) == riverLayers[side].clockwise});
            saved.plots[tile].river = true;
            if (const int other = mesh.beside(tile, hexSides[side]); other != HexMesh::none) {
                saved.plots[other].river = true;
            }
        }
    }
    measureFlows(mesh.grid(), saved.rivers);
}

} // namespace

void setRiver(WorldState& state, const HexEdge& edge) {
    const RiverLayer& layer = riverLayers[static_cast<std::size_t>(edge.side)];
    if (const auto tile = gridOf(state).tileAt(edge.position)) {
        state.set(layer.id, *tile, edge.clockwise ? layer.clockwise : layer.anticlockwise);
    }
}

WorldState worldStateOf(const Map& map) {
    WorldState state{map.size, map.wraps};
    for (const char* id : {terrainLayer, elevationLayer, featureLayer, resourceLayer, wonderLayer}) {
        state.take(*findById(map.layers, id));
    }
    const Layer& quantities = *findById(map.layers, quantityLayer);
    forEachTile(map.size, [&](Tile tile) {
        if (const Layer::Cell quantity = quantities.cells[map.size.indexOf(tile)]; quantity > 0) {
            state.set(quantityLayer, tile, std::to_string(quantity));
        }
    });
    for (const RiverEdge& river : map.rivers) {
        setRiver(state, edgeOf(river));
    }
    for (const Marker& marker : map.markers) {
        if (marker.type == startMarker || marker.type == cityStateMarker) {
            const bool numbered = marker.label.ends_with(' ' + marker.id);
            state.places.push_back({marker.type, marker.tile, numbered ? "" : marker.label});
        } else if (marker.type == scenarioCityMarker) {
            state.set(cityLayer, marker.tile, marker.label);
        }
    }
    return state;
}

SavedWorld groundOf(const Rules& rules, const WorldState& state) {
    SavedWorld saved{gridOf(state)};
    const HexMesh mesh(saved.grid);
    decodePlots(rules, state, saved);
    decodeRivers(state, mesh, saved);
    for (const Place& place : state.places) {
        (place.type == startMarker ? saved.starts : saved.cityStates)
            .push_back({mesh.indexOf(place.tile), place.name});
    }
    const WordLayer& cities = state.layer(cityLayer);
    for (int tile = 0; tile < mesh.area(); ++tile) {
        if (cities.codeAt(tile) > 0) {
            saved.cities.push_back({tile, cities.at(tile)});
        }
    }
    saved.wonders = wonderTilesOf(rules, mesh, saved.plots);
    saved.wonders.resize(std::min<std::size_t>(saved.wonders.size(), maxPlacesOfAType));
    saved.players = std::clamp(static_cast<int>(saved.starts.size()), 1, static_cast<int>(playerRange.max));
    warnOfForeignNames(saved);
    return saved;
}

SavedWorld shownWorldOf(const Rules& rules, const EditedWorld& world) {
    SavedWorld saved = groundOf(rules, world.now);
    const HexMesh mesh(saved.grid);
    World built(rules, mesh);
    built.plots = std::move(saved.plots);
    for (const Place& place : world.now.places) {
        addCityState(built, mesh.indexOf(place.tile));
    }
    for (const int tile : saved.wonders) {
        const Wonder* wonder = rules.wonderOn(built.plots[tile]);
        if (wonder != nullptr &&
            world.now.layer(wonderLayer).at(tile) != world.original.layer(wonderLayer).at(tile) &&
            (!wonder->secondTile || mesh.beside(tile, *wonder->secondTile) != HexMesh::none)) {
            buildWonder(built, built.plots[tile].wonder, tile);
        }
    }
    saved.plots = std::move(built.plots);
    return saved;
}

void layGround(World& world, const SavedWorld& saved) {
    world.plots = saved.plots;
    world.rivers = saved.rivers;
    findAreas(world);
    findTraits(world);
}

} // namespace lw::hexworld
