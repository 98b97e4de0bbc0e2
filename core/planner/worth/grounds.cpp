#include "core/planner/worth/grounds.h"

#include "core/kinds/village/game_generator.h"
#include "core/planner/worth/memo.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace lw::planner {
namespace {

/// Twice the most biomes, and as many again for the values that are being tried.
constexpr std::size_t rememberedGrounds = 256;

constexpr std::array<std::string_view, 5> sectionsOffTheMap{"goods", "production", "modifier_sets", "balance",
                                                            "layouts"};
constexpr std::array<std::string_view, 4> buildingKeysOnTheMap{"width", "height", "site",
                                                               "gains_from_meadow"};
constexpr std::array<std::string_view, 2> biomeKeysOnTheMap{"terrain", "steps"};

struct GroundKey {
    /// Hashes of what all biomes share, and of the biome's own values.
    std::uint64_t shared = 0;
    std::uint64_t own = 0;
    std::shared_ptr<const village::GameGenerator> game;

    bool operator==(const GroundKey&) const = default;
};

struct BiomeGround {
    Room room;
    std::vector<Siting> sitings;
};

std::string textOfKeys(const Json& entry, std::span<const std::string_view> keys) {
    std::string text;
    for (const std::string_view key : keys) {
        const Json* value = findJson(entry, key);
        text += (value != nullptr ? value->dump() : "") + ';';
    }
    return text;
}

std::uint64_t hashOfSharedGround(const Project& project) {
    std::string text;
    for (const auto& member : withoutAssumedMark(*project.find(village::rulesPath())).items()) {
        if (member.key() == "buildings") {
            for (const Json& building : withoutAssumedMark(member.value())) {
                text += textOfKeys(building, buildingKeysOnTheMap);
            }
        } else if (member.key() != "biomes" && std::ranges::count(sectionsOffTheMap, member.key()) == 0) {
            text += member.key() + member.value().dump();
        }
    }
    return fnv1a(text);
}

/// The window's thread may be given stand-ins for the game's maps, and those must never be measured.
bool lacksGameMaps(const village::Rules& rules, const village::Biome& biome, const std::stop_token& stop) {
    for (int seed = 1; seed <= typicalMaps; ++seed) {
        if (stop.stop_requested() || !rules.generator.game->tiles(rules, biome, seed).standIn.empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Grounds> groundsOf(const Project& project, const std::stop_token& stop) {
    static Memo<GroundKey, BiomeGround> memo(rememberedGrounds);
    const village::Rules& rules = project.village();
    const std::uint64_t shared = hashOfSharedGround(project);
    Grounds grounds;
    for (const village::Biome& biome : rules.biomes) {
        const Json* entry = project.find(biomePath(biome));
        const std::uint64_t own =
            fnv1a(biome.id + ';' + (entry != nullptr ? textOfKeys(*entry, biomeKeysOnTheMap) : ""));
        const auto ground = memo.get({shared, own, project.game()}, [&]() -> std::shared_ptr<BiomeGround> {
            if (project.game() && lacksGameMaps(rules, biome, stop)) {
                return nullptr;
            }
            auto measured = std::make_shared<BiomeGround>(
                BiomeGround{typicalRoom(rules, biome, stop), typicalSitings(rules, biome, stop)});
            return stop.stop_requested() ? nullptr : measured;
        });
        if (!ground) {
            return std::nullopt;
        }
        grounds.rooms.push_back(ground->room);
        grounds.sitings.push_back(ground->sitings);
    }
    return grounds;
}

bool mayShapeMaps(const JsonPath& path) {
    const std::vector<std::string> keys = path.keys();
    if (!village::rulesPath().covers(path) || keys.size() < 2) {
        return !realm::planningPath().covers(path);
    }
    if (keys.size() > 3 && (keys[1] == "buildings" || keys[1] == "biomes")) {
        return std::ranges::count(buildingKeysOnTheMap, keys[3]) +
                   std::ranges::count(biomeKeysOnTheMap, keys[3]) >
               0;
    }
    return std::ranges::count(sectionsOffTheMap, keys[1]) == 0;
}

} // namespace lw::planner
