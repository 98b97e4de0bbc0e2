#include "core/io/maps/village_import.h"

#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/io/maps/linked_files.h"

#include <fmt/format.h>

#include <numeric>
#include <unordered_map>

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
enum class IdFit { None, Rest, Range, Terrain, Name, Unflipped, Exact };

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

bool isInRange(const std::string& pattern, std::optional<double> id) {
    const std::size_t dots = pattern.find("..");
    if (dots == std::string::npos) {
        return false;
    }
    const auto first = parseNumber(pattern.substr(0, dots));
    const auto last = parseNumber(pattern.substr(dots + 2));
    return first && last && id && *first <= *id && *id <= *last;
}

IdFit fitOf(const std::string& pattern, const TileMeaning& meaning) {
    const TileOrigin& origin = meaning.origin;
    // Tiled and LDtk write 0 for an empty tile.
    if (pattern == meaning.id || (meaning.id.empty() && pattern == origin.idInSet)) {
        return IdFit::Exact;
    }
    const auto id = unflippedNumber(meaning.id);
    if (id != parseNumber(meaning.id) && id == parseNumber(pattern)) {
        return IdFit::Unflipped;
    }
    const std::string word = lowerAscii(pattern);
    if (!word.empty() && (word == lowerAscii(meaning.name) || word == lowerAscii(origin.terrain))) {
        return word == lowerAscii(meaning.name) ? IdFit::Name : IdFit::Terrain;
    }
    if (!origin.set.empty() && word.starts_with(lowerAscii(origin.set) + ':')) {
        const std::string inSet = word.substr(origin.set.size() + 1);
        return inSet == origin.idInSet                         ? IdFit::Exact
               : isInRange(inSet, parseNumber(origin.idInSet)) ? IdFit::Range
                                                               : IdFit::None;
    }
    return isInRange(pattern, id)               ? IdFit::Range
           : pattern == "*" && !meaning.terrain ? IdFit::Rest
                                                : IdFit::None;
}

/// Tiled's own window shows the tileset's ids, so that is what people are likely to have typed.
std::string unmatchedNotice(const std::string& assignment, const std::vector<TileMeaning>& meanings) {
    const std::string pattern = assignment.substr(0, assignment.rfind('='));
    std::string notice = fmt::format("--tile {} matches no tile of this map.", inQuotes(assignment));
    const auto meant = std::ranges::find_if(meanings, [&pattern](const TileMeaning& meaning) {
        return meaning.owner == IdOwner::Tiled && !pattern.empty() && meaning.origin.idInSet == pattern;
    });
    if (meant != meanings.end()) {
        notice += fmt::format(
            " A plain number is Tiled's id in the map; for the tileset's id {}, write {} or {}:{}.", pattern,
            meant->id, meant->origin.set, pattern);
    }
    return notice;
}

/// Ids that share a name are asked for together, and only the commonest are listed.
Diagnostics unknownIdProblems(const TileGrid& grid, const std::vector<TileMeaning>& meanings,
                              const village::Terrains& terrains) {
    constexpr std::size_t listed = 12;
    std::vector<std::vector<const TileMeaning*>> groups;
    int unlisted = 0;
    for (const TileMeaning& meaning : meanings) {
        if (meaning.terrain) {
            continue;
        }
        const auto group = std::ranges::find_if(groups, [&meaning](const auto& others) {
            return !meaning.sharedName().empty() && others.front()->sharedName() == meaning.sharedName();
        });
        if (group != groups.end()) {
            group->push_back(&meaning);
        } else if (groups.size() < listed) {
            groups.push_back({&meaning});
        } else {
            ++unlisted;
        }
    }
    Diagnostics problems;
    for (const auto& group : groups) {
        const TileMeaning& first = *group.front();
        const int tiles = std::accumulate(group.begin(), group.end(), 0,
                                          [](int sum, const TileMeaning* each) { return sum + each->count; });
        const bool alone = group.size() == 1;
        const std::string what =
            alone ? first.label()
                  : fmt::format("{}, which is {} of the tileset {}", inQuotes(first.sharedName()),
                                counted(std::ssize(group), "id"), inQuotes(first.origin.set));
        const std::string pattern = (alone ? first.id : first.sharedName()).substr(0, 60) + "=TERRAIN";
        problems.push_back(
            {fmt::format("tile {}, {}", first.firstSeen.x, first.firstSeen.y),
             fmt::format("{}, on {}, has no terrain; give it one with --tile {}", what,
                         counted(tiles, "tile"),
                         pattern.find(' ') == std::string::npos ? pattern : '\'' + pattern + '\'')});
    }
    if (problems.empty()) {
        return problems;
    }
    problems.front().message += fmt::format(" ({})", listInWords(idsOf(terrains.classes), "or"));
    if (problems.size() > 1) {
        problems.push_back(
            {"", fmt::format("{}--tile '*={}' answers for all that are left.",
                             unlisted > 0 ? "The same goes for " + counted(unlisted, "more id") + ". " : "",
                             terrains[terrains.ground].id)});
    }
    if (grid.layers.size() > 1) {
        std::vector<std::string> names(grid.layers.size());
        std::ranges::transform(grid.layers, names.begin(),
                               [](const GridLayer& layer) { return inQuotes(layer.name); });
        problems.push_back({"", fmt::format("--layer chooses among {}.", listInWords(names))});
    }
    return problems;
}

} // namespace

