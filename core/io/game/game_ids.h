#pragma once

#include "core/project/project.h"

// A game may spell an id as a project can't: deep-forest or saltFlats.
namespace lw::io {

/// Where a biome keeps the game's id for it, if that isn't its own.
JsonPath gameIdPath(const village::Biome& biome);
std::string gameIdOf(const Project& project, const village::Biome& biome);

/// In lower case, without hyphens, underscores and spaces.
std::string plainId(std::string_view id);
inline bool isSameId(std::string_view a, std::string_view b) {
    return plainId(a) == plainId(b);
}

/// For each of the game's ids, the position of its biome in the project. No biome is given twice.
std::vector<std::optional<std::size_t>> matchGameIds(const Project& project,
                                                     const std::vector<std::string>& ids);

/// An id that is free in the project: salt_flats for saltFlats.
std::string biomeIdFor(const Project& project, std::string_view gameId);

} // namespace lw::io
