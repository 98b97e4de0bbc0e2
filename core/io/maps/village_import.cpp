#include "core/io/maps/village_import.h"

#include "core/base/ids.h"
#include "core/io/files/files.h"

#include <fmt/format.h>

namespace lw::io {
namespace {

using village::Terrain;

std::optional<Terrain> terrainNamed(std::string_view text) {
    static const std::map<std::string, Terrain> otherWords{
        {"tree", Terrain::Trees},  {"forest", Terrain::Trees}, {"woodland", Terrain::Trees},
        {"river", Terrain::Water}, {"pond", Terrain::Water},   {"rock", Terrain::Stone}};
    const std::string word = lowerAscii(text);
    for (const Terrain terrain : village::allTerrains) {
        if (word == classOf(terrain).id || text == std::string(1, classOf(terrain).symbol)) {
            return terrain;
        }
    }
    const auto other = otherWords.find(word);
    return other != otherWords.end() ? std::optional(other->second) : std::nullopt;
}

} // namespace

Result<TileGrid> loadTileGrid(const QString& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        auto grid = readTileGrid(bytes);
        return grid ? grid : failWithin(path.toStdString(), grid.error());
    });
}

std::string TileMeaning::label() const {
    return id.empty() ? "(empty)" : name.empty() ? id : fmt::format("{} ({})", id, name);
}

std::vector<TileMeaning> tileMeanings(const TileGrid& grid) {
    std::vector<TileMeaning> meanings;
    forEachTile(grid.size, [&](Tile tile) {
        const std::string& id = grid.tiles[grid.size.indexOf(tile)];
        auto meaning = std::ranges::find(meanings, id, &TileMeaning::id);
        if (meaning == meanings.end()) {
            const std::string name = grid.names.contains(id) ? grid.names.at(id) : "";
            meaning = meanings.insert(meaning, {id, name, 0, tile, terrainNamed(name.empty() ? id : name)});
        }
        ++meaning->count;
    });
    std::ranges::stable_sort(meanings, std::greater(), &TileMeaning::count);
    return meanings;
}

Result<void> assignMeanings(std::vector<TileMeaning>& meanings, const std::vector<std::string>& assignments) {
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.rfind('=');
        if (equals == std::string::npos) {
            return fail("", inQuotes(assignment) + " must have the form ID=TERRAIN");
        }
        const auto terrain = indexOfId(village::terrainClasses(), assignment.substr(equals + 1), "terrain");
        if (!terrain) {
            return fail(terrain.error());
        }
        // An id that this map lacks is no error, so that one list serves all of a game's maps.
        for (TileMeaning& meaning : meanings) {
            if (meaning.id == assignment.substr(0, equals)) {
                meaning.terrain = village::allTerrains[*terrain];
            }
        }
    }
    return {};
}

Result<village::Paint> terrainOf(const TileGrid& grid, const std::vector<TileMeaning>& meanings) {
    Diagnostics problems;
    for (const TileMeaning& meaning : meanings) {
        if (!meaning.terrain) {
            problems.push_back(
                {fmt::format("tile {}, {}", meaning.firstSeen.x, meaning.firstSeen.y),
                 fmt::format("the id {}, on {}, has no terrain; give it one with --tile {}=TERRAIN ({})",
                             inQuotes(meaning.label()), counted(meaning.count, "tile"),
                             meaning.id.substr(0, 60), listInWords(idsOf(village::terrainClasses()), "or"))});
        }
    }
    if (!problems.empty()) {
        return fail(problems);
    }
    village::Paint paint;
    forEachTile(grid.size, [&](Tile tile) {
        paint.set(tile, findById(meanings, grid.tiles[grid.size.indexOf(tile)])->terrain);
    });
    return paint;
}

} // namespace lw::io
