#include "core/kinds/village/terrain.h"

#include "core/base/ids.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

/// No digit, which counts a run of paint, and nothing that JSON would escape.
constexpr std::string_view terrainSymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz#$%&*+=@^!?:<>()[]{}|/-~.,";

/// A terrain's id is its count in a condition, where these already mean something.
constexpr std::array<std::string_view, 7> conditionWords{"reachable", "cut_off", "and",  "or",
                                                         "not",       "true",    "false"};

char readTerrainSymbol(const Reader& in, const Terrains& before) {
    const std::string symbol = in.text(8);
    if (symbol.size() != 1 || terrainSymbols.find(symbol.front()) == std::string_view::npos) {
        if (!in.hasProblems()) {
            in.report(fmt::format("must be one letter, or one of {}", terrainSymbols.substr(52)));
        }
        return 0;
    }
    if (const auto other = std::ranges::find(before.classes, symbol.front(), &TileClass::symbol);
        other != before.classes.end()) {
        in.report(fmt::format("{} already stands for {}", inQuotes(symbol), other->name));
    }
    return symbol.front();
}

void addTerrain(const Reader& in, Terrains& terrains) {
    TileClass terrain{.id = in.key(), .name = in["name"].name(), .color = in["color"].color(), .symbol = 0};
    if (std::ranges::count(conditionWords, terrain.id) > 0) {
        in.report("this word means something else in conditions; choose another id");
    }
    if (in["symbol"].present()) {
        terrain.symbol = readTerrainSymbol(in["symbol"], terrains);
    }
    terrain.art = in["art"].present() ? artIds()[in["art"].oneOf(artIds(), "art").value_or(0)] : terrain.id;
    terrains.classes.push_back(std::move(terrain));
    terrains.sliders.values.push_back(in["slider"].present() ? std::optional(in["slider"].number({0.001, 1}))
                                                             : std::nullopt);
    std::vector<std::string>& aliases = terrains.aliases.values.emplace_back();
    if (in["also_called"].present()) {
        for (const Reader& alias : in["also_called"].items({0, 32})) {
            aliases.push_back(lowerAscii(alias.name()));
        }
    }
}

} // namespace

std::vector<Terrain> Terrains::all() const {
    std::vector<Terrain> terrains(size());
    for (std::size_t index = 0; index < size(); ++index) {
        terrains[index] = terrainAt(index);
    }
    return terrains;
}

std::optional<Terrain> Terrains::find(std::string_view id) const {
    const TileClass* found = findById(classes, id);
    return found != nullptr ? std::optional(terrainAt(found - classes.data())) : std::nullopt;
}

std::vector<std::string> Terrains::ids(std::span<const Terrain> terrains) const {
    std::vector<std::string> ids(terrains.size());
    std::ranges::transform(terrains, ids.begin(), [this](Terrain terrain) { return (*this)[terrain].id; });
    return ids;
}

std::string Terrains::word(Terrain terrain) const {
    return lowerAscii((*this)[terrain].name);
}

std::string Terrains::words(ClassSet terrains, std::string_view lastWord) const {
    std::vector<std::string> names;
    terrains.forEach([&](std::size_t index) { names.push_back(word(terrainAt(index))); });
    return listInWords(names, lastWord);
}

char Terrains::freeSymbol(std::string_view id) const {
    std::string wanted;
    for (const char letter : id) {
        if (letter >= 'a' && letter <= 'z') {
            wanted += {static_cast<char>(letter - 'a' + 'A'), letter};
        }
    }
    static_assert(terrainSymbols.size() > maxTerrains);
    wanted += terrainSymbols;
    return *std::ranges::find_if(
        wanted, [this](char symbol) { return std::ranges::count(classes, symbol, &TileClass::symbol) == 0; });
}

const std::vector<std::string>& artIds() {
    static const std::vector<std::string> ids{"plain", "grass", "meadow", "trees",    "water",     "stone",
                                              "iron",  "pitch", "sand",   "clay",     "ore",       "rock",
                                              "snow",  "reeds", "palms",  "road",     "bridge",    "scrub",
                                              "ice",   "firs",  "woods",  "boulders", "ironstone", "tar"};
    return ids;
}

Terrains readTerrains(const Reader& village) {
    Terrains terrains;
    const std::vector<Reader> entries = village["terrains"].entries({1, maxTerrains});
    if (entries.empty()) {
        return {{{}}, {{std::nullopt}}, {{{}}}};
    }
    for (const Reader& entry : entries) {
        addTerrain(entry, terrains);
    }
    const std::vector<std::string> ids = idsOf(terrains.classes);
    const Reader roles = village["terrain_roles"];
    terrains.ground = terrainAt(roles["open_ground"].oneOf(ids, "terrain").value_or(0));
    if (roles["meadow_bonus"].present()) {
        terrains.fertile = terrainAt(roles["meadow_bonus"].oneOf(ids, "terrain").value_or(0));
    }
    for (const Terrain terrain : terrains.all()) {
        TileClass& tiles = terrains.classes[indexOf(terrain)];
        const Reader walkable = entries[indexOf(terrain)]["walkable"];
        tiles.walkable =
            walkable.present() ? walkable.flag() : terrain == terrains.ground || terrain == terrains.fertile;
        if (terrain == terrains.ground && !tiles.walkable && !walkable.hasProblems() &&
            !roles.hasProblems()) {
            walkable.report("must be true: every walk starts on the open ground of the clearing");
        }
        if (tiles.symbol == 0) {
            tiles.symbol = terrains.freeSymbol(tiles.id);
            terrains.withoutSymbol.add(indexOf(terrain));
        }
    }
    return terrains;
}

} // namespace lw::village
