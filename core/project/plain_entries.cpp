#include "core/project/plain_entries.h"

#include "core/project/kinds.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace lw {
namespace {

/// Far from the default biomes' colours and from one another.
constexpr std::array<Color, 20> spareColors{{{0x8C6D4F}, {0x9AA3AD}, {0xF29E8E}, {0x7B2D8B}, {0xA6C936},
                                             {0x1F5F7A}, {0xD6336C}, {0xB9A7F0}, {0x18B478}, {0xF06C18},
                                             {0x2490A8}, {0xA89018}, {0x9C78F0}, {0x9C2448}, {0x2484F0},
                                             {0xF084E4}, {0x8478A8}, {0xA848B4}, {0x30E490}, {0x845478}}};

/// Biomes and goods meet in charts, so a colour that neither has comes first.
template <class Entry, class Other>
std::string spareColorAmong(const std::vector<Entry>& entries, const std::vector<Other>& others) {
    const auto isSpare = [&](Color color) {
        return std::ranges::find(entries, color, &Entry::color) == entries.end();
    };
    const auto* spare = std::ranges::find_if(spareColors, [&](Color color) {
        return isSpare(color) && std::ranges::find(others, color, &Other::color) == others.end();
    });
    if (spare == spareColors.end()) {
        spare = std::ranges::find_if(spareColors, isSpare);
    }
    return (spare != spareColors.end() ? *spare : spareColors[entries.size() % spareColors.size()]).hex();
}

Json plainBiome(const village::Rules& rules) {
    Json biome{{"name", ""},
               {"short_name", ""},
               {"description", ""},
               {"color", ""},
               {"ground", rules.biomes.front().ground.hex()},
               {"terrain", Json::object()}};
    for (const village::Terrain terrain : rules.tuned) {
        double sum = 0;
        for (const village::Biome& other : rules.biomes) {
            sum += other.terrain[terrain].toDouble();
        }
        biome["terrain"][rules.terrains[terrain].id] =
            assumedNumber(std::round(1000 * sum / static_cast<double>(rules.biomes.size())) / 1000);
    }
    for (const village::Good& good : rules.goods) {
        biome["productivity"][good.id] = 1;
    }
    biome["productivity"].erase(std::string(village::standInId));
    return biome;
}

} // namespace

std::string spareBiomeColor(const village::Rules& rules) {
    return spareColorAmong(rules.biomes, rules.goods);
}

Json plainEntry(const Project& project, EntryKind kind) {
    const village::Rules& rules = project.village();
    if (const auto own = entriesOfKind(kind)) {
        Json entry = own->entries->plain(project.rulesOf(own->kind));
        entry["color"] = spareColors[entryIds(project, kind).size() % spareColors.size()].hex();
        return entry;
    }
    switch (kind) {
    case EntryKind::Biome:
        return plainBiome(rules);
    case EntryKind::Good:
        return {
            {"name", ""}, {"color", spareColorAmong(rules.goods, rules.biomes)}, {"worth", assumedNumber(1)}};
    case EntryKind::Building:
        // A new building is most often for the good that was added last.
        return {{"name", ""},
                {"output", rules.hasGoods() ? Json(rules.goods.back().id) : Json()},
                {"amount", assumedNumber(1)},
                {"cycle_seconds", assumedNumber(120)},
                {"inputs", Json::object()},
                {"boost", nullptr},
                {"gains_from_meadow", false},
                {"width", assumedNumber(2)},
                {"height", assumedNumber(2)},
                {"site", nullptr}};
    case EntryKind::Terrain:
        return {{"name", ""},
                {"color", spareColors[rules.terrains.size() % spareColors.size()].hex()},
                {"walkable", false}};
    case EntryKind::Step:
        return {{"name", ""},
                {"type", "clumps"},
                {"terrain", rules.terrains.classes.back().id},
                {"count", 1},
                {"radius", 2}};
    case EntryKind::Basket:
        return {{"name", ""}, {"goods", Json::object()}};
    case EntryKind::ModifierSet:
        break;
    }
    Json set{{"name", ""}};
    for (const village::ModifierInfo& modifier : village::modifierInfos) {
        set[std::string(modifier.id)] = 1;
    }
    return set;
}

} // namespace lw
