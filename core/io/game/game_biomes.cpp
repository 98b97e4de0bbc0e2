#include "core/io/game/game_biomes.h"

#include "core/base/ids.h"
#include "core/io/game/game_ids.h"
#include "core/project/entries.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace lw::io {
namespace {

/// The ids of goods and terrains are valid TypeScript names, and JSON's strings and numbers are valid
/// literals.
std::string typeScriptLiteral(const Json& value) {
    if (!value.is_object() || value.empty()) {
        return formatJsonLine(value);
    }
    std::vector<std::string> members;
    for (const auto& member : value.items()) {
        members.push_back(member.key() + ": " + typeScriptLiteral(member.value()));
    }
    return "{ " + join(members, ", ") + " }";
}

/// The project's ids as the object spells them: ironOre for iron_ore.
std::vector<std::string> idsAsSpelt(std::vector<std::string> ids, const Reader& object) {
    const std::vector<std::string> keys = object.keys();
    std::map<std::string, std::string> spellings;
    for (const std::string& key : keys) {
        if (std::ranges::count(ids, key) == 0) {
            spellings[plainId(key)] = key;
        }
    }
    for (std::string& id : ids) {
        if (const auto spelt = spellings.find(plainId(id));
            spelt != spellings.end() && std::ranges::count(keys, id) == 0) {
            id = spelt->second;
        }
    }
    return ids;
}

bool isUnknownValue(const UnknownValues& unknown, const JsonPath& object, const std::string& id) {
    return std::ranges::any_of(unknown, [&](const JsonPath& path) {
        return path == object || (path.parent() == object && isSameId(path.lastKey(), id));
    });
}

/// The next export writes these into the game, which never had them.
void noteKeptTerrains(const Project& project, const village::Biome& biome, const std::vector<bool>& given,
                      const JsonPath& object, const UnknownValues& unknown,
                      std::vector<std::string>& notices) {
    const village::Rules& rules = project.village();
    std::vector<std::string> kept;
    for (std::size_t index = 0; index < given.size(); ++index) {
        const TileClass& terrain = rules.terrains[rules.tuned[index]];
        const double value = project.numberAt(terrainValuePath(biome, terrain)).value_or(0);
        if (!given[index] && value != 0 && !isUnknownValue(unknown, object, terrain.id)) {
            kept.push_back(fmt::format("{} {}", terrain.name, exactNumber(value)));
        }
    }
    if (!kept.empty()) {
        notices.push_back(fmt::format("{}: not in the file's terrain, so the project's values stand, and an "
                                      "export adds them: {}.",
                                      biome.shortName, listInWords(kept)));
    }
}

/// Edits for the values that differ, and for guesses that the file confirms.
Edits gameBiomeEdits(const Project& project, const village::Biome& biome, const Reader& in, const Json& item,
                     const UnknownValues& unknown, std::vector<std::string>& notices) {
    Edits edits;
    const JsonPath path = biomePath(biome);
    const auto setText = [&](const char* key, const std::string& current, const std::string& value) {
        if (value != current || project.isAssumed(path / key)) {
            edits.push_back(Edit::setText(path / key, value));
        }
    };
    if (const std::string gameId = in["id"].text(); gameId != gameIdOf(project, biome)) {
        edits.push_back(gameId == biome.id ? Edit::remove(gameIdPath(biome))
                                           : Edit::setText(gameIdPath(biome), gameId));
    }
    if (in["name"].present()) {
        setText("name", biome.name, in["name"].name());
    }
    if (in["description"].present()) {
        setText("description", biome.description, in["description"].text());
    }
    for (const char* key : groundKeys) {
        if (const Reader ground = in[key]; ground.present()) {
            const std::optional<Color> read = gameColor(item.at(key));
            const Color color = read ? *read : ground.color();
            setText("ground", biome.ground.hex(), color.hex());
        }
    }
    const std::vector<village::Good>& goods = project.village().goods;
    if (in["productivity"].present()) {
        std::vector<std::optional<double>> stated(goods.size());
        for (const auto& [good, value] :
             in["productivity"].entriesOf(idsAsSpelt(idsOf(goods), in["productivity"]), "good")) {
            stated[good] = value.number(village::multiplierRange);
        }
        std::vector<std::string> reset;
        for (village::GoodIndex good = 0; good < goods.size(); ++good) {
            if (!stated[good] && isUnknownValue(unknown, in["productivity"].path(), goods[good].id)) {
                continue;
            }
            const JsonPath place = multiplierPath(biome, goods[good]);
            const bool differs = stated[good].value_or(1) != biome.productivity[good];
            if (differs || (stated[good] && project.isAssumed(place))) {
                edits.push_back(Edit::setNumber(place, stated[good].value_or(1)));
            }
            if (differs && !stated[good]) {
                reset.push_back(
                    fmt::format("{} (was {})", goods[good].name, exactNumber(biome.productivity[good])));
            }
        }
        if (!reset.empty()) {
            notices.push_back(
                fmt::format("{}: left out, and so set to 1: {}.", biome.shortName, listInWords(reset)));
        }
    }
    if (in["terrain"].present()) {
        const village::Rules& rules = project.village();
        std::vector<bool> given(rules.tuned.size());
        for (const auto& [terrain, value] :
             in["terrain"].entriesOf(idsAsSpelt(rules.terrains.ids(rules.tuned), in["terrain"]), "terrain")) {
            given[terrain] = true;
            const JsonPath place = terrainValuePath(biome, rules.terrains[rules.tuned[terrain]]);
            if (const double number = value.number(village::terrainValueRange);
                number != project.numberAt(place).value_or(0) || project.isAssumed(place)) {
                edits.push_back(Edit::setNumber(place, number));
            }
        }
        noteKeptTerrains(project, biome, given, in["terrain"].path(), unknown, notices);
    }
    return edits;
}

} // namespace

