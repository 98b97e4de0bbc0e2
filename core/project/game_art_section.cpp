#include "core/project/game_art_section.h"

#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/kinds.h"

namespace lw {
namespace {

/// The members of an object that may be left out. With `ids`, its keys must be among them.
std::vector<Reader> artMembers(const Reader& in, const std::vector<std::string>* ids = nullptr,
                               const char* what = "") {
    std::vector<Reader> members;
    if (in.present()) {
        const std::vector<std::string> keys = in.keys();
        for (const auto& entry : in.entriesOf(ids != nullptr ? *ids : keys, what)) {
            members.insert(members.end(), entry.second);
        }
    }
    return members;
}

void checkArtTiles(const Reader& in, const std::vector<std::string>* terrains) {
    static const std::vector<std::string> villageLayers{"terrain"};
    in.expectNoOtherKeys();
    if (in["tileset"].present()) {
        in["tileset"].text();
    }
    for (const Reader& layer :
         artMembers(in["tiles"], terrains != nullptr ? &villageLayers : nullptr, "layer")) {
        for (const Reader& choice : artMembers(layer, terrains, "terrain")) {
            if (choice.isText()) {
                choice.text();
            } else {
                choice.integer({0, maxArtTileId});
            }
        }
    }
}

} // namespace

void checkGameArt(const Reader& in, const Project& project) {
    const village::Rules& rules = project.village();
    const std::vector<std::string> kinds = idsOf(kindModules());
    const std::vector<std::string> terrains = idsOf(rules.terrains.classes);
    const std::vector<std::string> biomes = idsOf(rules.biomes);
    std::vector<std::string> buildings = idsOf(rules.buildings);
    for (const auto& civic : rules.placement.civic) {
        buildings.insert(buildings.end(), civic.id);
    }
    for (const Reader& art : artMembers(in, &kinds, "map kind")) {
        const bool isVillage = art.key() == village::kindId;
        checkArtTiles(art, isVillage ? &terrains : nullptr);
        if (!isVillage) {
            continue;
        }
        if (art["sprites"].present()) {
            art["sprites"].text();
        }
        for (const Reader& file : artMembers(art["buildings"], &buildings, "building")) {
            file.text();
        }
        for (const Reader& biome : artMembers(art["biomes"], &biomes, "biome")) {
            checkArtTiles(biome, &terrains);
        }
    }
}

} // namespace lw
