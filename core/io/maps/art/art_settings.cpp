#include "core/io/maps/art/art_settings.h"

#include "core/project/game_art_section.h"

#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

std::string artText(const Reader& in) {
    return in.present() ? in.text() : std::string();
}

TileChoices readTileChoices(const Reader& in) {
    TileChoices choices{artText(in["tileset"])};
    for (const std::string& layer : in["tiles"].keys()) {
        for (const std::string& id : in["tiles"][layer].keys()) {
            if (const Reader choice = in["tiles"][layer][id]; choice.present()) {
                choices.tiles[layer][id] =
                    choice.isText() ? TileChoice(choice.text()) : choice.integer({0, maxArtTileId});
            }
        }
    }
    return choices;
}

Json tileChoicesJson(const TileChoices& choices) {
    Json json = Json::object();
    if (!choices.tileset.empty()) {
        json["tileset"] = choices.tileset;
    }
    for (const auto& [layer, classes] : choices.tiles) {
        for (const auto& [id, choice] : classes) {
            json["tiles"][layer][id] = std::visit([](const auto& value) { return Json(value); }, choice);
        }
    }
    return json;
}

Json artSettingsJson(const ArtSettings& settings) {
    Json json = tileChoicesJson(settings.common);
    if (!settings.sprites.empty()) {
        json["sprites"] = settings.sprites;
        for (const auto& [id, file] : settings.buildings) {
            json["buildings"][id] = file;
        }
    }
    for (const auto& [id, choices] : settings.biomes) {
        if (Json own = tileChoicesJson(choices); !own.empty()) {
            json["biomes"][id] = std::move(own);
        }
    }
    return json;
}

} // namespace

const TileChoice* TileChoices::find(const std::string& layer, const std::string& id) const {
    const auto classes = tiles.find(layer);
    return classes != tiles.end() && classes->second.contains(id) ? &classes->second.at(id) : nullptr;
}

TileChoices ArtSettings::forBiome(const std::string& biome) const {
    const auto own = biomes.find(biome);
    if (own == biomes.end()) {
        return common;
    }
    TileChoices choices = own->second;
    if (choices.tileset.empty() || choices.tileset == common.tileset) {
        choices.tileset = common.tileset;
        for (const auto& [layer, classes] : common.tiles) {
            choices.tiles[layer].insert(classes.begin(), classes.end());
        }
    }
    return choices;
}

std::vector<std::string> ArtSettings::tilesets() const {
    std::vector<std::string> paths{common.tileset};
    for (const auto& [id, choices] : biomes) {
        if (std::ranges::count(paths, choices.tileset) == 0) {
            paths.push_back(choices.tileset);
        }
    }
    std::erase(paths, "");
    return paths;
}

ArtSettings artSettingsOf(const Project& project, const std::string& kind) {
    const JsonPath place = JsonPath(gameArtKey) / kind;
    ReadLog unused;
    const Reader in(project.find(place), place, unused);
    if (!in.present()) {
        return {};
    }
    ArtSettings settings{.common = readTileChoices(in), .sprites = artText(in["sprites"])};
    for (const std::string& id : in["biomes"].keys()) {
        settings.biomes[id] = readTileChoices(in["biomes"][id]);
    }
    for (const std::string& id : in["buildings"].keys()) {
        if (in["buildings"][id].present()) {
            settings.buildings[id] = in["buildings"][id].text();
        }
    }
    return settings;
}

Edits editsToSetArt(const Project& project, const std::string& kind, const ArtSettings& settings) {
    const JsonPath place(gameArtKey);
    const Json* known = project.find(place);
    Json section = known != nullptr && known->is_object() ? withoutAssumedMark(*known) : Json::object();
    if (settings.namesFiles()) {
        section[kind] = artSettingsJson(settings);
    } else {
        section.erase(kind);
    }
    if (section.empty()) {
        return known != nullptr ? Edits{Edit::remove(place)} : Edits();
    }
    return {Edit::setJson(place, std::move(section))};
}

} // namespace lw::io
