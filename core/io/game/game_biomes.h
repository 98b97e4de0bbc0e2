#pragma once

#include "core/project/project.h"

#include <set>

// The `biomes` array that the game keeps: id, name, description, productivity, terrain and groundColor.
namespace lw::io {

/// The first is the one that is exported.
inline constexpr std::array groundKeys{"groundColor", "groundColour", "ground_color", "ground_colour",
                                       "ground"};
bool isGroundKey(std::string_view key);
/// Reads "#8fba5a", "#8b5" or the number 0x8fba5a.
std::optional<Color> gameColor(const Json& value);

/// The game leaves out multipliers of 1.
enum class Multipliers { Stated, All };
Json gameBiomes(const Project& project, Multipliers multipliers);
std::string biomesAsTypeScript(const Json& biomes);

std::string gameBiomesAsJson(const Project& project);
std::string gameBiomesAsTypeScript(const Project& project);

/// Whether the JSON could be such an array, or an object that holds one as "biomes".
bool isGameBiomes(const Json& json);
/// Whether it can be nothing else, such as the rows of a table.
bool hasGameBiomeKeys(const Json& json);

/// Places, such as biomes.0.productivity, at and below which a missing value means "not known", and not 1.
using UnknownValues = std::set<JsonPath>;

/// Updates the biomes that the array names and adds those that are new. Others stay as they are.
Result<Project> withGameBiomes(const Project& project, const Json& json, std::vector<std::string>& notices,
                               const UnknownValues& unknown = {});

} // namespace lw::io