bool isGroundKey(std::string_view key) {
    return std::ranges::find(groundKeys, key) != groundKeys.end();
}

std::optional<Color> gameColor(const Json& value) {
    if (value.is_number()) {
        const auto number = value.get<double>();
        return number >= 0 && number <= 0xFFFFFF && number == std::floor(number)
                   ? std::optional(Color{static_cast<std::uint32_t>(number)})
                   : std::nullopt;
    }
    const std::string text = value.is_string() ? value.get<std::string>() : "";
    return Color::parse(
        text.size() == 4 ? std::string{text[0], text[1], text[1], text[2], text[2], text[3], text[3]} : text);
}

Json gameBiomes(const Project& project, Multipliers multipliers) {
    const village::Rules& rules = project.village();
    Json list = Json::array();
    for (const village::Biome& biome : rules.biomes) {
        Json item{{"id", gameIdOf(project, biome)},
                  {"name", biome.name},
                  {"description", biome.description},
                  {"productivity", Json::object()}};
        for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
            if (multipliers == Multipliers::All || biome.productivity[good] != 1) {
                item["productivity"][rules.goods[good].id] = jsonNumber(biome.productivity[good]);
            }
        }
        item["terrain"] = Json::object();
        for (const village::Terrain terrain : rules.tuned) {
            item["terrain"][rules.terrains[terrain].id] =
                jsonNumber(project.numberAt(terrainValuePath(biome, rules.terrains[terrain])).value_or(0));
        }
        item[groundKeys.front()] = biome.ground.hex();
        list.push_back(std::move(item));
    }
    return list;
}

std::string gameBiomesAsJson(const Project& project) {
    return formatJson(gameBiomes(project, Multipliers::Stated));
}

std::string gameBiomesAsTypeScript(const Project& project) {
    return biomesAsTypeScript(gameBiomes(project, Multipliers::Stated));
}

std::string biomesAsTypeScript(const Json& biomes) {
    std::string out = "export const biomes = [\n";
    for (const Json& biome : biomes) {
        out += "  {\n";
        for (const auto& member : biome.items()) {
            out += fmt::format("    {}: {},\n", member.key(), typeScriptLiteral(member.value()));
        }
        out += "  },\n";
    }
    return out + "];\n";
}

bool isGameBiomes(const Json& json) {
    return json.is_array() || (json.is_object() && json.contains("biomes") && json.at("biomes").is_array());
}

bool hasGameBiomeKeys(const Json& json) {
    const auto isBiome = [](const Json& item) {
        const auto holdsObject = [&](const char* key) { return item.contains(key) && item[key].is_object(); };
        return holdsObject("productivity") || holdsObject("terrain") || item.contains(groundKeys.front());
    };
    return isGameBiomes(json) && (!json.is_array() || std::any_of(json.begin(), json.end(), isBiome));
}

Result<Project> withGameBiomes(const Project& project, const Json& json, std::vector<std::string>& notices,
                               const UnknownValues& unknown) {
    const Json root{{"biomes", json.is_array() ? json : json.at("biomes")}};
    ReadLog log;
    Project result = project;
    std::set<std::string> seen;
    std::set<std::string> ignoredKeys;
    const std::vector<Reader> items = Reader(root, log)["biomes"].items({1, 64});
    std::vector<std::string> gameIds;
    std::ranges::transform(items, std::back_inserter(gameIds),
                           [](const Reader& in) { return in["id"].name(); });
    const std::vector<std::optional<std::size_t>> matches = matchGameIds(project, gameIds);
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Reader& in = items[index];
        const std::string& gameId = gameIds[index];
        if (in.hasProblems()) {
            continue;
        }
        const auto apply = [&](const Result<Edits>& edits) {
            const auto edited = edits.and_then([&](const Edits& list) { return result.with(list); });
            if (!edited && !in.hasProblems()) {
                in.report(describe(edited.error()));
            }
            result = edited.value_or(result);
            return edited.has_value();
        };
        const std::string id =
            matches[index] ? project.village().biomes[*matches[index]].id : biomeIdFor(result, gameId);
        if (!seen.insert(gameId).second) {
            in["id"].report(inQuotes(gameId) + " appears twice; keep one of them");
        } else if (matches[index] ||
                   apply(addEntry(result, EntryKind::Biome,
                                  {id, in["name"].present() ? in["name"].name() : gameId}))) {
            if (!matches[index] && id != gameId) {
                notices.push_back(fmt::format("{} is called {} in the project, and keeps its id in exports.",
                                              inQuotes(gameId), id));
            }
            const Json& item = withoutAssumedMark(*findJson(root, in.path()));
            apply(gameBiomeEdits(result, *findById(result.village().biomes, id), in, item, unknown, notices));
            for (const auto& member : item.items()) {
                if (!log.known.contains(&member.value()) && ignoredKeys.insert(member.key()).second) {
                    notices.push_back("The key " + inQuotes(member.key()) + " was skipped.");
                }
            }
        }
    }
    if (!log.problems.empty()) {
        return fail(std::move(log.problems));
    }
    for (std::size_t biome = 0; biome < project.village().biomes.size(); ++biome) {
        if (project.village().hasBiomes() && std::ranges::count(matches, std::optional(biome)) == 0) {
            notices.push_back(project.village().biomes[biome].shortName +
                              " isn't in the file, and stays as it is.");
        }
    }
    return result;
}

} // namespace lw::io
