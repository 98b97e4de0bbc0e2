#include "core/kinds/classic/freeciv_scenario.h"

#include "core/base/text.h"
#include "core/kinds/classic/world_map.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

/// Under the ruleset's own names.
struct FreecivTerrain {
    const char* name;
    char identifier;
    std::string_view special;
};

/// In the order of Terrain, without River, which is grassland with an extra there.
constexpr std::array<FreecivTerrain, terrainCount - 1> freecivTerrains{{{"Desert", 'd', "Oasis"},
                                                                        {"Plains", 'p', "Horses"},
                                                                        {"Grassland", 'g', ""},
                                                                        {"Forest", 'f', "Game"},
                                                                        {"Hills", 'h', "Coal"},
                                                                        {"Mountains", 'm', "Gold"},
                                                                        {"Tundra", 't', "Game"},
                                                                        {"Arctic", 'a', "Seals"},
                                                                        {"Swamp", 's', "Oil"},
                                                                        {"Jungle", 'j', "Gems"},
                                                                        {"Ocean", ' ', "Fish"}}};

constexpr std::array<std::string_view, 12> freecivExtras{
    "River", "Hut", "Resources", "Oasis", "Horses", "Game", "Coal", "Gold", "Seals", "Oil", "Gems", "Fish"};

const FreecivTerrain& freecivTerrainOf(Terrain terrain) {
    return freecivTerrains[static_cast<std::size_t>(terrain == Terrain::River ? Terrain::Grassland
                                                                              : terrain)];
}

/// A bit for each of the extras.
unsigned freecivExtrasAt(const World& world, Tile tile) {
    const auto bit = [](std::string_view name, bool present) {
        return present && !name.empty()
                   ? 1U << (std::ranges::find(freecivExtras, name) - freecivExtras.begin())
                   : 0U;
    };
    return bit("River", world.at(tile) == Terrain::River) | bit("Hut", world.hasHut(tile)) |
           bit("Resources", world.hasShield(tile)) |
           bit(freecivTerrainOf(world.at(tile)).special, world.hasSpecial(tile));
}

std::string freecivText(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += letter == '"' || letter == '\\' ? "\\" : "";
        quoted += static_cast<std::uint8_t>(letter) < ' ' ? ' ' : letter;
    }
    return quoted + '"';
}

std::string freecivHead(const MapForGame& game) {
    std::string terrains;
    for (const FreecivTerrain& terrain : freecivTerrains) {
        terrains += fmt::format("\"{}\",\"{}\"\n", terrain.name, terrain.identifier);
    }
    std::vector<std::string> extras(freecivExtras.size());
    std::ranges::transform(freecivExtras, extras.begin(), freecivText);
    // The server insists on lists of actions and decisions, though no unit refers to them.
    return fmt::format(R"([scenario]
game_version=3000000
is_scenario=TRUE
name={}
description="A world of {}x{} tiles from Landwright."
save_random=FALSE
players=FALSE
startpos_nations=FALSE
lake_flooding=FALSE
handmade=TRUE
ruleset_locked=TRUE

[savefile]
options=" +version3"
version=40
reason="Scenario"
rulesetdir="civ1"
improvement_size=0
technology_size=0
action_size=1
action_vector="Found City"
action_decision_size=3
action_decision_vector="nothing","passive","active"
extras_size={}
extras_vector={}
terrident={{"name","identifier"
{}}}

[game]
server_state="S_S_INITIAL"
phase_mode="Concurrent"
phase_mode_stored="Concurrent"
turn=0
year=-4000
save_players=FALSE
save_known=FALSE

[random]
saved=FALSE

)",
                       freecivText(game.title), game.map.size.width, game.map.size.height, extras.size(),
                       join(extras, ","), terrains);
}

std::string freecivSettings(const World& world) {
    // A scenario doesn't take the ruleset's settings, so those that make it the first game are repeated.
    std::vector<std::string> settings{R"("generator","SCENARIO")",
                                      R"("mapsize","XYSIZE")",
                                      R"("topology","WRAPX")",
                                      fmt::format(R"("xsize",{})", world.size.width),
                                      fmt::format(R"("ysize",{})", world.size.height),
                                      R"("startunits","c")",
                                      R"("sciencebox",50)",
                                      R"("borders","DISABLED")",
                                      R"("citymindist",1)"};
    if (!world.starts.empty()) {
        settings.push_back(fmt::format(R"("aifill",{})", world.starts.size()));
        settings.push_back(fmt::format(R"("maxplayers",{})", world.starts.size()));
    }
    return fmt::format(
        "[settings]\nset={{\"name\",\"value\"\n{}\n}}\nset_count={}\ngamestart_valid=FALSE\n\n",
        join(settings, "\n"), settings.size());
}

std::string freecivMap(const World& world) {
    std::string text =
        fmt::format("[map]\nhave_huts=TRUE\nhave_resources=TRUE\nstartpos_count={}\n", world.starts.size());
    if (!world.starts.empty()) {
        text += "startpos={\"x\",\"y\",\"exclude\",\"nations\"\n";
        for (const Tile start : world.starts) {
            text += fmt::format("{},{},FALSE,\"\"\n", start.x, start.y);
        }
        text += "}\n";
    }
    const auto addRows = [&](const std::string& key, auto letterAt) {
        for (int y = 0; y < world.size.height; ++y) {
            text += fmt::format("{}{:04}=\"", key, y);
            for (int x = 0; x < world.size.width; ++x) {
                text += letterAt(Tile{x, y});
            }
            text += "\"\n";
        }
    };
    addRows("t", [&](Tile tile) { return freecivTerrainOf(world.at(tile)).identifier; });
    // Four extras to a hexadecimal digit.
    for (unsigned plane = 0; plane < freecivExtras.size() / 4; ++plane) {
        addRows(fmt::format("e{:02}_", plane), [&](Tile tile) {
            return "0123456789abcdef"[freecivExtrasAt(world, tile) >> 4 * plane & 0xFU];
        });
    }
    return text;
}

} // namespace

Result<GameFile> freecivScenario(const KindRules& rules, const MapForGame& game) {
    World world = worldOf(*rules.as<Rules>(), game.map);
    std::vector<std::string> notices;
    if (const auto atSea =
            std::erase_if(world.starts, [&](Tile tile) { return world.at(tile) == Terrain::Ocean; });
        atSea > 0) {
        notices.push_back(
            fmt::format("Left out: {} at sea.", counted(static_cast<long long>(atSea), "start")));
    }
    if (!world.cities.empty()) {
        notices.emplace_back(
            "The saved game's cities and improvements are left out: the scenario begins anew.");
    }
    if (world.starts.empty()) {
        notices.emplace_back("The world has no starts, so Freeciv will choose some.");
    }
    return GameFile{freecivHead(game) + freecivSettings(world) + freecivMap(world), notices};
}

} // namespace lw::classic
