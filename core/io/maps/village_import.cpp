#include "core/io/maps/village_import.h"

#include "core/base/ids.h"
#include "core/io/files/files.h"

#include <fmt/format.h>

namespace lw::io {
namespace {

using village::Terrain;

std::optional<Terrain> terrainNamed(std::string_view text, const village::Terrains& terrains) {
    const std::string word = lowerAscii(text);
    std::optional<Terrain> byOtherWord;
    for (const Terrain terrain : terrains.all()) {
        if (word == terrains[terrain].id || text == std::string(1, terrains[terrain].symbol)) {
            return terrain;
        }
        if (word == terrains.word(terrain) ||
            (!byOtherWord && std::ranges::count(terrains.aliases[terrain], word) > 0)) {
            byOtherWord = terrain;
        }
    }
    return byOtherWord;
}

/// Where several assignments fit an id, the closest wins.
enum class IdFit { None, Rest, Range, Name, Unflipped, Exact };

/// Tiled's CSV export keeps a tile's flips in the upper four bits of its id, with or without a sign.
std::optional<double> unflippedNumber(const std::string& id) {
    constexpr std::uint32_t idBits = 0x0FFFFFFF;
    constexpr std::uint32_t largestTileset = 1U << 20U;
    const auto number = parseNumber(id);
    if (!number || std::abs(*number) <= idBits || std::abs(*number) > UINT32_MAX) {
        return number;
    }
    const std::uint32_t tile = static_cast<std::uint32_t>(static_cast<std::int64_t>(*number)) & idBits;
    return tile < largestTileset ? tile : *number;
}

IdFit fitOf(const std::string& pattern, const TileMeaning& meaning) {
    if (pattern == meaning.id) {
        return IdFit::Exact;
    }
    const auto id = unflippedNumber(meaning.id);
    if (id != parseNumber(meaning.id) && id == parseNumber(pattern)) {
        return IdFit::Unflipped;
    }
    if (!pattern.empty() && lowerAscii(pattern) == lowerAscii(meaning.name)) {
        return IdFit::Name;
    }
    if (const std::size_t dots = pattern.find(".."); dots != std::string::npos) {
        const auto first = parseNumber(pattern.substr(0, dots));
        const auto last = parseNumber(pattern.substr(dots + 2));
        return first && last && id && *first <= *id && *id <= *last ? IdFit::Range : IdFit::None;
    }
    return pattern == "*" && !meaning.terrain ? IdFit::Rest : IdFit::None;
}

} // namespace

Result<TileGrid> loadTileGrid(const QString& path, const TileGridOptions& options) {
    return readFile(path).and_then([&](const std::string& bytes) {
        auto grid = readTileGrid(bytes, options);
        return grid ? grid : failWithin(path.toStdString(), grid.error());
    });
}

std::string TileMeaning::label() const {
    return id.empty() ? "(empty)" : name.empty() ? id : fmt::format("{} ({})", id, name);
}

std::vector<TileMeaning> tileMeanings(const TileGrid& grid, const village::Terrains& terrains) {
    std::vector<TileMeaning> meanings;
    forEachTile(grid.size, [&](Tile tile) {
        const std::string& id = grid.tiles[grid.size.indexOf(tile)];
        auto meaning = std::ranges::find(meanings, id, &TileMeaning::id);
        if (meaning == meanings.end()) {
            const std::string name = grid.names.contains(id) ? grid.names.at(id) : "";
            meaning = meanings.insert(meaning,
                                      {id, name, 0, tile, terrainNamed(name.empty() ? id : name, terrains)});
        }
        ++meaning->count;
    });
    std::ranges::stable_sort(meanings, std::greater(), &TileMeaning::count);
    return meanings;
}

Result<std::vector<std::string>> assignMeanings(std::vector<TileMeaning>& meanings,
                                                const std::vector<std::string>& assignments,
                                                const village::Terrains& terrains) {
    const std::vector<TileMeaning> before = meanings;
    // A map of characters may have * as a tile.
    const bool starIsId = findById(meanings, "*") != nullptr;
    std::vector closest(meanings.size(), IdFit::None);
    std::vector<std::string> notices;
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.rfind('=');
        if (equals == std::string::npos) {
            return fail("", inQuotes(assignment) + " must have the form ID=TERRAIN");
        }
        const auto terrain = indexOfId(terrains.classes, assignment.substr(equals + 1), "terrain");
        if (!terrain) {
            return fail(terrain.error());
        }
        bool matched = false;
        for (std::size_t index = 0; index < meanings.size(); ++index) {
            const IdFit fit = fitOf(assignment.substr(0, equals), before[index]);
            if (fit == IdFit::None || (fit == IdFit::Rest && starIsId)) {
                continue;
            }
            matched = true;
            if (fit >= closest[index]) {
                closest[index] = fit;
                meanings[index].terrain = village::terrainAt(*terrain);
            }
        }
        if (!matched) {
            notices.push_back(fmt::format("--tile {} matches no tile of this map.", inQuotes(assignment)));
        }
    }
    return notices;
}

Result<village::Paint> terrainOf(const TileGrid& grid, const std::vector<TileMeaning>& meanings,
                                 const village::Terrains& terrains) {
    Diagnostics problems;
    for (const TileMeaning& meaning : meanings) {
        if (!meaning.terrain) {
            problems.push_back(
                {fmt::format("tile {}, {}", meaning.firstSeen.x, meaning.firstSeen.y),
                 fmt::format("the id {}, on {}, has no terrain; give it one with --tile {}=TERRAIN ({})",
                             inQuotes(meaning.label()), counted(meaning.count, "tile"),
                             meaning.id.substr(0, 60), listInWords(idsOf(terrains.classes), "or"))});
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