Result<TileGrid> loadTileGrid(const QString& path, TileGridOptions options) {
    options.folder = folderOf(path.toStdString());
    return readFile(path).and_then([&](const std::string& bytes) {
        auto grid = readTileGrid(bytes, options);
        return grid ? grid : failWithin(path.toStdString(), grid.error());
    });
}

std::optional<Terrain> TileMeaning::recognised(const village::Terrains& terrains) const {
    const auto named = terrainNamed(name.empty() && origin.set.empty() ? id : name, terrains);
    return named ? named : terrainNamed(origin.terrain, terrains);
}

std::string TileMeaning::label() const {
    if (id.empty()) {
        return "the empty tile";
    }
    const std::string called = sharedName().empty() ? "" : ", " + inQuotes(sharedName());
    if (owner == IdOwner::Tiled) {
        return origin.idInSet.empty() ? fmt::format("Tiled's id {} (in no tileset)", id)
                                      : fmt::format("Tiled's id {} (the tileset's id {} in {}{})", id,
                                                    origin.idInSet, inQuotes(origin.set), called);
    }
    if (owner == IdOwner::Ldtk) {
        return fmt::format("LDtk's id {} (of {}{})", origin.idInSet, inQuotes(origin.set), called);
    }
    return "the id " + inQuotes(id) + called;
}

std::vector<TileMeaning> tileMeanings(const TileGrid& grid, const village::Terrains& terrains) {
    std::vector<TileMeaning> meanings;
    std::unordered_map<std::string_view, std::size_t> positions;
    forEachTile(grid.size, [&](Tile tile) {
        const std::string& id = grid.tiles[grid.size.indexOf(tile)];
        const auto [position, isNew] = positions.try_emplace(id, meanings.size());
        if (isNew) {
            meanings.push_back({id, grid.names.contains(id) ? grid.names.at(id) : "", 0, tile, std::nullopt,
                                grid.owner, grid.origins.contains(id) ? grid.origins.at(id) : TileOrigin()});
            meanings.back().terrain = meanings.back().recognised(terrains);
        }
        ++meanings[position->second].count;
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
            notices.push_back(unmatchedNotice(assignment, meanings));
        }
    }
    return notices;
}

Result<village::Paint> terrainOf(const TileGrid& grid, const std::vector<TileMeaning>& meanings,
                                 const village::Terrains& terrains) {
    if (Diagnostics problems = unknownIdProblems(grid, meanings, terrains); !problems.empty()) {
        return fail(std::move(problems));
    }
    std::unordered_map<std::string_view, Terrain> terrainOfId;
    for (const TileMeaning& meaning : meanings) {
        terrainOfId.emplace(meaning.id, *meaning.terrain);
    }
    village::Paint paint;
    forEachTile(grid.size,
                [&](Tile tile) { paint.set(tile, terrainOfId.at(grid.tiles[grid.size.indexOf(tile)])); });
    return paint;
}

} // namespace lw::io
