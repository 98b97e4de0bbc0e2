#include "core/io/game/game_biomes.h"

#include "core/base/ids.h"
#include "core/project/entries.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::io {
namespace {

constexpr std::array groundKeys{"groundColor", "groundColour", "ground_color", "ground_colour", "ground"};

Json gameBiomes(const Project& project) {
    const village::Rules& rules = project.village();
    Json list = Json::array();
    for (const village::Biome& biome : rules.biomes) {
        Json item{{"id", biome.id},
                  {"name", biome.name},
                  {"description", biome.description},
                  {"productivity", Json::object()}};
        for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
            if (biome.productivity[good] != 1) {
                item["productivity"][rules.goods[good].id] = jsonNumber(biome.productivity[good]);
            }
        }
        for (const village::Terrain terrain : rules.tuned) {
            item["terrain"][rules.terrains[terrain].id] =
                jsonNumber(project.numberAt(terrainValuePath(biome, rules.terrains[terrain])).value_or(0));
        }
        item[groundKeys.front()] = biome.ground.hex();
        list.push_back(std::move(item));
    }
    return list;
}

/// Ids are valid TypeScript names, and JSON's strings and numbers are valid literals.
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

/// Edits for the values that differ, and for guesses that the file confirms.
Edits gameBiomeEdits(const Project& project, const village::Biome& biome, const Reader& in, const Json& item,
                     std::vector<std::string>& notices) {
    Edits edits;
    const JsonPath path = biomePath(biome);
    const auto setText = [&](const char* key, const std::string& current, const std::string& value) {
        if (value != current || project.isAssumed(path / key)) {
            edits.push_back(Edit::setText(path / key, value));
        }
    };
    if (in["name"].present()) {
        setText("name", biome.name, in["name"].name());
    }
    if (in["description"].present()) {
        setText("description", biome.description, in["description"].text());
    }
    for (const char* key : groundKeys) {
        if (const Reader ground = in[key]; ground.present()) {
            // Games often hold a colour as a number, 0x8fba5a.
            const Color color = item.at(key).is_number()
                                    ? Color{static_cast<std::uint32_t>(ground.integer({0, 0xFFFFFF}))}
                                    : ground.color();
            setText("ground", biome.ground.hex(), color.hex());
        }
    }
    const std::vector<village::Good>& goods = project.village().goods;
    if (in["productivity"].present()) {
        std::vector<std::optional<double>> stated(goods.size());
        for (const auto& [good, value] : in["productivity"].entriesOf(idsOf(goods), "good")) {
            stated[good] = value.number(village::multiplierRange);
        }
        std::vector<std::string> reset;
        for (village::GoodIndex good = 0; good < goods.size(); ++good) {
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
        for (const auto& [terrain, value] :
             in["terrain"].entriesOf(rules.terrains.ids(rules.tuned), "terrain")) {
            const JsonPath place = terrainValuePath(biome, rules.terrains[rules.tuned[terrain]]);
            if (const double number = value.number(village::terrainValueRange);
                number != project.numberAt(place).value_or(0) || project.isAssumed(place)) {
                edits.push_back(Edit::setNumber(place, number));
            }
        }
    }
    return edits;
}

} // namespace

std::string gameBiomesAsJson(const Project& project) {
    return formatJson(gameBiomes(project));
}

std::string gameBiomesAsTypeScript(const Project& project) {
    std::string out = "export const biomes = [\n";
    for (const Json& biome : gameBiomes(project)) {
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

Result<Project> withGameBiomes(const Project& project, const Json& json, std::vector<std::string>& notices) {
    const Json root{{"biomes", json.is_array() ? json : json.at("biomes")}};
    ReadLog log;
    Project result = project;
    std::set<std::string> seen;
    std::set<std::string> ignoredKeys;
    for (const Reader& in : Reader(root, log)["biomes"].items({1, 64})) {
        const std::string id = in["id"].text();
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
        if (!seen.insert(id).second) {
            in["id"].report(inQuotes(id) + " appears twice; keep one of them");
        } else if (findById(result.village().biomes, id) != nullptr ||
                   apply(addEntry(result, EntryKind::Biome, {id, in["name"].name()}))) {
            const Json& item = withoutAssumedMark(*findJson(root, in.path()));
            apply(gameBiomeEdits(result, *findById(result.village().biomes, id), in, item, notices));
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
    for (const village::Biome& biome : project.village().biomes) {
        if (!seen.contains(biome.id)) {
            notices.push_back(biome.shortName + " isn't in the file, and stays as it is.");
        }
    }
    return result;
}

} // namespace lw::io
