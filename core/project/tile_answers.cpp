#include "core/project/tile_answers.h"

#include "core/base/ids.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr std::size_t maxAnsweredSets = 256;
constexpr std::size_t maxAnswersInSet = 8192;

/// A key can't be empty or "assumed", or hold a dot, so these are written with percent signs.
std::string answerKey(const std::string& text) {
    std::string key;
    for (const char letter : text) {
        key += letter == '.' ? "%2E" : letter == '%' ? "%25" : std::string(1, letter);
    }
    return key.empty() || key == assumedKey ? '%' + key : key;
}

std::vector<std::string> answerKeysIn(const Reader& in, std::size_t most) {
    std::vector<std::string> keys = in.keys();
    if (keys.empty()) {
        // Reports anything but an object.
        in.entries({0, 0});
    }
    if (keys.size() > most) {
        in.report(fmt::format("has {} entries; at most {} are allowed", keys.size(), most));
        keys.clear();
    }
    for (const std::string& key : keys) {
        if (key.empty() || key.find('.') != std::string::npos) {
            in.report(fmt::format("write the key {} as {}", inQuotes(key), inQuotes(answerKey(key))));
        }
    }
    return keys;
}

} // namespace

void checkTileAnswers(const Reader& in, const Project& project) {
    const std::vector<std::string> terrains = idsOf(project.village().terrains.classes);
    for (const std::string& set : answerKeysIn(in, maxAnsweredSets)) {
        const Reader tiles = in[set];
        for (const std::string& tile : answerKeysIn(tiles, maxAnswersInSet)) {
            tiles[tile].oneOf(terrains, "terrain");
        }
    }
}

std::optional<village::Terrain> tileAnswer(const Project& project, const TileKey& key) {
    const Json* id = project.find(JsonPath(tileAnswersKey) / answerKey(key.set) / answerKey(key.tile));
    return id != nullptr ? project.village().terrains.find(withoutAssumedMark(*id).get<std::string>())
                         : std::nullopt;
}

Edits tileAnswerEdits(const Project& project,
                      const std::map<TileKey, std::optional<village::Terrain>>& answers) {
    const Json* known = project.find(JsonPath(tileAnswersKey));
    Json section = known != nullptr ? withoutAssumedMark(*known) : Json();
    bool changed = false;
    for (const auto& [key, terrain] : answers) {
        if (tileAnswer(project, key) == terrain) {
            continue;
        }
        changed = true;
        Json& tiles = section[answerKey(key.set)];
        if (isAssumed(tiles)) {
            tiles = Json(withoutAssumedMark(tiles));
        }
        if (terrain) {
            tiles[answerKey(key.tile)] = project.village().terrains[*terrain].id;
        } else {
            tiles.erase(answerKey(key.tile));
        }
    }
    return changed ? Edits{Edit::setJson(JsonPath(tileAnswersKey), std::move(section))} : Edits();
}

} // namespace lw
