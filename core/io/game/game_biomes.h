#pragma once

#include "core/project/project.h"

// The `biomes` array that the game keeps: id, name, description, productivity, terrain and groundColor.
namespace lw::io {

/// Multipliers of 1 are left out, as the game leaves them out.
std::string gameBiomesAsJson(const Project& project);
std::string gameBiomesAsTypeScript(const Project& project);

/// Whether the JSON could be such an array, or an object that holds one as "biomes".
bool isGameBiomes(const Json& json);
/// Whether it can be nothing else, such as the rows of a table.
bool hasGameBiomeKeys(const Json& json);

/// Updates the biomes that the array names and adds those that are new. Others stay as they are.
Result<Project> withGameBiomes(const Project& project, const Json& json, std::vector<std::string>& notices);

} // namespace lw::io
