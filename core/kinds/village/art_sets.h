#pragma once

#include <string>
#include <vector>

namespace lw::village {

/// The key by which a biome chooses the plants, rocks and ground of its illustrated maps.
constexpr const char* artSetKey = "art_set";

/// What that may be.
const std::vector<std::string>& artSetIds();

/// The set of a biome that chooses none: a template's biome has its own, and any other the first.
const std::string& impliedArtSet(std::string_view biomeId);

} // namespace lw::village
